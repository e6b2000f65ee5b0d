import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Runs the command in the arguments, which starts java, and prints its steps as ui/runner/program/recorder.h describes. */
public class ChalkgridRecorder {
    static final int MOST_STEPS = Integer.parseInt(System.getenv("CHALKGRID_STEPS"));
    static final int WIDTH = Integer.parseInt(System.getenv("CHALKGRID_WIDTH"));
    static final int HEIGHT = Integer.parseInt(System.getenv("CHALKGRID_HEIGHT"));
    static final int ROOMY = 20;
    static final int MOST_ITEMS = 1100;
    static final int MOST_DEPTH = 4;

    /** A call in progress: how many frames the thread had, and where it last stopped. */
    static class Call {
        int frames;
        Location last;
        boolean mayReturn;
    }

    final Map<String, Integer> fileOfClass = new HashMap<>();
    final Map<Long, String> unchanging = new HashMap<>();
    final Map<String, String> seen = new HashMap<>();
    final Deque<Call> calls = new ArrayDeque<>();
    final Set<Location> returning = new HashSet<>();
    MethodExitRequest exits;
    List<String> names = List.of();
    Reader output;
    Value raised;
    int steps;
    int room;

    public static void main(String[] arguments) throws Exception {
        System.exit(new ChalkgridRecorder().run(new ArrayList<>(List.of(arguments))));
    }

    int run(List<String> command) throws Exception {
        String[] files = System.getenv("CHALKGRID_FILES").split("\n", -1);
        for (int file = 0; file < files.length; file++) {
            for (String name : files[file].isEmpty() ? new String[0] : files[file].split(" ")) {
                fileOfClass.putIfAbsent(name, file);
            }
        }
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(each -> each.transport().name().equals("dt_socket")).findFirst().get();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        settings.get("port").setValue(System.getenv().getOrDefault("CHALKGRID_PORT", "0"));
        settings.get("timeout").setValue("20000");
        Process program;
        VirtualMachine machine;
        try {
            String port = connector.startListening(settings).replaceAll(".*:", "");
            command.add(1, "-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:" + port);
            File printed = new File(".output");
            program = new ProcessBuilder(command).inheritIO().redirectOutput(printed).start();
            output = new InputStreamReader(new FileInputStream(printed), StandardCharsets.UTF_8);
            machine = connector.accept(settings);
            connector.stopListening(settings);
        } catch (IOException failure) {
            System.out.println("{\"fault\":" + quoted(failure.toString()) + "}");
            return 0;
        }
        for (String name : fileOfClass.keySet()) {
            for (String pattern : List.of(name, name + "$*")) {
                ClassPrepareRequest request = machine.eventRequestManager().createClassPrepareRequest();
                request.addClassFilter(pattern);
                request.enable();
            }
        }
        try {
            if (!follow(machine)) {
                send("\"end\":\"limit\"");
                return 0;
            }
        } catch (VMDisconnectedException ended) {
            // As good as being told so.
        } catch (Exception failure) {
            // The program's own exceptions arrive as events, so this one is not the student's.
            System.out.println("{\"fault\":" + quoted(failure.toString()) + "}");
            return 0;
        }
        int status = program.waitFor();
        send("");
        return status;
    }

    /** False if it stopped at the limit. */
    boolean follow(VirtualMachine machine) throws Exception {
        EventRequestManager requests = machine.eventRequestManager();
        for (;;) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent) {
                    watch(((ClassPrepareEvent) event).referenceType(), requests);
                } else if (event instanceof BreakpointEvent && !step(((BreakpointEvent) event).thread())) {
                    return false;
                } else if (event instanceof MethodExitEvent) {
                    noteReturn((MethodExitEvent) event);
                } else if (event instanceof ExceptionEvent) {
                    noteRaised((ExceptionEvent) event);
                } else if (event instanceof VMDisconnectEvent) {
                    return true;
                }
            }
            // They slow all code down, so they are on only while a line that can return is running.
            boolean mayReturn = !calls.isEmpty() && calls.peek().mayReturn;
            if (exits != null && exits.isEnabled() != mayReturn) {
                exits.setEnabled(mayReturn);
            }
            events.resume();
        }
    }

    void watch(ReferenceType type, EventRequestManager requests) {
        if (requests.exceptionRequests().isEmpty()) {
            requests.createExceptionRequest(null, true, true).enable();
            exits = requests.createMethodExitRequest();
            List.of("java.*", "jdk.*", "sun.*", "Chalkgrid*").forEach(exits::addClassExclusionFilter);
            exits.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        }
        for (Method method : type.methods()) {
            boolean isDefaultConstructor = method.isConstructor() && method.bytecodes().length <= 5;
            boolean isCompilers = method.isSynthetic() && !method.name().startsWith("lambda");
            try {
                for (Location line : isDefaultConstructor || isCompilers ? List.<Location>of() : method.allLineLocations()) {
                    EventRequest request = requests.createBreakpointRequest(line);
                    request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
                    request.enable();
                }
                noteReturningLines(method);
            } catch (AbsentInformationException withoutLines) {
                // Then it has no step.
            }
        }
    }

    /** A byte that looks like a return instruction may be an operand, which only costs time. */
    void noteReturningLines(Method method) throws AbsentInformationException {
        byte[] code = method.bytecodes();
        Set<Integer> lines = new HashSet<>();
        for (int at = 0; at < code.length; at++) {
            if ((code[at] & 0xFF) >= 172 && (code[at] & 0xFF) <= 177) {
                lines.add(method.locationOfCodeIndex(at).lineNumber());
            }
        }
        method.allLineLocations().stream().filter(each -> lines.contains(each.lineNumber())).forEach(returning::add);
    }

    void noteReturn(MethodExitEvent event) throws Exception {
        if (!calls.isEmpty() && calls.peek().last.method().equals(event.method())) {
            calls.pop();
            room = MOST_ITEMS;
            Value result = event.returnValue();
            send("\"returns\":" + calls.size() + (result instanceof VoidValue ? "" : ",\"r\":" + encode(result, 0)));
        }
    }

    Integer fileOf(ReferenceType type) {
        return fileOfClass.get(type.name().replaceAll("\\$.*", ""));
    }

    /** Whether it has only gone further along the same line. */
    boolean enter(int frames, Location place) {
        while (!calls.isEmpty() && calls.peek().frames > frames) {
            calls.pop();
        }
        if (calls.isEmpty() || calls.peek().frames < frames) {
            calls.push(new Call());
        }
        Call call = calls.peek();
        Location last = call.last;
        call.frames = frames;
        call.last = place;
        call.mayReturn = returning.contains(place);
        return last != null && last.method().equals(place.method()) && last.lineNumber() == place.lineNumber()
            && last.codeIndex() < place.codeIndex();
    }

    boolean step(ThreadReference thread) throws Exception {
        StackFrame frame = thread.frame(0);
        if (!enter(thread.frameCount(), frame.location())) {
            if (steps++ == MOST_STEPS) {
                return false;
            }
            send(record(frame));
        }
        return true;
    }

    void noteRaised(ExceptionEvent event) throws Exception {
        if (event.exception().equals(raised)) {
            return;
        }
        raised = event.exception();
        List<StackFrame> frames = event.thread().frames();
        for (int i = 0; i < frames.size(); i++) {
            if (fileOf(frames.get(i).location().declaringType()) != null) {
                enter(frames.size() - i, frames.get(i).location());
                send(record(frames.get(i)) + ",\"raised\":true");
                return;
            }
        }
    }

    Map<String, Value> variablesOf(StackFrame frame) throws Exception {
        Map<String, Value> found = new LinkedHashMap<>();
        List<LocalVariable> locals = new ArrayList<>(frame.visibleVariables());
        Collections.sort(locals);
        Map<LocalVariable, Value> values = frame.getValues(locals);
        locals.forEach(local -> found.put(local.name(), values.get(local)));
        ReferenceType type = frame.location().declaringType();
        List<Field> fields = new ArrayList<>(type.visibleFields());
        fields.removeIf(field -> field.isSynthetic() || fileOf(field.declaringType()) == null);
        ObjectReference self = fields.stream().allMatch(Field::isStatic) ? null : frame.thisObject();
        fields.removeIf(field -> self == null && !field.isStatic());
        Map<Field, Value> members = fields.isEmpty() ? Map.of() : self == null ? type.getValues(fields) : self.getValues(fields);
        fields.forEach(field -> found.put((found.containsKey(field.name()) ? "this." : "") + field.name(), members.get(field)));
        return found;
    }

    String record(StackFrame frame) throws Exception {
        Location place = frame.location();
        StringJoiner changed = new StringJoiner(",", "{", "}");
        Map<String, Value> variables = variablesOf(frame);
        variables.forEach((name, value) -> {
            room = MOST_ITEMS;
            String encoded = encode(value, 0);
            if (!encoded.equals(seen.put(name, encoded))) {
                changed.add(quoted(name) + ":" + encoded);
            }
        });
        String function = place.method().name().startsWith("<") ? plainName(place.declaringType())
            : place.method().name().replaceAll("\\$.*", "");
        String record = "\"f\":" + fileOf(place.declaringType()) + ",\"l\":" + place.lineNumber() + ",\"n\":"
            + quoted(function) + ",\"d\":" + (calls.size() - 1) + ",\"v\":" + changed;
        if (!names.equals(new ArrayList<>(variables.keySet()))) {
            names = new ArrayList<>(variables.keySet());
            record += ",\"u\":" + quoted(names);
        }
        return record;
    }

    void send(String members) throws IOException {
        StringBuilder printed = new StringBuilder();
        char[] piece = new char[4096];
        for (int count; output.ready() && (count = output.read(piece)) > 0;) {
            printed.append(piece, 0, count);
        }
        System.out.println("{\"o\":" + quoted(printed.toString()) + (members.isEmpty() ? "" : ",") + members + "}");
    }

    static String plainName(Type type) {
        return type.name().replaceAll(".*[.$]", "");
    }

    static String quoted(List<String> texts) {
        StringJoiner list = new StringJoiner(",", "[", "]");
        texts.forEach(text -> list.add(quoted(text)));
        return list.toString();
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter < 127 && letter != '"' && letter != '\\';
            json.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return json.append('"').toString();
    }

    static Value field(Value object, String name) {
        Field field = object == null ? null : ((ObjectReference) object).referenceType().fieldByName(name);
        return field == null ? null : ((ObjectReference) object).getValue(field);
    }

    static int number(Value object, String name) {
        return ((PrimitiveValue) field(object, name)).intValue();
    }

    static List<Value> elements(Value array, int most) {
        int count = array == null ? 0 : Math.min(Math.min(most, MOST_ITEMS + 1), ((ArrayReference) array).length());
        return count == 0 ? List.of() : ((ArrayReference) array).getValues(0, count);
    }

    /** The entries of a HashMap or a TreeMap, or of one that is linked. */
    static List<Value> entries(Value map) {
        List<Value> found = new ArrayList<>();
        if (field(map, "head") != null) {
            addChain(field(map, "head"), "after", found);
        } else {
            elements(field(map, "table"), MOST_ITEMS).forEach(bucket -> addChain(bucket, "next", found));
            addTree(field(map, "root"), found);
        }
        return found;
    }

    static void addChain(Value node, String link, List<Value> found) {
        for (; node != null && found.size() <= MOST_ITEMS; node = field(node, link)) {
            found.add(node);
        }
    }

    static void addTree(Value node, List<Value> found) {
        if (node != null && found.size() <= MOST_ITEMS) {
            addTree(field(node, "left"), found);
            found.add(node);
            addTree(field(node, "right"), found);
        }
    }

    static List<Value> each(List<Value> nodes, String name) {
        List<Value> values = new ArrayList<>();
        nodes.forEach(node -> values.add(field(node, name)));
        return values;
    }

    /** Null for what is no collection. Only fields are read: no method is called. */
    static List<Value> itemsOf(ObjectReference object) {
        List<Value> nodes = new ArrayList<>();
        switch (object.referenceType().name().replace("java.util.", "")) {
        case "ArrayList": return elements(field(object, "elementData"), number(object, "size"));
        case "Stack": case "Vector": return elements(field(object, "elementData"), number(object, "elementCount"));
        case "PriorityQueue": return elements(field(object, "queue"), number(object, "size"));
        case "Arrays$ArrayList": return elements(field(object, "a"), MOST_ITEMS);
        case "ImmutableCollections$ListN": return elements(field(object, "elements"), MOST_ITEMS);
        case "HashSet": case "LinkedHashSet": return each(entries(field(object, "map")), "key");
        case "TreeSet": return each(entries(field(object, "m")), "key");
        case "LinkedList":
            addChain(field(object, "first"), "next", nodes);
            return each(nodes, "item");
        case "ArrayDeque":
            nodes.addAll(elements(field(object, "elements"), MOST_ITEMS));
            Collections.rotate(nodes, -number(object, "head"));
            nodes.removeIf(Objects::isNull);
            return nodes;
        default: return object instanceof ArrayReference ? elements(object, MOST_ITEMS + 1) : null;
        }
    }

    /** The member "v" of a list or a record, and "cut". */
    String encodeItems(List<Value> items, int depth) {
        StringJoiner list = new StringJoiner(",", "\"v\":[", "]");
        int shown = 0;
        for (; shown < items.size() && room-- > 0 && depth < MOST_DEPTH; shown++) {
            list.add(encode(items.get(shown), depth + 1));
        }
        return list + (shown < items.size() ? ",\"cut\":true" : "");
    }

    String encode(Value value, int depth) {
        if (value instanceof CharValue) {
            return "{\"c\":" + (int) ((CharValue) value).value() + "}";
        }
        if (value instanceof IntegerValue || value instanceof ShortValue || value instanceof ByteValue
                || (value instanceof LongValue && Math.abs((double) ((LongValue) value).value()) < 1e15)) {
            return value.toString();
        }
        if (value instanceof BooleanValue) {
            return "{\"o\":\"" + value + "\",\"n\":" + ((BooleanValue) value).intValue() + "}";
        }
        if (!(value instanceof ObjectReference)) {
            return "{\"o\":" + quoted(String.valueOf(value)) + "}";
        }
        ObjectReference object = (ObjectReference) value;
        if (!unchanging.containsKey(object.uniqueID())) {
            String encoded = encodeUnchanging(object);
            if (encoded == null) {
                return encodeObject(object, depth);
            }
            unchanging.put(object.uniqueID(), encoded);
        }
        return unchanging.get(object.uniqueID());
    }

    /** Null for what may change. */
    String encodeUnchanging(ObjectReference object) {
        if (object instanceof StringReference) {
            String text = ((StringReference) object).value();
            return text.length() <= MOST_ITEMS ? quoted(text) : "{\"cut\":true,\"s\":" + quoted(text.substring(0, MOST_ITEMS)) + "}";
        }
        ReferenceType type = object.referenceType();
        if (type instanceof ClassType && ((ClassType) type).isEnum()) {
            return "{\"o\":" + encode(field(object, "name"), 0) + "}";
        }
        boolean isBox = type.name().matches("java\\.lang\\.(Integer|Long|Short|Byte|Character|Boolean|Double|Float)");
        return isBox ? encode(field(object, "value"), 0) : null;
    }

    static boolean isRoomy(ArrayReference rows) {
        Value first = rows.getValue(0);
        return first == null || ((ArrayReference) first).length() > ROOMY;
    }

    String encodeObject(ObjectReference object, int depth) {
        ReferenceType type = object.referenceType();
        // Of an array that was made for the largest board, only this one and its border are read.
        int length = object instanceof ArrayReference ? ((ArrayReference) object).length() : 0;
        int most = length <= ROOMY ? length : type.name().endsWith("[][]") && isRoomy((ArrayReference) object) ? HEIGHT + 2
            : depth == 1 ? WIDTH + 2 : length;
        if (most < length) {
            return "{\"i\":" + object.uniqueID() + ",\"n\":" + length + ",\"cut\":true,"
                + encodeItems(elements(object, most), depth) + "}";
        }
        List<Value> items = itemsOf(object);
        if (items != null) {
            return "{\"i\":" + object.uniqueID() + ",\"n\":" + length + "," + encodeItems(items, depth) + "}";
        }
        if (type.name().matches("java\\.util\\.(Linked)?(Hash|Tree)Map")) {
            List<Value> entries = entries(object);
            String keys = encodeItems(each(entries, "key"), depth).replaceFirst("v", "k").replace(",\"cut\":true", "");
            return "{\"t\":\"{}\"," + keys + "," + encodeItems(each(entries, "value"), depth) + "}";
        }
        if (type.name().matches("java\\.lang\\.StringBu(ilder|ffer)") && number(object, "coder") == 0) {
            StringBuilder text = new StringBuilder();
            elements(field(object, "value"), number(object, "count"))
                .forEach(letter -> text.append((char) (((ByteValue) letter).value() & 0xFF)));
            return quoted(text.toString());
        }
        if (fileOf(type) == null && !type.name().equals("java.awt.Point")) {
            return "{\"o\":" + quoted(plainName(type)) + "}";
        }
        List<Field> fields = new ArrayList<>(type.visibleFields());
        fields.removeIf(field -> field.isStatic() || field.isSynthetic());
        Map<Field, Value> members = object.getValues(fields);
        List<String> keys = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        for (Field field : fields) {
            keys.add(field.name());
            values.add(members.get(field));
        }
        return "{\"t\":" + quoted(plainName(type) + "()") + ",\"m\":" + quoted(keys) + "," + encodeItems(values, depth) + "}";
    }
}
