import java.util.*;

class Main {
    static class Shark {
        int speed, direction, size;

        Shark(int s, int d, int z) { speed = s; direction = d; size = z; }
    }

    static int rows, cols;
    static Map<Integer, Shark> sea = new HashMap<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        for (int count = in.nextInt(); count > 0; count--) {
            int cell = (in.nextInt() - 1) * cols + in.nextInt() - 1;
            sea.put(cell, new Shark(in.nextInt(), in.nextInt() - 1, in.nextInt()));
        }
        int total = 0;
        for (int angler = 0; angler < cols; angler++) {
            int cell = angler;
            while (cell < rows * cols && !sea.containsKey(cell)) cell += cols;
            if (sea.containsKey(cell)) total += sea.remove(cell).size;
            swim();
        }
        System.out.println(total);
    }

    static void swim() {
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, 1, -1};
        Map<Integer, Shark> next = new HashMap<>();
        for (int cell : sea.keySet()) {
            Shark shark = sea.get(cell);
            int r = cell / cols, c = cell % cols, d = shark.direction;
            for (int left = shark.speed; left > 0; left--) {
                if (r + dr[d] < 0 || r + dr[d] >= rows || c + dc[d] < 0 || c + dc[d] >= cols) d ^= 1;
                r += dr[d];
                c += dc[d];
            }
            Shark met = next.get(r * cols + c);
            if (met == null || met.size < shark.size)
                next.put(r * cols + c, new Shark(shark.speed, d, shark.size));
        }
        sea = next;
    }
}
