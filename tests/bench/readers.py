#!/usr/bin/env python3
"""Time the readers of table models and of existing tests on made-up files, each at two sizes."""

import os
import random
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = str(ROOT / "build/bin/pathwise-cli")
WIDTH = 20


def measure(*words: str) -> str:
    """Processor time and peak memory of one run."""
    process = subprocess.Popen([CLI, *words], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise RuntimeError(f"pathwise-cli {' '.join(words)} failed")
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss // 1024} MB"


def write_model(size: int, constrained: bool) -> None:
    lines = [f"D{index}: a, b, c, d, e" for index in range(size)]
    lines += [f'IF [D{index}] = "a" THEN [D{index - 1}] = "b";' for index in range(1, size) if constrained]
    Path("model.pict").write_text("\n".join(lines))


def model_as(extension: str) -> Callable[[int], str]:
    def run(size: int) -> str:
        write_model(size, True)
        measure("convert", "model.pict", f"other.{extension}")
        return measure("convert", f"other.{extension}", "model.pathwise")
    return run


def rows_with(*options: str) -> Callable[[int], str]:
    def run(size: int) -> str:
        write_model(WIDTH, False)
        choose = random.Random(1).choices
        with open("tests.csv", "w") as file:
            print(*(f"D{index}" for index in range(WIDTH)), "Result", sep=",", file=file)
            for _ in range(size):
                cells = choose("abcde", k=WIDTH)
                print(*cells, "fail" if cells[3] == cells[7] == "a" else "pass", sep=",", file=file)
        return measure("coverage", "model.pict", "tests.csv", *options)
    return run


def event_lists(size: int) -> str:
    line = "push4, push6, pop6, pop4, push4, push6, clear, push4, clear, push4\n"
    Path("paths.txt").write_text(line * size)
    return measure("coverage", str(ROOT / "resources/examples/stack.pathwise"), "paths.txt")


def main() -> None:
    jobs = {"PICT: dimensions and constraints": model_as("pict"),
            "ACTS text: dimensions and constraints": model_as("acts"),
            "ACTS XML: dimensions and constraints": model_as("xml"),
            f"`coverage`: rows of {WIDTH} values, with results": rows_with(),
            "The same with `--subset`": rows_with("--subset", "subset.csv"),
            "`coverage`: lists of 10 events": event_lists}
    print("| Job | 5,000 | 50,000 |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, job in jobs.items():
            print(f"| {name} | {job(5000)} | {job(50000)} |", flush=True)


if __name__ == "__main__":
    main()
