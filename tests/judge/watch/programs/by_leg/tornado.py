n = int(input())
board = [[0] * (n + 4) for _ in range(n + 4)]
for r in range(n):
    board[r + 2][2 : n + 2] = map(int, input().split())
LEFT = [(-1, 1, 1), (1, 1, 1), (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2)]
LEFT += [(-1, -1, 10), (1, -1, 10), (0, -2, 5)]
RIGHT = [(r, -c, percent) for r, c, percent in LEFT]
DOWN = [(-c, r, percent) for r, c, percent in LEFT]
UP = [(c, r, percent) for r, c, percent in LEFT]
row = col = n // 2 + 2


def walk(length, dr, dc, shares):
    global row, col
    for _ in range(length):
        row, col = row + dr, col + dc
        sand = rest = board[row][col]
        board[row][col] = 0
        for r, c, percent in shares:
            board[row + r][col + c] += sand * percent // 100
            rest -= sand * percent // 100
        board[row + dr][col + dc] += rest


for length in range(1, n, 2):
    walk(length, 0, -1, LEFT)
    walk(length, 1, 0, DOWN)
    walk(length + 1, 0, 1, RIGHT)
    walk(length + 1, -1, 0, UP)
walk(n - 1, 0, -1, LEFT)
inside = sum(sum(line[2 : n + 2]) for line in board[2 : n + 2])
print(sum(map(sum, board)) - inside)
