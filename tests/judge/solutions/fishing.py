import sys


def solve(text):
    rows, cols, count, *numbers = map(int, text.split())
    sea = [[None] * cols for _ in range(rows)]
    for i in range(count):
        r, c, s, d, z = numbers[5 * i : 5 * i + 5]
        sea[r - 1][c - 1] = (s % (2 * (rows if d <= 2 else cols) - 2), d - 1, z)
    dr, dc = (-1, 1, 0, 0), (0, 0, 1, -1)
    total = 0
    for angler in range(cols):
        for r in range(rows):
            if sea[r][angler]:
                total += sea[r][angler][2]
                sea[r][angler] = None
                break
        moved = [[None] * cols for _ in range(rows)]
        for r in range(rows):
            for c in range(cols):
                if sea[r][c]:
                    s, d, z = sea[r][c]
                    y, x = r, c
                    for _ in range(s):
                        if not (0 <= y + dr[d] < rows and 0 <= x + dc[d] < cols):
                            d ^= 1
                        y, x = y + dr[d], x + dc[d]
                    if not moved[y][x] or moved[y][x][2] < z:
                        moved[y][x] = (s, d, z)
        sea = moved
    return total


if __name__ == "__main__":
    print(solve(sys.stdin.read()))
