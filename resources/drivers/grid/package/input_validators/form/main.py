#!/usr/bin/env python3
"""Exits with 42 if standard input has the form in form.json, as the package format asks."""
import json
import re
import sys
from pathlib import Path
from typing import Any


def any_of(texts: list[str]) -> str:
    return "(?:" + "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) + ")"


def is_valid(form: dict[str, Any], text: str) -> bool:
    cell = any_of([piece["text"] for piece in form["palette"]])
    separator = re.escape(form["separator"])
    row = f"{cell}(?:{separator}{cell})*"
    patterns = {"board": f"{row}(?:\n{row})*", "rows": r"\d+", "columns": r"\d+"}
    for one in form["parameters"]:
        patterns[one["name"]] = any_of(one["choices"]) if "choices" in one else r"-?\d+"
    parts = re.split("[{](" + "|".join(map(re.escape, patterns)) + ")[}]", form["input"])
    pattern = "".join(f"({patterns[part]})" if i % 2 else re.escape(part) for i, part in enumerate(parts))
    match = re.fullmatch(pattern, text)
    if not match:
        return False
    said = dict(zip(parts[1::2], match.groups()))
    board = [re.findall(f"({cell})(?:{separator}|$)", line) for line in said["board"].split("\n")]
    sizes = {"rows": len(board), "columns": len(board[0])}
    limits = [(size, form[name]) for name, size in sizes.items()]
    limits += [(int(said[one["name"]]), one["range"]) for one in form["parameters"] if "range" in one]
    for piece in form["palette"]:
        if "count" in piece:
            limits.append((sum(line.count(piece["text"]) for line in board), piece["count"]))
    return (
        all(len(line) == sizes["columns"] for line in board)
        and all(int(said.get(name, size)) == size for name, size in sizes.items())
        and all(least <= value <= most for value, (least, most) in limits)
    )


FORM = json.loads(Path(__file__).with_name("form.json").read_text(encoding="utf-8"))
sys.exit(42 if is_valid(FORM, sys.stdin.buffer.read().decode()) else 43)
