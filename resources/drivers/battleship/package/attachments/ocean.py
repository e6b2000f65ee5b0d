import sys


class Ocean:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.grid = [[0] * width for _ in range(height)]
        self.hits = self.misses = self.duplicates = self.sunk = 0

    def place_boat(self, boat: int, x: int, y: int, horizontal: bool) -> bool:
        """Returns whether the boat is accepted."""
        # Your code goes here.
        return False

    def take_shot(self, x: int, y: int) -> str:
        """Returns HIT, MISS, DUPLICATE, SUNK or ILLEGAL."""
        # Your code goes here.
        return "ILLEGAL"


def main() -> None:
    _, width, height, _ = input().split()
    ocean = Ocean(int(width), int(height))
    for command, *words in filter(None, map(str.split, sys.stdin)):
        if command == "place":
            accepted = ocean.place_boat(int(words[0]), int(words[1]), int(words[2]), words[3] == "h")
            print("Boat placement is", "accepted." if accepted else "rejected.")
        if command == "shot":
            x, y = int(words[0]), int(words[1])
            print(f"Shot: {x}, {y} ", ocean.take_shot(x, y))
        if command in ("shot", "stats"):
            print(f"Hits: {ocean.hits}\nMisses: {ocean.misses}")
            print(f"Duplicates: {ocean.duplicates}\nBoats Sunk: {ocean.sunk}")
        if command in ("shot", "board"):
            for row in ocean.grid:
                print(*row)


main()
