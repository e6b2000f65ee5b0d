#!/usr/bin/env python3
"""Exits with 42 if standard input has the form in form.json, as the package format asks."""
import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

NUMBER = r"(?:0|-?[1-9]\d*)"


def any_of(texts: list[str]) -> str:
    return "(?:" + "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) + ")"


def pattern_of(parameter: dict[str, Any]) -> str:
    if "letters" in parameter:
        return any_of(list(parameter["letters"])) + "{%d,%d}" % tuple(parameter["length"])
    if "cell" in parameter:
        return r"\d+ \d+"
    return any_of(parameter["choices"]) if parameter.get("choices") else NUMBER


def fits(parameter: dict[str, Any], text: str, board: list[list[str]]) -> bool:
    if "cell" in parameter:
        row, column = (int(number) - parameter["cell"] for number in text.split())
        return (0 <= row < len(board) and 0 <= column < len(board[0])
                and board[row][column] in (parameter.get("on") or board[row]))
    return "range" not in parameter or parameter["range"][0] <= int(text) <= parameter["range"][1]


def is_played(form: dict[str, Any], board: list[list[str]]) -> bool:
    """As far as the pieces show: only the solution knows when a game has ended."""
    empty = form["palette"][0]["text"]
    floats = any(upper != empty and lower == empty
                 for above, below in zip(board, board[1:]) for upper, lower in zip(above, below))
    played = [cell for line in board for cell in line if cell != empty]
    turns = (form["turns"] * len(played))[:len(played)]
    return not (form["falls"] and floats) and (not turns or Counter(turns) == Counter(played))


def is_valid(form: dict[str, Any], text: str) -> bool:
    separator = re.escape(form["separator"])
    cell = any_of([piece["text"] for piece in form["palette"]])
    if form["numbers"]:
        cell = NUMBER if separator else r"\d"
    row = f"{cell}(?:{separator}{cell})*"
    patterns = {"board": f"{row}(?:\n{row})*", "rows": r"\d+", "columns": r"\d+"}
    patterns |= {one["name"]: pattern_of(one) for one in form["parameters"]}
    parts = re.split("[{](" + "|".join(map(re.escape, patterns)) + ")[}]", form["input"])
    pattern = "".join(f"({patterns[part]})" if i % 2 else re.escape(part) for i, part in enumerate(parts))
    match = re.fullmatch(pattern, text)
    if not match:
        return False
    said = dict(zip(parts[1::2], match.groups()))
    board = [re.findall(f"({cell})(?:{separator}|$)", line) for line in said["board"].split("\n")]
    sizes = {"rows": len(board), "columns": len(board[0])}
    limits = [(size, form[name]) for name, size in sizes.items()]
    limits += [(int(number), form["numbers"]) for line in board for number in line if form["numbers"]]
    for piece in form["palette"]:
        if "count" in piece:
            limits.append((sum(line.count(piece["text"]) for line in board), piece["count"]))
    return (
        all(len(line) == sizes["columns"] for line in board)
        and (not form["square"] or sizes["rows"] == sizes["columns"])
        and all(int(said.get(name, size)) == size for name, size in sizes.items())
        and all(least <= value <= most for value, (least, most) in limits)
        and all(fits(one, said[one["name"]], board) for one in form["parameters"])
        and (not form["palette"] or is_played(form, board))
    )


FORM = json.loads(Path(__file__).with_name("form.json").read_text(encoding="utf-8"))
sys.exit(42 if is_valid(FORM, sys.stdin.buffer.read().decode()) else 43)
