"""`grade --slurm` on a real one-node Slurm."""

import signal
import subprocess

import one_node_slurm
import pytest
from harness import JUDGE, environment, judge, write

OBSTACLE = one_node_slurm.why_not()
pytestmark = pytest.mark.skipif(OBSTACLE is not None, reason=str(OBSTACLE))

# Both a shell and Slurm's file patterns would change these.
CLASS = "it's a $(class)"
OUT = "100%j `marks`"
GRADE = ["grade", "suite.yaml", CLASS, "--overrides", "o.yaml", "--gradebook", "sheet.csv"]


@pytest.fixture(scope="module")
def cluster():
    with one_node_slurm.running() as started:
        yield started


@pytest.fixture
def course(tmp_path):
    files = {
        "suite.yaml": "cases: [{name: one, commands: [a], expect: [A]}]",
        f"{CLASS}/kim.py": "print(input().upper())",
        f"{CLASS}/lee.py": "print(input())",
        f"{CLASS}/park.py": "print(input().upper())",
        "o.yaml": "park: {adjust: -0.5, reason: late}",
        "sheet.csv": "name,grade\nkim,\nlee,\npark,\n",
    }
    write(tmp_path, files)
    judge(*GRADE, "--out", "whole", status=0, cwd=tmp_path)
    return tmp_path


def assert_equals_one_run(course):
    for name in ("results.json", "grades.csv", "gradebook.csv", "index.html", "students/lee.html"):
        assert (course / OUT / name).read_bytes() == (course / "whole" / name).read_bytes()


def start_held(cluster, course):
    """Submits two shards to a partition that runs nothing; returns the judge and the job's id."""
    process = subprocess.Popen(
        [JUDGE, *GRADE, "--out", OUT, "--slurm", "2"],
        cwd=course,
        env=environment(**cluster.env, SBATCH_PARTITION="closed"),
        stderr=subprocess.PIPE,
        text=True,
    )
    return process, process.stderr.readline().split("Slurm job ")[1].split()[0]


def test_a_job_array_gives_one_runs_results(cluster, course):
    judge(*GRADE, "--out", OUT, "--slurm", 2, status=0, cwd=course, env=cluster.env)
    assert_equals_one_run(course)
    assert (course / OUT / "shards/2.log").exists()


def test_a_failed_shard_is_named_and_can_be_rerun_alone(cluster, course):
    judge(*GRADE[:3], "--shard", "2/2", "--out", f"{OUT}/shards/2", status=0, cwd=course)  # stale
    process, job = start_held(cluster, course)
    cluster.ask("scancel", f"{job}_2")
    cluster.ask("scontrol", "update", f"JobId={job}", "Partition=open")
    message = process.communicate(timeout=300)[1]
    assert process.returncode == 3
    assert "shard 2/2 failed" in message and "shard 1/2" not in message
    assert not (course / OUT / "results.json").exists()

    commands = [line for line in message.splitlines() if line.startswith("  ")]
    assert len(commands) == 2
    for command in commands:
        subprocess.run(command, shell=True, check=True, cwd=course, env=environment())
    assert_equals_one_run(course)


def test_ctrl_c_cancels_the_job(cluster, course):
    process, job = start_held(cluster, course)
    process.send_signal(signal.SIGINT)
    assert "Cancelled" in process.communicate(timeout=300)[1]
    assert process.returncode in (-signal.SIGINT, 130)
    assert set(cluster.ask("squeue", "-h", "-j", job, "-t", "all", "-o%T").split()) == {"CANCELLED"}


def test_a_refused_job_gives_slurms_reason(cluster, course):
    env = {**cluster.env, "SBATCH_PARTITION": "absent"}
    done = judge(*GRADE, "--out", OUT, "--slurm", 2, status=3, cwd=course, env=env)
    assert "invalid partition" in done.stderr.lower()
    done = judge(*GRADE, "--out", OUT, "--slurm", 2, status=3, cwd=course, env={"PATH": "/absent"})
    assert "cannot run sbatch" in done.stderr
