#!/usr/bin/env python3
"""A model answer, from which a judge sets its time limit."""
import sys


def verdict(rows: list[str]) -> str:
    cells = "".join(rows)
    lines = [*rows, cells[0::3], cells[1::3], cells[2::3], cells[0::4], cells[2:7:2]]
    lead = cells.count("X") - cells.count("O")
    mover, waiter = ("O", "X") if lead else ("X", "O")
    if lead not in (0, 1) or mover * 3 in lines:
        return "Invalid"
    if waiter * 3 in lines:
        return f"{waiter} win"
    if "_" not in cells:
        return "Draw"
    return "Next win" if any(line.count(mover) == 2 and "_" in line for line in lines) else "Next cannot win"


words = sys.stdin.read().split()
for start in range(1, len(words), 3):
    print(verdict(words[start:start + 3]))
