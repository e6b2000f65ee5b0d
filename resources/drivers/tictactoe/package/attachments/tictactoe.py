import sys


def judge(board: list[str]) -> str:
    """Returns the verdict on the three rows."""
    return "Invalid"  # Your code goes here.


if __name__ == "__main__":
    rows = sys.stdin.read().split()[1:]
    for first in range(0, len(rows), 3):
        print(judge(rows[first:first + 3]))
