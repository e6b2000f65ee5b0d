def is_floor(r, c):
    if r < 0 or r >= rows or c < 0 or c >= columns:
        return False
    return plan[r][c] == "." and not seen[r][c]


rows, columns = map(int, input().split())
plan = [input() for _ in range(rows)]
seen = [[False] * columns for _ in range(rows)]
rooms = 0
for r in range(rows):
    for c in range(columns):
        if is_floor(r, c):
            rooms += 1
            seen[r][c] = True
            todo = [(r, c)]
            while todo:
                y, x = todo.pop()
                for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
                    if is_floor(y + dy, x + dx):
                        seen[y + dy][x + dx] = True
                        todo.append((y + dy, x + dx))
print(rooms)
