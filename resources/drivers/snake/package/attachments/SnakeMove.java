import java.util.Scanner;

public class SnakeMove {
    /** Returns the rows after one move, or {"YOU LOST"}. */
    public String[] move(String[] board) {
        // Your code goes here.
        return board;
    }

    public static void main(String[] arguments) {
        Scanner boards = new Scanner(System.in).useDelimiter("\\R\\s*\\n");
        while (boards.hasNext()) {
            String[] board = boards.next().trim().split("\\s+");
            System.out.println(String.join("\n", new SnakeMove().move(board)) + "\n");
        }
    }
}
