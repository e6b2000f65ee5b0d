package chalkgrid;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;

/**
 * Usage: chalkgrid.Host CLASSES MAIN. Runs the main class once for each request, in the form that
 * ui/runner/program/host.h describes. Its classes are loaded afresh each time.
 */
public final class Host extends ClassLoader {
    private static final int OUT_OF_STEPS = 1000, SPOILT = 1001;
    private static final Error LEAVING = new Error();
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final int[] COUNTS = new int[8 * 4096];
    private static final int[] SIZES_BY_TAG = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static String folder;
    private static volatile Run current;
    private static long steps, mostSteps;
    private static int last;
    public static int edit;

    /** The threads and the streams of one run. */
    private static final class Run extends ThreadGroup implements Runnable {
        final String mainClass;
        volatile boolean hasLeft;
        volatile int status;

        Run(String mainClass) {
            super("main");
            this.mainClass = mainClass;
        }

        PrintStream streamTo(final OutputStream real) throws IOException {
            return new PrintStream(new BufferedOutputStream(new OutputStream() {
                @Override public void write(int one) throws IOException {
                    write(new byte[] {(byte) one}, 0, 1);
                }

                @Override public void write(byte[] bytes, int from, int count) throws IOException {
                    if (!hasLeft) {
                        real.write(bytes, from, count);
                    }
                }
            }, 128), true, "UTF-8");
        }

        @Override public void run() {
            try {
                Method main = new Host().loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable wrapped) {
                Throwable thrown = wrapped instanceof InvocationTargetException ? wrapped.getCause() : wrapped;
                StackTraceElement[] calls = thrown.getStackTrace();
                int count = calls.length;
                while (count > 0 && calls[count - 1].getClassName().matches("chalkgrid\\..*|java\\..*|jdk\\..*|sun\\..*")) {
                    --count;
                }
                thrown.setStackTrace(Arrays.copyOf(calls, count));
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
                status = hasLeft ? status : 1;
            }
        }

        @Override public void uncaughtException(Thread thread, Throwable thrown) {
            if (!hasLeft && mostSteps == 0) {
                super.uncaughtException(thread, thrown);
            }
        }

        /** Waits as the virtual machine would. False if a thread outlives the run. */
        boolean await() throws InterruptedException {
            for (int turnsLeft = 20; turnsLeft > 0; turnsLeft -= hasLeft ? 1 : 0) {
                Thread[] threads = new Thread[activeCount() + 8];
                int count = enumerate(threads);
                if (count == 0) {
                    return true;
                }
                boolean onlyDaemons = true;
                for (int i = 0; i < count; ++i) {
                    onlyDaemons &= threads[i].isDaemon();
                }
                hasLeft |= onlyDaemons && activeCount() == count;
                threads[0].join(5);
            }
            return false;
        }
    }

    /** Stands in for System.exit. */
    public static void exit(int status) {
        leave(status & 255);
    }

    private static void leave(int status) {
        if (!current.hasLeft) {
            current.status = status;
            current.hasLeft = true;
        }
        throw LEAVING;
    }

    /** A program with trial edits calls this as it comes to a line. */
    public static int at(int line) {
        if (++steps > mostSteps) {
            leave(OUT_OF_STEPS);
        }
        ++COUNTS[last = line];
        return edit;
    }

    public static void keep(Object value) {}

    @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes;
            synchronized (CLASSES) {
                if ((bytes = CLASSES.get(name)) == null) {
                    bytes = withOurExit(Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class")));
                    CLASSES.put(name, bytes);
                }
            }
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
    }

    /** Adds this class to the constant pool, and makes it the owner of System.exit there. */
    private static byte[] withOurExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        int[] places = new int[count];
        int end = 10;
        for (int i = 1; i < count; ++i) {
            int tag = bytes[places[i] = end];
            end += tag == 1 ? 3 + file.getChar(end + 1) : SIZES_BY_TAG[tag];
            i += tag == 5 || tag == 6 ? 1 : 0;
        }
        for (int place : places) {
            if (place > 0 && bytes[place] == 10 && nameAt(file, places, place + 1).equals("java/lang/System")
                && nameAt(file, places, place + 3).equals("exit")) {
                file.putChar(place + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        DataOutputStream data = new DataOutputStream(whole);
        data.write(bytes, 0, end);
        data.write(1);
        data.writeUTF("chalkgrid/Host");
        data.write(7);
        data.writeShort(count);
        data.write(bytes, end, bytes.length - end);
        return whole.toByteArray();
    }

    private static String nameAt(ByteBuffer file, int[] places, int reference) throws IOException {
        int text = places[file.getChar(places[file.getChar(reference)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), "UTF-8");
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] arguments) throws Exception {
        folder = arguments[0];
        DataInputStream requests = new DataInputStream(System.in);
        OutputStream output = new FileOutputStream(FileDescriptor.out);
        OutputStream errors = new FileOutputStream(FileDescriptor.err);
        for (String heading; (heading = requests.readLine()) != null;) {
            String[] numbers = heading.split(" ");
            edit = Integer.parseInt(numbers[0]);
            mostSteps = Long.parseLong(numbers[1]);
            byte[] input = new byte[Integer.parseInt(numbers[4])];
            requests.readFully(input);
            boolean isCounted = edit == 0 && mostSteps > 0;
            Arrays.fill(COUNTS, 0, isCounted ? COUNTS.length : 0, 0);
            steps = last = 0;

            Run run = current = new Run(arguments[1]);
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(run.streamTo(output));
            System.setErr(run.streamTo(errors));
            new Thread(run, run, "main").start();
            boolean hasEnded = run.await();
            StringBuilder ending = new StringBuilder("\0chalkgrid ");
            ending.append(hasEnded ? run.status : SPOILT).append(' ').append(steps).append(' ').append(last);
            for (int line = 0; isCounted && line < COUNTS.length; ++line) {
                if (COUNTS[line] > 0) {
                    ending.append(' ').append(line).append(' ').append(COUNTS[line]);
                }
            }
            output.write(ending.append('\n').toString().getBytes("UTF-8"));
        }
        Runtime.getRuntime().halt(0);
    }
}
