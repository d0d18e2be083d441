#!/usr/bin/env python3
"""Bring the catalogues in line with the source. With --check, fail if they are not, or are unfinished.

English needs only its plural forms, which follow from the "(s)" in a source text.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent
SOURCES = [FOLDER.parent / name for name in ("app", "engine", "model")]
CONTEXT = "pathwise::Tr"
PLACEHOLDER = re.compile(r"%L?[0-9n]")
ENDING = re.compile(r"(?<=\w)\((e?s)\)")


def extract(catalogue: Path, *options: str) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    subprocess.run([lupdate, "-silent", "-locations", "none", "-no-obsolete", *options,
                    "-I", str(FOLDER.parent), *map(str, SOURCES), "-ts", str(catalogue)], check=True)


def fill_english_plurals(catalogue: Path) -> None:
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            translation.attrib.clear()
            for form, ending in zip(translation, ("", r"\1")):
                form.text = ENDING.sub(ending, source)
    tree.write(catalogue, encoding="utf-8")


def update(catalogue: Path) -> None:
    if catalogue.stem.endswith("_en"):
        extract(catalogue, "-pluralonly")
        fill_english_plurals(catalogue)
        extract(catalogue, "-pluralonly")
    else:
        extract(catalogue)


def entries(catalogue: Path) -> dict[tuple[str, str], list[str]]:
    """The forms of each translation, by context and source text. An unfinished one has none."""
    found = {}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            forms = [form.text or "" for translation in message.iter("translation")
                     if "type" not in translation.attrib for form in list(translation) or [translation]]
            found[context.findtext("name", ""), message.findtext("source", "")] = forms
    return found


def faults(catalogue: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        updated = Path(shutil.copy(catalogue, folder))
        update(updated)
        wanted = entries(updated)
    present = entries(catalogue)
    found = [f"obsolete: {source}" for _, source in present.keys() - wanted.keys()]
    for key in wanted:
        forms, source = present.get(key, []), key[1]
        if key[0] != CONTEXT:
            found.append(f"lupdate gave it the context {key[0]}, where it is never looked up: {source}")
        elif not forms or not all(forms):
            found.append(f"unfinished: {source}")
        elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)) for form in forms):
            found.append(f"other placeholders than in the source: {source}")
    return [f"{catalogue.name}: {fault}" for fault in found]


def main() -> int:
    catalogues = sorted(FOLDER.glob("*.ts"))
    if sys.argv[1:] == ["--check"]:
        found = [fault for catalogue in catalogues for fault in faults(catalogue)]
        print("\n".join(found) or "The translations are complete.")
        return 1 if found else 0
    for catalogue in catalogues:
        update(catalogue)
    return 0


if __name__ == "__main__":
    sys.exit(main())
