"""A right program."""
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def judge(cells: str) -> str:
    lead = cells.count("X") - cells.count("O")
    lines = ["".join(sorted(cells[i] for i in line)) for line in LINES]
    if lead not in (0, 1) or ("OOO" if lead else "XXX") in lines:
        return "Invalid"
    if "XXX" in lines or "OOO" in lines:
        return "X win" if lead else "O win"
    if "_" not in cells:
        return "Draw"
    return "Next win" if ("OO_" if lead else "XX_") in lines else "Next cannot win"


for _ in range(int(input())):
    print(judge(input() + input() + input()))
