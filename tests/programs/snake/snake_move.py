"""A right SnakeMove class, followed by lines of its own that the driver must put up with."""


class SnakeMove:
    def move(self, board: list[str]) -> list[str]:
        body = sorted((c, x, y) for y, row in enumerate(board) for x, c in enumerate(row) if c != ".")
        cells = [(x, y) for _, x, y in body]
        x, y = 2 * cells[0][0] - cells[1][0], 2 * cells[0][1] - cells[1][1]
        if not 0 <= x < len(board[0]) or not 0 <= y < len(board) or (x, y) in cells[:-1]:
            return ["YOU LOST"]
        after = [["."] * len(row) for row in board]
        for digit, (x, y) in enumerate([(x, y)] + cells[:-1]):
            after[y][x] = str(digit)
        return ["".join(row) for row in after]


print(SnakeMove().move(input("Rows? ").split()))
