"""The command line, and models whose names are as awkward as users make them."""

import itertools
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
EXAMPLES = ROOT / "resources" / "examples"
CLI = os.environ.get("PATHWISE_CLI", str(ROOT / "build" / "bin" / "pathwise-cli"))

AWKWARD = [
    "=1+1", "<b>", "a|b", '"x"', "007", "日本語", "a,b;c", "back\\slash", "end\\", "two\nlines", "a\ttab",
    " padded ", "{{x}}", "*star* _low_", "_x0041_", "??/", "\\u0041", "*/ '''", "&amp;", "😀", "N/A", "%1 %s",
    "# hash", "1. first", "<test>", "</td><script>", "@sum", "-5",
]
# Keywords, macros, the fixture's own names, and names that differ only in what an identifier cannot hold.
EVENTS = ["class", "delete", "None", "EOF", "slots", "invariant", "toString", "a b", "a-b", "a_b", "2fast",
          "", "支払う", "=1+1", "<b>", "a|b", '"x"', "end\\", "\\u0041", "*/ '''", "two\nlines", "%1 %s", "😀"]
STATES = ["<b>", "a b", "終わり", "class", '"x" \\']


def run(command, folder=None, **environment):
    return subprocess.run([str(word) for word in command], cwd=folder, env={**os.environ, **environment},
                          capture_output=True, encoding="utf-8", errors="replace", timeout=280, check=False)


def cli(*arguments, status=0, folder=None, **environment):
    result = run([CLI, *arguments], folder, **{"PATHWISE_LANGUAGE": "en", **environment})
    assert result.returncode == status, result.stderr
    return result


def exported_tests(*arguments):
    return json.loads(cli(*arguments, "--format", "json").stdout)["tests"]


def save(model, path):
    path.write_text(json.dumps(model), encoding="utf-8")
    return path


def example(name):
    return json.loads((EXAMPLES / f"{name}.pathwise").read_text(encoding="utf-8"))


def awkward_model():
    """Its first dimension is also the data of the first transition."""
    ids = itertools.count(1)

    def dimension(name, values, **more):
        return {"id": next(ids), "name": name, **more,
                "values": [{"id": next(ids), "name": value, "invalid": value == "bad"} for value in values]}

    dimensions = [dimension('<i>"名前"|\\', AWKWARD), dimension("Mode", ["on", "off", "bad"]),
                  dimension("=Nested", ["yes"], when="Mode = on")]
    states = [{"id": next(ids), "name": name, "start": name == STATES[0]} for name in STATES]
    transitions = [{"id": next(ids), "event": event, "from": states[index % len(states)]["id"],
                    "to": states[(index + 1) % len(states)]["id"]} for index, event in enumerate(EVENTS)]
    transitions[0].update(data=[dimensions[0]["id"]], wording='Enter {<i>"名前"|\\} (twice?)')
    return {"pathwise": 1, "name": 'Awkward "names" <&>', "dimensions": dimensions,
            "row_steps": ['Type {<i>"名前"|\\} (in *bold*)', "Switch it {Mode}"],
            "expectations": [{"id": next(ids), "when": "Mode = on", "result": "It is <{Mode}> | lit"}],
            "machines": [{"id": next(ids), "name": "M", "states": states, "transitions": transitions}]}
