import java.util.Scanner;

public class Ocean {
    int width, height;
    int[][] grid;
    int hits, misses, duplicates, sunk;

    Ocean(int width, int height) {
        this.width = width;
        this.height = height;
        grid = new int[height][width];
    }

    /** Returns whether the boat is accepted. */
    boolean placeBoat(int boat, int x, int y, boolean horizontal) {
        // Your code goes here.
        return false;
    }

    /** Returns HIT, MISS, DUPLICATE, SUNK or ILLEGAL. */
    String takeShot(int x, int y) {
        // Your code goes here.
        return "ILLEGAL";
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        input.next();
        Ocean ocean = new Ocean(input.nextInt(), input.nextInt());
        input.next();
        while (input.hasNext()) {
            String command = input.next();
            StringBuilder out = new StringBuilder();
            if (command.equals("place")) {
                boolean accepted = ocean.placeBoat(input.nextInt(), input.nextInt(), input.nextInt(), input.next().equals("h"));
                out.append("Boat placement is " + (accepted ? "accepted.\n" : "rejected.\n"));
            }
            if (command.equals("shot")) {
                int x = input.nextInt(), y = input.nextInt();
                out.append("Shot: " + x + ", " + y + "  " + ocean.takeShot(x, y) + "\n");
            }
            if (command.equals("shot") || command.equals("stats")) {
                out.append("Hits: " + ocean.hits + "\nMisses: " + ocean.misses + "\n");
                out.append("Duplicates: " + ocean.duplicates + "\nBoats Sunk: " + ocean.sunk + "\n");
            }
            if (command.equals("shot") || command.equals("board")) {
                for (int[] row : ocean.grid) {
                    out.append(java.util.Arrays.toString(row).replaceAll("[\\[\\],]", "") + "\n");
                }
            }
            System.out.print(out);
        }
    }
}
