import java.util.Scanner;

public class TicTacToe {
    /** Returns the verdict on the three rows. */
    static String judge(String[] board) {
        // Your code goes here.
        return "Invalid";
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int count = input.nextInt(); count > 0; count--) {
            System.out.println(judge(new String[] {input.next(), input.next(), input.next()}));
        }
    }
}
