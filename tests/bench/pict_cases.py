#!/usr/bin/env python3
"""Run the cases of PICT's own test folder against `pathwise-cli pict`: `pict_cases.py FOLDER [PATTERN]`.

Prints each case that differs: in its exit status; in the number of rows, once it is seeded with its own
table; or, with `pict` on PATH, in the combinations that the two programs cover.
"""

import itertools
import math
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

OURS = [str(Path(__file__).resolve().parents[2] / "build/bin/pathwise-cli"), "pict"]
STATUSES = ["SUCCESS", "OUT_OF_MEMORY", "GENERATION_ERROR", "BAD_OPTION", "BAD_MODEL", "BAD_CONSTRAINTS",
            "BAD_ROWSEED_FILE"]
SECONDS = 120
MOST_LISTED_ROWS = 1000


def cases(root: Path) -> Iterator[tuple[Path, str, int, bool]]:
    """Folder, arguments, exit status and whether to reseed. The + folders are benchmarks."""
    for listing in [root / ".tests", *sorted(root.glob("[!+]*/.tests"))]:
        for line in listing.read_text(errors="replace").splitlines():
            if found := re.match(r"\s*([^#\s].*?)\s*->\s*(\w+)", line):
                yield (listing.parent, found[1].replace("%curdir%", ""), STATUSES.index(found[2]),
                       "NO_SEEDING" not in line)


def run(command: list[str], folder: Path) -> tuple[int, list[str]]:
    try:
        result = subprocess.run(command, cwd=folder, capture_output=True, timeout=SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return -1, []
    return result.returncode, result.stdout.decode(errors="replace").splitlines()


def option(words: list[str], letter: str, default: str) -> str:
    return next((word[3:] for word in words if re.match(f"[-/]{letter}:", word, re.IGNORECASE)), default)


def combinations(table: list[str], strength: int, prefix: str) -> set[tuple[tuple[int, str], ...]]:
    """A row with an invalid value covers only the combinations that hold it."""
    found: set[tuple[tuple[int, str], ...]] = set()
    for line in table[1:]:
        cells = list(enumerate(line.split("\t")))
        invalid = {cell for cell in cells if cell[1].startswith(prefix)}
        found.update(filter(invalid.issubset, itertools.combinations(cells, min(strength, len(cells)))))
    return found


def table_difference(folder: Path, words: list[str]) -> str:
    """Without aliases, whose turns differ. A small model is also compared in all its valid rows."""
    with tempfile.NamedTemporaryFile() as plain:
        text = (folder / words[0]).read_bytes()
        plain.write(text if option(words, "[ad]", "") else re.sub(rb"\|[^,\r\n]*", b"", text))
        plain.flush()
        words = [plain.name, *words[1:]]
        ours, theirs = (run(program + words, folder)[1] for program in (OURS, ["pict"]))
        if ours[:1] != theirs[:1]:
            return "another header"
        order, prefix = option(words, "o", "2"), option(words, "n", "~")
        strength = sys.maxsize if order == "max" else int(float(order))
        one, other = combinations(ours, strength, prefix), combinations(theirs, strength, prefix)
        if one != other:
            return f"{len(one - other)} combinations only here, {len(other - one)} only in PICT"
        sizes = Counter(cells[0][0] for cells in combinations(ours, 1, prefix)).values()
        if len(words) == 1 and math.prod(sizes) <= MOST_LISTED_ROWS and not re.search(rb"(?m)^\s*{", text):
            ours, theirs = (run([*program, *words, "/o:max"], folder)[1] for program in (OURS, ["pict"]))
            return "" if set(ours) == set(theirs) else "other valid rows"
    return ""


def difference(folder: Path, line: str, expected: int, reseed: bool) -> str:
    words = shlex.split(line + ('"' if line.count('"') % 2 else ""))
    status, table = run(OURS + words, folder)
    if status != expected:
        return f"status: {status} instead of {expected}"
    if status != 0 or any(re.match("[-/][sfSF]", word) for word in words):
        return ""
    if reseed and not option(words, "e", ""):
        with tempfile.NamedTemporaryFile("w") as seeds:
            print(*table, sep="\n", file=seeds, flush=True)
            if len(again := run([*OURS, *words, f"/e:{seeds.name}"], folder)[1]) != len(table):
                return f"seeding: {len(again) - 1} rows instead of {len(table) - 1}"
    found = table_difference(folder, words) if shutil.which("pict") else ""
    return found and f"table: {found}"


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    counts: Counter[str] = Counter()
    for folder, line, expected, reseed in cases(Path(sys.argv[1])):
        if re.search(sys.argv[2] if sys.argv[2:] else "", f"{folder.name}/{line}"):
            found = difference(folder, line, expected, reseed)
            counts[found.partition(":")[0] or "same"] += 1
            if found:
                print(f"{folder.name}/{line}: {found}", flush=True)
    print(f"{counts.total()} cases:", ", ".join(f"{kind} {count}" for kind, count in counts.most_common()))


if __name__ == "__main__":
    main()
