"""Steps a second through each adapter: ./dev bench runner"""

import argparse
import json
import sys

from common import ROOT, Verdicts, measure, print_heading, print_row

EXAMPLES = ROOT / "resources/examples"
SYSTEMS = {"Python": ["--python", f"{EXAMPLES / 'stack.py'}:Stack"],
           "Java": ["--java", str(EXAMPLES / "Stack.java")],
           "C++": ["--adapter", f'"{ROOT / "build/bin/example_stack"}"']}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000, help="the length of the walk")
    steps = parser.parse_args().steps
    print_heading("One cyclic walk over the stack example", ["adapter", "steps", "seconds", "steps a second"])
    rates = {}
    for name, system in SYSTEMS.items():
        runs = [measure([ROOT / "build/bin/pathwise-cli", "run", EXAMPLES / "stack.pathwise", *system,
                         "--strategy", "cyclic", "--max-length", steps, "--format", "json"])
                for _ in range(3)]
        run = sorted(runs, key=lambda each: each.seconds)[1]
        if run.status != 0:
            sys.exit(f"{name}: {run.err}{run.out}")
        done = json.loads(run.out)["steps"]
        rates[name] = round(done / run.seconds)
        print_row([name, done, run.seconds, rates[name]])
    print()
    verdicts = Verdicts()
    verdicts.judge("20,000 steps a second through Python", rates["Python"] >= 20_000, str(rates["Python"]))
    return 1 if verdicts.missed else 0


if __name__ == "__main__":
    sys.exit(main())
