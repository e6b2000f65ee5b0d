#!/usr/bin/env python3
"""Brings the .ts files beside this script up to date with the source, and lists what is left to translate.

With --check it changes nothing. It fails on a text that has no translation, or one with other placeholders.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent
RESOURCES = ROOT / "resources"
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
# Comments and characters are matched too, so that a quote in one begins no string.
MARKED = re.compile(rf"//.*|'(?:[^'\\]|\\.)'|R\"(\w*)\((?s:.*?)\)\1\"|((?:{LITERAL}\s*)+)(_tr)?")
CONTENT_MEMBERS = {"title", "notes", "question", "hint", "labels", "name"}


def marked_texts() -> Iterator[str]:
    """Those that the source writes as "..."_tr."""
    for layer in ("engine", "ui"):
        for path in sorted([*(ROOT / layer).rglob("*.cpp"), *(ROOT / layer).rglob("*.h")]):
            for match in MARKED.finditer(path.read_text("utf-8")):
                if match[3]:
                    yield "".join(json.loads(piece) for piece in re.findall(LITERAL, match[2]))


def texts_in(value: object, is_text: bool = False) -> Iterator[str]:
    """The words for people in a lesson or an exercise's manifest."""
    if isinstance(value, dict):
        for member, item in value.items():
            if member != "function":
                yield from texts_in(item, member in CONTENT_MEMBERS)
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item, is_text)
    elif is_text and isinstance(value, str):
        yield value


def bundled_texts() -> Iterator[str]:
    for path in sorted([*RESOURCES.glob("lessons/*"), *RESOURCES.glob("exercises/*/exercise.json")]):
        yield from texts_in(json.loads(path.read_text("utf-8")))
    for path in sorted(RESOURCES.rglob("statement.md")):
        yield from path.read_text("utf-8").strip().split("\n\n")


def content_as_source() -> str:
    """All that does not go through tr(), as calls that lupdate can read."""
    counts = {text: ", nullptr, n" if "|" in text else "" for text in marked_texts()}
    counts |= {text: "" for text in bundled_texts()}
    return "".join(f'QCoreApplication::translate("Content", {json.dumps(text, ensure_ascii=False)}{count});\n'
                   for text, count in counts.items() if re.search("[a-z]{2}", text))


def update(catalogues: list[Path], scratch: Path) -> None:
    content = scratch / "content.cpp"
    content.write_text(content_as_source(), "utf-8")
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    done = subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none",
                           "-disable-heuristic", "similartext", "-disable-heuristic", "number", "-I", ROOT,
                           ROOT / "ui", ROOT / "app", content, "-ts", *catalogues],
                          check=True, stderr=subprocess.PIPE, text=True)
    # It warns where it has guessed a text's context, and a wrong guess leaves that text in English.
    if done.stderr:
        sys.exit(done.stderr)


def placeholders(text: str) -> set[str]:
    return set(re.findall("%L?[1-9n]", text))


def faults_of(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        translation = message.find("translation")
        assert translation is not None
        forms = [form.text or "" for form in translation.findall("numerusform")] or [translation.text or ""]
        wanted = placeholders(source)
        # A singular may say "one".
        allowed = [[wanted, wanted - {"%n", "%Ln"}] for _ in forms[1:]] + [[wanted]]
        if message.get("numerus") and source.count("|") != 1:
            yield f'the English is not written "singular|plural": {source!r}'
        elif translation.get("type") or not all(forms):
            yield f"no translation: {source!r}"
        elif any(placeholders(form) not in sets for form, sets in zip(forms, allowed)):
            yield f"other placeholders: {source!r}"


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        catalogues = sorted(FOLDER.glob("*.ts"))
        if sys.argv[1:] == ["--check"]:
            catalogues = [Path(shutil.copy(catalogue, scratch)) for catalogue in catalogues]
        elif sys.argv[1:]:
            sys.exit(__doc__)
        update(catalogues, Path(scratch))
        faults = [f"{catalogue.name}: {fault}" for catalogue in catalogues for fault in faults_of(catalogue)]
    print("\n".join(faults) or "Every text has its translations.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
