"""What the whole-run benchmarks share."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PREFIX = Path(os.environ.get("SIMPAN_PREFIX", ROOT / "build"))
CASES = ROOT / "cases"
SAMPLE_SUITE = CASES / "stack-calculator/program.yaml"
SAMPLE_CLASS = CASES / "stack-calculator/samples/class"


class Cost(NamedTuple):
    seconds: float
    # The judge's own, sampled: its children's is not counted.
    peak_mib: float


def own_peak_mib(process: int) -> float:
    for line in Path(f"/proc/{process}/status").read_text().splitlines():
        if line.startswith("VmHWM:"):
            return int(line.split()[1]) / 1024
    return 0


def judge(folder: Path, *arguments: str | Path, status: int = 0) -> Cost:
    """Runs the judge in `folder`, with a cache there. Any other exit status ends the benchmark."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [PREFIX / "bin/judge", *arguments],
        cwd=folder,
        env={**os.environ, "SIMPAN_CACHE": str(folder / "cache")},
        stdout=subprocess.DEVNULL,
    )
    peak = 0.0
    while process.poll() is None:
        peak = max(peak, own_peak_mib(process.pid))
        time.sleep(0.005)
    if process.returncode != status:
        sys.exit(f"judge {arguments} exited with {process.returncode}")
    return Cost(time.perf_counter() - start, peak)


def write_suite(path: Path, **keys: Any) -> Path:
    path.write_text(json.dumps(keys, ensure_ascii=False))
    return path
