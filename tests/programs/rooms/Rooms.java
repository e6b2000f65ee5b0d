import java.util.Scanner;

public class Rooms {
    static String[][] plan;

    static void fill(int r, int c) {
        if (r < 0 || r >= plan.length || c < 0 || c >= plan[r].length) {
            return;
        }
        if (plan[r][c].equals(".")) {
            plan[r][c] = "#";
            fill(r + 1, c);
            fill(r - 1, c);
            fill(r, c + 1);
            fill(r, c - 1);
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt(), rooms = 0;
        plan = new String[rows][];
        for (int r = 0; r < rows; r++) {
            plan[r] = in.next().split("");
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (plan[r][c].equals(".")) {
                    rooms++;
                    fill(r, c);
                }
            }
        }
        System.out.println(rooms);
    }
}
