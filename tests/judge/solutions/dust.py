import sys


def solve(text):
    rows, cols, seconds, *cells = map(int, text.split())
    room = [cells[r * cols : r * cols + cols] for r in range(rows)]
    upper = cells.index(-1) // cols
    for _ in range(seconds):
        moved = [[0] * cols for _ in range(rows)]
        for r in range(rows):
            for c in range(cols):
                if room[r][c] >= 5:
                    share = room[r][c] // 5
                    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                        nr, nc = r + dr, c + dc
                        if 0 <= nr < rows and 0 <= nc < cols and room[nr][nc] != -1:
                            moved[nr][nc] += share
                            moved[r][c] -= share
        for r in range(rows):
            for c in range(cols):
                room[r][c] += moved[r][c]
        for r, away in ((upper, -1), (upper + 1, 1)):
            c = carried = 0
            for dr, dc in ((0, 1), (away, 0), (0, -1), (-away, 0)):
                while 0 <= r + dr < rows and 0 <= c + dc < cols and room[r + dr][c + dc] != -1:
                    r, c = r + dr, c + dc
                    room[r][c], carried = carried, room[r][c]
    return sum(map(sum, room)) + 2


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
