rows, cols, count = map(int, input().split())
sharks = [list(map(int, input().split())) for _ in range(count)]


def place():
    board = [[0] * (cols + 1) for _ in range(rows + 1)]
    for number, (r, c, *_) in enumerate(sharks, 1):
        board[r][c] = number
    return board


def swum(r, c, speed, way, size):
    for _ in range(speed):
        if (r, way) in ((1, 1), (rows, 2)) or (c, way) in ((cols, 3), (1, 4)):
            way += 1 if way % 2 else -1
        r, c = r + (way == 2) - (way == 1), c + (way == 3) - (way == 4)
    return [r, c, speed, way, size]


total = 0
sea = place()
for angler in range(1, cols + 1):
    if below := [line[angler] for line in sea if line[angler]]:
        total += sharks.pop(below[0] - 1)[4]
    by_size = sorted((swum(*shark) for shark in sharks), key=lambda shark: shark[4])
    sharks = sorted({(each[0], each[1]): each for each in by_size}.values(), reverse=True)
    sea = place()
print(total)
