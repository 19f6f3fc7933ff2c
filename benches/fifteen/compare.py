"""Times `teahouse fifteen solve` against baseline.cpp, on large boards, and on one hard board.

Needs Linux or macOS, and g++ for the baseline.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

LARGE_COUNTS = {"5x5": 20, "10x10": 10, "2x20": 5, "20x20": 3}
HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
RESIDENT_UNITS_A_MIB = 2**20 if sys.platform == "darwin" else 2**10


@dataclass(frozen=True)
class Run:
    out: str
    err: str
    cpu: float
    wall: float
    mib: float

    @property
    def lengths(self) -> list[int]:
        return [json.loads(line)["length"] for line in self.out.splitlines()]


def measure(command: Sequence[str], home: str, lines: str = "") -> Run:
    """Runs a command that must succeed. Its CPU time is user plus system time."""
    with tempfile.TemporaryDirectory() as folder:
        source, out, err = (Path(folder, name) for name in ("in", "out", "err"))
        source.write_text(lines)
        env = {**os.environ, "TEAHOUSE_HOME": home}
        start = time.monotonic()
        with source.open() as stdin, out.open("w") as stdout, err.open("w") as stderr:
            process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, env=env)
            _, status, used = os.wait4(process.pid, 0)
        wall = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{' '.join(command)} failed: {err.read_text()}")
        cpu, mib = used.ru_utime + used.ru_stime, used.ru_maxrss / RESIDENT_UNITS_A_MIB
        return Run(out.read_text(), err.read_text(), cpu, wall, mib)


def scramble(program: str, home: str, size: str, count: int) -> str:
    options = ["--size", size, "--seed", "1", "--count", str(count)]
    return measure([program, "fifteen", "scramble", *options], home).out


def solve(program: str, home: str, boards: str, threads: int = 1) -> Run:
    options = ["--json", "--threads", str(threads)]
    return measure([program, "fifteen", "solve", *options], home, boards)


def baseline(program: str, home: str) -> None:
    """The boards of seeds 1 to 100 on one thread, best of three."""
    yardstick = str(Path(home, "baseline"))
    source = str(Path(__file__).with_name("baseline.cpp"))
    measure(["g++", "-O3", "-march=native", source, "-o", yardstick], home)
    boards = scramble(program, home, "4x4", 100)
    totals, searches, firsts, laters = [], [], [], []
    for _ in range(3):
        theirs = measure([yardstick], home, boards)
        _, build, _, search = theirs.err.split()
        totals.append(float(build) + float(search))
        searches.append(float(search))
        with tempfile.TemporaryDirectory() as fresh:
            firsts.append(solve(program, fresh, boards))
            laters.append(solve(program, fresh, boards))
        optima = [int(length) for length in theirs.out.split()]
        if not firsts[-1].lengths == laters[-1].lengths == optima:
            sys.exit("the baseline finds other lengths")
    for name, runs, against in ("first", firsts, totals), ("later", laters, searches):
        cpu, mib = min(run.cpu for run in runs), max(run.mib for run in runs)
        ratio = f"{cpu / min(against):.2f} x the baseline's {min(against):.2f} s"
        print(f"{name} run: {cpu:.2f} s of CPU, {ratio}, peak {mib:.0f} MiB")


def large(program: str, home: str) -> None:
    """Uniform boards from seed 1 on, a process for each."""
    for size, count in LARGE_COUNTS.items():
        boards = scramble(program, home, size, count).splitlines()
        runs = [solve(program, home, board) for board in boards]
        mean = fmean(run.lengths[0] for run in runs)
        slowest = f"slowest {max(run.cpu for run in runs):.2f} s of CPU"
        print(f"{size}: {mean:.0f} moves on average over {count} boards, {slowest}")


def hardest(program: str, home: str) -> None:
    """A board of 80 moves, on one thread and on all, with the tables cached."""
    solve(program, home, scramble(program, home, "4x4", 1))
    for threads in sorted({1, os.cpu_count() or 1}):
        run = solve(program, home, HARDEST, threads)
        times = f"{run.wall:.1f} s, {run.cpu:.1f} s of CPU"
        print(f"{run.lengths[0]} moves with --threads {threads}: {times}")


def main() -> None:
    parts = {part.__name__: part for part in (baseline, large, hardest)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of teahouse")
    parser.add_argument("--only", choices=parts, help="run one part")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        for name in [options.only] if options.only else parts:
            parts[name](options.program, home)


if __name__ == "__main__":
    main()
