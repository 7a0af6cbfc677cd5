"""Plays one tournament in each way that the lab can spread it, and compares times and results.

Spark needs SPARK_HOME. Its master and workers are started here, on loopback.
Example: python3 dev/benchmarks/lab.py threads,spark,faults,memory tuned paper --matches 200 --seed 9001
"""

import argparse
import contextlib
import hashlib
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
LAUNCHER = HERE.parents[1] / "kickabout"
HOST = "127.0.0.1"
ENVIRONMENT = {**os.environ, "SPARK_LOCAL_IP": HOST}
START_SECONDS = 60
RESULTS_BEFORE_A_FAULT = 6


def await_that(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing happened for {seconds} s")
        time.sleep(0.1)


class Job:
    """A running tournament, which is timed from here."""

    def __init__(self, folder: Path, arguments: list[str]) -> None:
        self.folder = folder
        self.began = time.monotonic()
        with folder.with_suffix(".log").open("a") as log:
            command = [str(LAUNCHER), "tournament", *arguments, "--out", str(folder)]
            self.process = subprocess.Popen(command, env=ENVIRONMENT, stdout=log, stderr=log)

    def stored(self) -> int:
        ledger = self.folder / "results.jsonl"
        return ledger.read_text().count("\n") - 1 if ledger.exists() else 0

    def await_middle(self) -> None:
        await_that(lambda: self.stored() >= RESULTS_BEFORE_A_FAULT, 10 * START_SECONDS)

    def report(self) -> None:
        """Runs with the same digest played the same matches to the same scores."""
        _, status, usage = os.wait4(self.process.pid, 0)
        seconds = time.monotonic() - self.began
        digest = hashlib.sha256((self.folder / "matches.csv").read_bytes()).hexdigest()[:12]
        row = [self.folder.name, os.waitstatus_to_exitcode(status), self.stored(), f"{seconds:.1f}"]
        print(*row, usage.ru_maxrss >> 10, digest, sep="\t", flush=True)


@contextlib.contextmanager
def daemon(role: str, arguments: list[str], log: Path, ready: str) -> Iterator[int]:
    """A Spark master or worker, in a process group that also holds its executors."""
    command = [f"{os.environ['SPARK_HOME']}/bin/spark-class", f"org.apache.spark.deploy.{role}", "--host", HOST]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, *arguments], env=ENVIRONMENT, stdout=output, stderr=output, start_new_session=True
        )
    try:
        await_that(lambda: ready in log.read_text(), START_SECONDS)
        yield process.pid
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextlib.contextmanager
def cluster(work: Path) -> Iterator[tuple[str, list[int]]]:
    """A standalone master's address, and its two workers of one core each."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    master = f"spark://{HOST}:{port}"
    with contextlib.ExitStack() as stack:
        stack.enter_context(daemon("master.Master", ["--port", str(port)], work / "master.log", "ALIVE"))
        workers = [
            stack.enter_context(
                daemon(
                    "worker.Worker",
                    [master, "--cores", "1", "--work-dir", str(work / name)],
                    work / f"{name}.log",
                    "Successfully registered",
                )
            )
            for name in ("worker-1", "worker-2")
        ]
        yield master, workers


def threads(work: Path, tournament: list[str]) -> None:
    for workers in ("1", "2"):
        Job(work / f"workers-{workers}", [*tournament, "--workers", workers]).report()


def spark(work: Path, tournament: list[str]) -> None:
    with cluster(work) as (master, _):
        Job(work / "spark", [*tournament, "--spark", master]).report()


def faults(work: Path, tournament: list[str]) -> None:
    killed = Job(work / "killed-and-resumed", tournament)
    killed.await_middle()
    killed.process.kill()
    killed.process.wait()
    Job(killed.folder, tournament).report()
    with cluster(work) as (master, workers):
        job = Job(work / "spark-loses-a-worker", [*tournament, "--spark", master])
        job.await_middle()
        os.killpg(workers[0], signal.SIGKILL)
        job.report()


def memory(work: Path, _: list[str]) -> None:
    for matches in ("100", "1000"):
        Job(work / f"memory-{matches}", ["kickabout", "paper", "--seconds", "20", "--matches", matches]).report()


def main() -> None:
    parts = {part.__name__: part for part in (threads, spark, faults, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", help="any of " + ",".join(parts))
    parser.add_argument("tournament", nargs=argparse.REMAINDER, help="the arguments of `kickabout tournament`")
    options = parser.parse_args()
    # This builds all that the runs need, before any clock starts.
    subprocess.run([LAUNCHER, "tournament", "--spark", "local", "--help"], check=True, stdout=subprocess.DEVNULL)
    work = Path(tempfile.mkdtemp(prefix="lab-"))
    print(f"# results and logs are in {work}\nrun\tstatus\tmatches\tseconds\tpeak_megabytes\tdigest", flush=True)
    for name in options.parts.split(","):
        parts[name](work, options.tournament)


if __name__ == "__main__":
    main()
