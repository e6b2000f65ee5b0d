#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid test, as the package format asks."""
import re
import sys

WRAPS = False


def distance(one: int, other: int, side: int) -> int:
    return min(abs(one - other), side - abs(one - other)) if WRAPS else abs(one - other)


def is_valid(board: str) -> bool:
    if not re.fullmatch(r"([.0-9]{1,11}\n){1,11}", board) or len(set(map(len, board.split()))) != 1:
        return False
    body = sorted((c, x, y) for y, row in enumerate(board.split()) for x, c in enumerate(row) if c != ".")
    in_order = len(body) >= 2 and all(int(part[0]) == i for i, part in enumerate(body))
    width, height = len(board.split()[0]), len(board.split())
    steps = [distance(a[1], b[1], width) + distance(a[2], b[2], height) for a, b in zip(body, body[1:])]
    return in_order and set(steps) == {1}


boards = re.split(r"(?<=\n)\n", sys.stdin.read())
sys.exit(42 if len(boards) <= 2000 and all(map(is_valid, boards)) else 43)
