import java.util.Scanner;

public class Main {
    static boolean holds(String board, char mark, int marks) {
        String lines = "012345678036147258048246";
        for (int line = 0; line < lines.length(); line += 3) {
            int own = 0;
            int free = 0;
            for (char cell : lines.substring(line, line + 3).toCharArray()) {
                own += board.charAt(cell - '0') == mark ? 1 : 0;
                free += board.charAt(cell - '0') == '_' ? 1 : 0;
            }
            if (own == marks && own + free == 3) {
                return true;
            }
        }
        return false;
    }

    static String judge(String board) {
        int lead = board.replace("O", "").length() - board.replace("X", "").length();
        char next = lead > 0 ? 'O' : 'X';
        char other = lead > 0 ? 'X' : 'O';
        if (lead < 0 || lead > 1 || holds(board, next, 3)) {
            return "Invalid";
        }
        return holds(board, other, 3) ? other + " win"
             : !board.contains("_") ? "Draw"
             : holds(board, next, 2) ? "Next win" : "Next cannot win";
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int count = input.nextInt(); count > 0; count--) {
            System.out.println(judge(input.next() + input.next() + input.next()));
        }
    }
}
