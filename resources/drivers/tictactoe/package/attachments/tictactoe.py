import sys


def judge(board: list[str]) -> str:
    """Returns the verdict on the three rows."""
    # Your code goes here.
    return "Invalid"


if __name__ == "__main__":
    rows = sys.stdin.read().split()[1:]
    for first in range(0, len(rows), 3):
        print(judge(rows[first:first + 3]))
