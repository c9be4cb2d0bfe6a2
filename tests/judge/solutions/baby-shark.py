import sys
from collections import deque


def solve(text):
    n, *cells = map(int, text.split())
    sea = [cells[r * n : r * n + n] for r in range(n)]
    row, col = divmod(cells.index(9), n)
    sea[row][col] = 0
    size, eaten, clock = 2, 0, 0
    while True:
        dist = [[-1] * n for _ in range(n)]
        dist[row][col] = 0
        queue, prey = deque([(row, col)]), []
        while queue:
            r, c = queue.popleft()
            for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
                nr, nc = r + dr, c + dc
                if 0 <= nr < n and 0 <= nc < n and dist[nr][nc] < 0 and sea[nr][nc] <= size:
                    dist[nr][nc] = dist[r][c] + 1
                    queue.append((nr, nc))
                    if 0 < sea[nr][nc] < size:
                        prey.append((dist[nr][nc], nr, nc))
        if not prey:
            return clock
        far, row, col = min(prey)
        sea[row][col] = 0
        clock += far
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
