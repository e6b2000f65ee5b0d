import sys


class SnakeMove:
    def move(self, board: list[str]) -> list[str]:
        """Returns the rows after one move, or ["YOU LOST"]."""
        # Your code goes here.
        return board


if __name__ == "__main__":
    for block in sys.stdin.read().strip().split("\n\n"):
        print("\n".join(SnakeMove().move(block.split())) + "\n")
