package homework;

/** Right, but in a package, with a main of its own, and in a file that is not named after it. */
public class SnakeMove {
    public String[] move(String[] board) {
        int width = board[0].length();
        String cells = String.join("", board);
        int head = cells.indexOf('0');
        int neck = cells.indexOf('1');
        int x = 2 * (head % width) - neck % width;
        int y = 2 * (head / width) - neck / width;
        char[] after = cells.toCharArray();
        for (int i = 0; i < after.length; i++) {
            if (after[i] != '.') {
                after[i] = cells.indexOf(after[i] + 1) < 0 ? '.' : (char) (after[i] + 1);
            }
        }
        if (x < 0 || y < 0 || x >= width || y >= board.length || after[y * width + x] != '.') {
            return new String[] {"YOU LOST"};
        }
        after[y * width + x] = '0';
        String[] rows = new String[board.length];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = new String(after, row * width, width);
        }
        return rows;
    }

    public static void main(String[] arguments) {
        System.out.println(new SnakeMove().move(new String[] {"10."})[0]);
    }
}
