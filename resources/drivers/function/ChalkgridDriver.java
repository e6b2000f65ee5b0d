import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a method on the cases of standard input. It has no lambda and no + on strings, which slow the start. */
public class ChalkgridDriver {
    private static final String[] FORM = {};
    private static final String LAYOUT = FORM[0], SEPARATOR = FORM[1], CELL = FORM[2], RESULT = FORM[3];
    private static final String FLAGS = FORM[4], OWNER = FORM[5], NAME = FORM[6];
    private static final List<String> PIECES = Arrays.asList(FORM).subList(7, FORM.length);
    private static final boolean GIVES_BOARD = RESULT.equals("board") || RESULT.equals("in place");

    private final StringBuilder answer = new StringBuilder();
    private int written; // In this line of the answer.

    public static void main(String[] unused) throws Exception {
        String text = new String(System.in.readAllBytes(), "UTF-8");
        PrintStream answers = System.out;
        System.setOut(System.err);
        boolean hasMany = FLAGS.contains("many");
        int status = 0;
        for (String one : hasMany ? text.split("\n\n") : new String[] {text}) {
            try {
                answers.write(new ChalkgridDriver().answerTo(one).getBytes("UTF-8"));
            } catch (InvocationTargetException thrown) {
                if (status == 0) {
                    printWithoutOurLines(thrown.getCause());
                }
                status = 1;
                answers.print("(crashed)\n");
            }
            answers.print(hasMany ? "\n" : "");
            answers.flush();
        }
        System.exit(status);
    }

    private static void printWithoutOurLines(Throwable thrown) {
        StackTraceElement[] calls = thrown.getStackTrace();
        String ours = ChalkgridDriver.class.getName().concat("|.*\\breflect\\..*");
        int count = calls.length;
        while (count > 0 && calls[count - 1].getClassName().matches(ours)) {
            --count;
        }
        thrown.setStackTrace(Arrays.copyOf(calls, count));
        thrown.printStackTrace();
    }

    /** The fields before the board are found from the start, and those after it from the end. */
    private String answerTo(String text) throws Exception {
        String[] fields = LAYOUT.split("\1");
        Object[] values = new Object[34];
        int first = 1;
        int last = fields.length - 1;
        int cut = text.endsWith(fields[last].substring(2)) ? fields[last].length() - 2 : 0;
        text = text.substring(fields[0].length(), text.length() - cut);
        for (; fields[first].charAt(1) != '#'; ++first) {
            int end = text.indexOf(fields[first].substring(2));
            take(values, fields[first], text.substring(0, end));
            text = text.substring(end + fields[first].length() - 2);
        }
        for (; last > first; --last) {
            int end = text.lastIndexOf(fields[last - 1].substring(2));
            take(values, fields[last], text.substring(end + fields[last - 1].length() - 2));
            text = text.substring(0, end);
        }
        int board = fields[first].charAt(0) - 'A';
        values[board] = rowsOf(text);
        call(Arrays.copyOf(values, Arrays.asList(values).indexOf(null)), board);
        return answer.append(written > 0 ? "\n" : "").toString();
    }

    private static void take(Object[] values, String field, String text) {
        char kind = field.charAt(1);
        if (field.charAt(0) != '-') {
            values[field.charAt(0) - 'A'] = kind == 't' ? (Object) text
                : kind == 'b' ? (Object) text.equals("true") : (Object) (Integer.parseInt(text) - (kind == 'p' ? 1 : 0));
        }
    }

    private static List<List<Object>> rowsOf(String text) {
        List<List<Object>> rows = new ArrayList<>();
        for (String line : text.split("\n", -1)) {
            List<Object> row = new ArrayList<>();
            for (int at = 0; at < line.length(); at += SEPARATOR.length()) {
                String cell = cellAt(line.concat(SEPARATOR), at);
                boolean isText = CELL.equals("char") || CELL.equals("rows");
                row.add(isText ? cell : (Object) (FLAGS.contains("indexed") ? PIECES.indexOf(cell) : Integer.parseInt(cell)));
                at += cell.length();
            }
            rows.add(row);
        }
        return rows;
    }

    private static String cellAt(String line, int at) {
        for (String piece : PIECES) {
            if (line.startsWith(piece, at) && line.startsWith(SEPARATOR, at + piece.length())) {
                return piece;
            }
        }
        return line.substring(at, SEPARATOR.isEmpty() ? at + 1 : line.indexOf(SEPARATOR, at));
    }

    private void call(Object[] values, int board) throws Exception {
        Class<?> owner = Class.forName(OWNER, false, ChalkgridDriver.class.getClassLoader());
        for (Method method : methodsOf(owner)) {
            if (!method.getName().equals(NAME) || method.getParameterCount() != values.length) {
                continue;
            }
            Object[] arguments = new Object[values.length];
            try {
                for (int i = 0; i < values.length; ++i) {
                    arguments[i] = converted(values[i], method.getGenericParameterTypes()[i]);
                }
            } catch (ClassCastException forAnotherOverload) {
                continue;
            }
            method.setAccessible(true);
            Object result = method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), arguments);
            put(RESULT.equals("in place") ? arguments[board] : result, 0);
            return;
        }
        throw new NoSuchMethodException(NAME);
    }

    /** Of several overloads, the public one with the usual types comes first. */
    private static List<Method> methodsOf(Class<?> owner) {
        List<Method> likely = new ArrayList<>();
        List<Method> others = new ArrayList<>();
        for (Class<?> type = owner; type != Object.class && type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                List<Class<?>> types = Arrays.asList(method.getParameterTypes());
                boolean isUsual = !types.contains(long[][].class) && !types.contains(char[].class);
                (isUsual && !Modifier.isPrivate(method.getModifiers()) ? likely : others).add(method);
            }
        }
        likely.addAll(others);
        return likely;
    }

    private static Object instanceOf(Class<?> owner) throws Exception {
        boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        Class<?> outer = owner.getEnclosingClass();
        Constructor<?> constructor = isInner ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(outer)) : constructor.newInstance();
    }

    private static Object converted(Object value, Type type) {
        if (type instanceof ParameterizedType) {
            List<Object> items = new ArrayList<>();
            for (Object item : (List<?>) value) {
                items.add(converted(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
            }
            return items;
        }
        Class<?> wanted = (Class<?>) type;
        if (wanted == char[].class && value instanceof String) {
            return ((String) value).toCharArray();
        }
        if (wanted.isArray()) {
            List<?> items = (List<?>) value;
            Object array = Array.newInstance(wanted.getComponentType(), items.size());
            for (int i = 0; i < items.size(); ++i) {
                Array.set(array, i, converted(items.get(i), wanted.getComponentType()));
            }
            return array;
        }
        if (wanted == String.class && value instanceof List) {
            StringBuilder row = new StringBuilder();
            for (Object cell : (List<?>) value) {
                row.append((String) cell);
            }
            return row.toString();
        }
        return wanted == String.class ? (String) value
            : wanted == char.class || wanted == Character.class ? (Object) ((String) value).charAt(0)
            : wanted == long.class || wanted == Long.class ? (Object) ((Integer) value).longValue()
            : wanted != boolean.class && wanted != Boolean.class ? (Object) (Integer) value
            : value instanceof Boolean ? value : (Object) ((Integer) value != 0);
    }

    private void endLine() {
        answer.append('\n');
        written = 0;
    }

    private void putText(String text) {
        if (written == 2 && RESULT.equals("cells")) {
            endLine();
        }
        answer.append(written++ == 0 ? "" : GIVES_BOARD ? SEPARATOR : " ").append(text);
    }

    private void putCell(Object cell) {
        boolean isTruth = cell instanceof Boolean;
        long number = isTruth ? ((Boolean) cell ? 1 : 0) : cell instanceof Number ? ((Number) cell).longValue() : -1;
        boolean isPiece = FLAGS.contains("indexed") && number >= 0 && number < PIECES.size()
            && (isTruth || CELL.equals("int") || RESULT.equals("in place"));
        putText(isPiece ? PIECES.get((int) number) : isTruth ? String.valueOf(number) : String.valueOf(cell));
    }

    private void put(Object value, int depth) throws IllegalAccessException {
        boolean isRow = GIVES_BOARD && depth == 1;
        if (value instanceof String && isRow && CELL.equals("char")) {
            value = ((String) value).toCharArray();
        }
        if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); ++i) {
                put(Array.get(value, i), depth + 1);
            }
        } else if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) {
                put(item, depth + 1);
            }
        } else if (GIVES_BOARD) {
            putCell(value);
        } else if (value instanceof java.util.Map.Entry) {
            put(Arrays.asList(((java.util.Map.Entry<?, ?>) value).getKey(), ((java.util.Map.Entry<?, ?>) value).getValue()), depth);
        } else if (RESULT.equals("cells") && value != null && !value.getClass().getName().startsWith("java.lang.")) {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (field.getType() == int.class && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    put(field.get(value), depth + 1);
                }
            }
        } else {
            putText(String.valueOf(value));
        }
        if (isRow) {
            endLine();
        }
    }
}
