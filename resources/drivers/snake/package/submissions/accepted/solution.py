#!/usr/bin/env python3
"""A model answer, from which a judge sets its time limit."""
import sys

WRAPS = False
SOLID_TAIL = False


def moved(rows: list[str]) -> str:
    height, width = len(rows), len(rows[0])
    places = {cell: (row, column) for row, line in enumerate(rows) for column, cell in enumerate(line)}
    body = [places[digit] for digit in "0123456789" if digit in places]
    row, column = (2 * head - neck for head, neck in zip(body[0], body[1]))
    if WRAPS:
        row, column = row % height, column % width
    if row not in range(height) or column not in range(width):
        return "YOU LOST"
    if (row, column) in (body if SOLID_TAIL else body[:-1]):
        return "YOU LOST"
    digits = {place: str(digit) for digit, place in enumerate([(row, column), *body[:-1]])}
    return "\n".join("".join(digits.get((r, c), ".") for c in range(width)) for r in range(height))


print("\n\n".join(moved(board.split()) for board in sys.stdin.read().strip().split("\n\n")))
