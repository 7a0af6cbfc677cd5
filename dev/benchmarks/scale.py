"""Runs each long or large job at one size and at ten times that, and prints its CPU time and peak memory.

Example: python3 dev/benchmarks/scale.py ../shared/vision/val/images
"""

import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
LAUNCHER = HERE.parents[1] / "kickabout"


def measure(job: str, arguments: list[object], lines: Iterable[str] = ()) -> None:
    process = subprocess.Popen(
        [LAUNCHER, *map(str, arguments)],
        env={**os.environ, "KICKABOUT_JAVA_OPTIONS": "-Xmx256m"},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    assert process.stdin
    with process.stdin as feed:
        feed.writelines(lines)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    print(f"{job}\t{os.waitstatus_to_exitcode(status)}\t{seconds:.1f}\t{usage.ru_maxrss >> 10}", flush=True)


def robot_lines(count: int) -> Iterator[str]:
    """A robot that stands before two cans, and a ball that wanders between them and it."""
    cans = [{"kind": "can", "at": [3, side]} for side in (-0.6, 0.6)]
    for step in range(count):
        ball = {"kind": "ball", "at": [1.5, 0.5 * math.sin(step / 200)]}
        yield json.dumps({"time": step / 10, "odometry": [0, 0, 0], "head": [0, 0], "objects": [ball, *cans]}) + "\n"


def cluttered_scene(count: int, file: Path) -> Path:
    side = math.ceil(math.sqrt(count))
    cans = [{"kind": "can", "at": [2 + 0.5 * (i // side), 0.5 * (i % side - side / 2)]} for i in range(count)]
    scene = {"objects": [{"kind": "ball", "at": [1, 0]}, *cans], "players": [{"team": "ours", "at": [0, 0]}]}
    file.write_text(json.dumps(scene))
    return file


def album(count: int, pictures: Path, folder: Path) -> Path:
    folder.mkdir()
    sources = sorted(pictures.glob("*.jpg"))
    for index in range(count):
        shutil.copy(sources[index % len(sources)], folder / f"{index}.jpg")
    return folder


def main(pictures: Path, work: Path) -> None:
    subprocess.run([LAUNCHER, "--version"], check=True, stdout=subprocess.DEVNULL)
    print("job\tstatus\tcpu_seconds\tpeak_megabytes")
    for times in (1, 10):
        run = work / f"run-{times}"
        measure(f"play {720 * times} s", ["play", HERE / "teams/duel.yaml", "--seconds", 720 * times, "--out", run])
        measure(f"replay {720 * times} s", ["replay", run])
        measure(f"bridge {100_000 * times} lines", ["bridge"], robot_lines(100_000 * times))
        scene = cluttered_scene(10 * times, work / "cans.yaml")
        measure(f"play among {10 * times} cans", ["play", scene, "--seconds", 20, "--out", work / f"cans-{times}"])
        measure(f"see {50 * times} pictures", ["see", album(50 * times, pictures, work / f"album-{times}")])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
