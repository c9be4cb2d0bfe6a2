n, m, k = map(int, input().split())
sharks = [[0, 0, 0, 0] for _ in range(21 * 21)]
for r in range(n):
    for c, number in enumerate(map(int, input().split())):
        if number:
            sharks[number] = [r, c, 0, 1]
for number, facing in enumerate(map(int, input().split()), 1):
    sharks[number][2] = facing
orders = [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
owner = [[0] * n for _ in range(n)]
left = [[0] * n for _ in range(n)]
DR, DC = [0, -1, 1, 0, 0], [0, 0, 0, -1, 1]


def move(number):
    r, c, facing, _ = sharks[number]
    for wanted in (0, number):
        for way in orders[number - 1][facing - 1]:
            row, col = r + DR[way], c + DC[way]
            if 0 <= row < n and 0 <= col < n and owner[row][col] == wanted:
                sharks[number] = [row, col, way, 1]
                return


def evict():
    taken = set()
    for shark in sharks[1 : m + 1]:
        if (shark[0], shark[1]) in taken:
            shark[3] = 0
        elif shark[3]:
            taken.add((shark[0], shark[1]))
    return len(taken)


def fade():
    for r in range(n):
        for c in range(n):
            left[r][c] = max(left[r][c] - 1, 0)
            if not left[r][c]:
                owner[r][c] = 0


def lay():
    for number in range(1, m + 1):
        r, c, _, is_alive = sharks[number]
        if is_alive:
            owner[r][c] = number
            left[r][c] = k


lay()  # at the start
answer = -1
for second in range(1, 1001):
    for number in range(1, m + 1):
        if sharks[number][3]:
            move(number)
    remaining = evict()
    fade()
    lay()
    if remaining == 1:
        answer = second
        break
print(answer)
