"""What the benchmarks share: measuring a process, reading target figures and printing results."""

import argparse
import csv
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Run:
    """One process, from its start to its end."""

    status: int
    out: str
    err: str
    seconds: float
    megabytes: float  # At its peak.


def measure(command: Sequence[object]) -> Run:
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        start = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdout=out, stderr=err)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        return Run(process.returncode, out.read().decode(), err.read().decode(), seconds, megabytes)


def measure_steadily(command: Sequence[object]) -> Run:
    """The median of five runs of a short command, whose time a single run would not tell."""
    first = measure(command)
    runs = [first] + [measure(command) for _ in range(4 if first.seconds < 0.3 else 0)]
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def pattern_of(text: str) -> re.Pattern[str]:
    return re.compile(text)


def make_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="the folder of benchmark models")
    parser.add_argument("--cli", type=Path, default=ROOT / "build/bin/pathwise-cli", help="the program")
    parser.add_argument("--only", type=pattern_of, default="", metavar="REGEX", help="only these models")
    parser.add_argument("--check", type=shlex.split, metavar="COMMAND", help="an outside judge of results")
    return parser


def read_targets(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def is_accepted(checker: Sequence[str], model: Path, result: str, *more: object) -> bool:
    """Runs `checker MODEL RESULT_FILE MORE...`."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "result"
        path.write_text(result, encoding="utf-8")
        return measure([*checker, model, path, *more]).status == 0


def print_heading(title: str, columns: Sequence[str]) -> None:
    print(f"\n## {title}\n")
    print_row(columns)
    print_row(["---"] + ["---:"] * (len(columns) - 1))


def print_row(cells: Sequence[object]) -> None:
    texts = [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells]
    print("| " + " | ".join([texts[0].ljust(22)] + [text.rjust(8) for text in texts[1:]]) + " |", flush=True)


class Verdicts:
    """Prints whether each target is met, and remembers those that are not."""

    def __init__(self) -> None:
        self.missed: list[str] = []

    def judge(self, target: str, met: bool, figure: str) -> None:
        print(f"- {'met' if met else 'MISSED'}: {target} ({figure})", flush=True)
        if not met:
            self.missed.append(target)

    def none_of(self, target: str, offenders: Sequence[str], count: int) -> None:
        self.judge(target, not offenders, "not " + ", ".join(offenders) if offenders else f"{count} models")

    def at_most(self, target: str, figure: float, limit: float) -> None:
        self.judge(f"{target} at most {limit:g}", figure <= limit, f"{figure:.4g}")
