"""A right program."""
import sys

width, height = map(int, input().split()[1:3])
cells = {(x, y): 0 for y in range(height) for x in range(width)}
stats = {"Hits": 0, "Misses": 0, "Duplicates": 0, "Boats Sunk": 0}


def place(boat: int, x: int, y: int, across: bool) -> bool:
    hull = [(x + i, y) if across else (x, y + i) for i in range(4)]
    if any(cells.get(cell) != 0 for cell in hull):
        return False
    cells.update((cell, boat) for cell in hull)
    return True


def shoot(cell: tuple[int, int]) -> str:
    value = cells.get(cell)
    if value is None:
        return "ILLEGAL"
    if value == 0:
        cells[cell] = -1
        stats["Misses"] += 1
        return "MISS"
    if not 0 < value < 100:
        stats["Duplicates"] += 1
        return "DUPLICATE"
    cells[cell] += 100
    stats["Hits"] += 1
    if value in cells.values():
        return "HIT"
    stats["Boats Sunk"] += 1
    return "SUNK"


for command, *words in map(str.split, sys.stdin):
    if command == "place":
        accepted = place(int(words[0]), int(words[1]), int(words[2]), words[3] == "h")
        print("Boat placement is", "accepted." if accepted else "rejected.")
    if command == "shot":
        print(f"Shot: {words[0]}, {words[1]}", shoot((int(words[0]), int(words[1]))))
    if command in ("shot", "stats"):
        print("\n".join(f"{name}: {count}" for name, count in stats.items()))
    if command in ("shot", "board"):
        print("\n".join(" ".join(str(cells[x, y]) for x in range(width)) for y in range(height)))
