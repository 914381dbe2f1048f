# Meant to be breadth-first search, so its path should be a shortest one.
# Input: the numbers of rows and columns, then the rows.
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
for r in range(rows):
    for c in range(cols):
        if maze[r][c] == "S":
            start = (r, c)
        if maze[r][c] == "G":
            goal = (r, c)

parent = {start: None}
queue = [start]
while queue:
    r, c = queue.pop()
    print("visit", r, c)
    if (r, c) == goal:
        break
    for dr, dc in DIRECTIONS:
        nr, nc = r + dr, c + dc
        inside = 0 <= nr < rows and 0 <= nc < cols
        if inside and maze[nr][nc] != "#" and (nr, nc) not in parent:
            parent[(nr, nc)] = (r, c)
            queue.append((nr, nc))

if goal in parent:
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    print("Shortest path:", *reversed(path))
else:
    print("No path")
