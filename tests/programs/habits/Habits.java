import java.nio.file.*;
import java.util.Scanner;

/** Has the habit that its input names. */
public class Habits {
    static int runs;

    public static void main(String[] arguments) throws Exception {
        Scanner in = new Scanner(System.in);
        String habit = in.nextLine();
        System.err.println(Files.readString(Path.of("/proc/self/cmdline")).contains(".Host") ? "warm" : "cold");
        System.out.println(++runs + " " + Files.exists(Path.of("left")) + " " + Thread.currentThread().getName());
        switch (habit) {
        case "exit":
            try {
                System.exit(7);
            } finally {
                System.out.println("never printed");
            }
            break;
        case "thread":
            new Thread(() -> {
                java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
                System.out.println("later");
            }).start();
            break;
        case "unflushed": new java.io.PrintWriter(System.out).print("never flushed"); break;
        case "deep": in.close(); System.out.close(); break;
        case "crash": System.out.println(arguments[0]); break;
        case "file": Files.createFile(Path.of("left")); break;
        case "spy": Files.readString(Path.of(in.nextLine())); break;
        case "hang": while (runs > 0) {} break;
        case "flood": while (runs > 0) System.out.println(habit.repeat(200));
        }
    }
}
