"""A real one-node Slurm from Debian's packages, with its own key, folders and ports."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

SEARCH_PATH = os.environ["PATH"] + ":/usr/sbin"

CONFIGURATION = """
ClusterName=simpan
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket={folder}/munge.socket
SlurmUser=root
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=open Nodes=localhost Default=YES State=UP
PartitionName=closed Nodes=localhost State=DOWN
"""


def why_not():
    """Why Slurm cannot be started here, or None."""
    if not all(shutil.which(name, path=SEARCH_PATH) for name in ("munged", "slurmctld", "slurmd")):
        return "the packages slurm-wlm and munge are not installed"
    return None if os.geteuid() == 0 else "slurmd runs jobs only when started by root"


def free_ports():
    with socket.socket() as first, socket.socket() as second:
        first.bind(("127.0.0.1", 0))
        second.bind(("127.0.0.1", 0))
        return first.getsockname()[1], second.getsockname()[1]


def wait_until(condition, explain=lambda: "it never happened"):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.2)


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.env = {"SLURM_CONF": str(folder / "slurm.conf"), "PATH": SEARCH_PATH}

    def ask(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def log(self):
        return (self.folder / "log").read_text()

    @contextlib.contextmanager
    def daemon(self, *command):
        with open(self.folder / "log", "a") as log:
            process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)
        try:
            yield
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


@contextlib.contextmanager
def running():
    with contextlib.ExitStack() as stack:
        # Not pytest's folder: munged wants a short path that everyone can reach.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="slurm.")))
        folder.chmod(0o755)
        for name in ("state", "spool"):
            (folder / name).mkdir()
        (folder / "munge.key").touch(0o600)
        (folder / "munge.key").write_bytes(os.urandom(128))
        controller_port, node_port = free_ports()
        (folder / "slurm.conf").write_text(
            CONFIGURATION.format(
                folder=folder, controller_port=controller_port, node_port=node_port
            )
        )

        cluster = Cluster(folder)
        files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
        stack.enter_context(
            cluster.daemon("munged", "--foreground", f"--socket={folder}/munge.socket", *files)
        )
        wait_until((folder / "munge.socket").exists, cluster.log)
        stack.enter_context(cluster.daemon("slurmctld", "-D"))
        stack.enter_context(cluster.daemon("slurmd", "-D", "-N", "localhost"))
        stack.callback(cluster.ask, "scancel", "--name=simpan")
        wait_until(lambda: cluster.ask("sinfo", "-h", "-o%T").split() == ["idle"], cluster.log)
        yield cluster
