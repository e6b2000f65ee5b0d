#!/usr/bin/env python3
"""A model answer, from which a judge sets its time limit."""
import sys

BOAT_LENGTH = 4
COUNTS = ("Hits", "Misses", "Duplicates", "Boats Sunk")


class Ocean:
    def __init__(self, width: int, height: int) -> None:
        self.rows = [[0] * width for _ in range(height)]
        self.counts = dict.fromkeys(COUNTS, 0)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])

    def place(self, boat: int, x: int, y: int, way: str) -> str:
        parts = [(x + i, y) if way == "h" else (x, y + i) for i in range(BOAT_LENGTH)]
        if not all(self.holds(x, y) and self.rows[y][x] == 0 for x, y in parts):
            return "rejected"
        for x, y in parts:
            self.rows[y][x] = boat
        return "accepted"

    def shoot(self, x: int, y: int) -> str:
        if not self.holds(x, y):
            return "ILLEGAL"
        boat = self.rows[y][x]
        if boat < 0 or boat > 100:
            self.counts["Duplicates"] += 1
            return "DUPLICATE"
        self.rows[y][x] = boat + 100 if boat else -1
        self.counts["Hits" if boat else "Misses"] += 1
        if boat == 0:
            return "MISS"
        if any(boat in row for row in self.rows):
            return "HIT"
        self.counts["Boats Sunk"] += 1
        return "SUNK"


ocean = Ocean(*map(int, input().split()[1:3]))
for line in sys.stdin:
    command, *given = line.split()
    if command == "place":
        print(f"Boat placement is {ocean.place(int(given[0]), int(given[1]), int(given[2]), given[3])}.")
    elif command == "shot":
        print(f"Shot: {given[0]}, {given[1]} {ocean.shoot(int(given[0]), int(given[1]))}")
    if command in ("shot", "stats"):
        for name in COUNTS:
            print(f"{name}: {ocean.counts[name]}")
    if command in ("shot", "board"):
        for row in ocean.rows:
            print(" ".join(map(str, row)))
