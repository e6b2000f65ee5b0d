import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs a student's SnakeMove class on the boards of standard input. The argument is its package and a dot. */
public class ChalkgridDriver {
    public static void main(String[] arguments) throws Exception {
        Class<?> solution = Class.forName(String.join("", arguments).concat("SnakeMove"));
        Method move = solution.getDeclaredMethod("move", String[].class);
        move.setAccessible(true);
        Constructor<?> constructor = null;
        if (!Modifier.isStatic(move.getModifiers())) {
            constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
        }
        System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))));

        boolean allWell = true;
        for (String board : new String(System.in.readAllBytes()).split("\n\n")) {
            try {
                Object instance = constructor == null ? null : constructor.newInstance();
                String[] rows = (String[]) move.invoke(instance, (Object) board.trim().split("\n"));
                System.out.println(rows == null ? "null" : String.join("\n", rows));
            } catch (InvocationTargetException thrown) {
                if (allWell) {
                    thrown.getCause().printStackTrace();
                }
                allWell = false;
                System.out.println("(crashed)");
            }
            System.out.println();
            System.out.flush();
        }
        System.exit(allWell ? 0 : 1);
    }
}
