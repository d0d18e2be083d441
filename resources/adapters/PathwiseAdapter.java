import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.stream.Collectors;

/**
 * Serves a Java class to Pathwise: {@code java -ea PathwiseAdapter CLASS [GENERATORS_CLASS]}.
 * Speaks version 1 of the adapter protocol on standard input and output. Needs only the standard library.
 */
public final class PathwiseAdapter {
    private static final Map<String, Object> DONE = Map.of("reply", "done");

    private final Class<?> kind;
    private final Map<String, Object> constructors = new TreeMap<>();
    private final Map<String, Method> methods = new TreeMap<>();
    private final Map<Class<?>, Method> generators = new HashMap<>();
    private final Map<Object, Object> instances = new ConcurrentHashMap<>();

    private PathwiseAdapter(String[] arguments) throws ClassNotFoundException {
        kind = Class.forName(arguments[0]);
        if (!Modifier.isPublic(kind.getModifiers()))
            throw new IllegalArgumentException(arguments[0] + " is not public");
        if (Modifier.isAbstract(kind.getModifiers()) && !kind.isEnum())
            throw new IllegalArgumentException(arguments[0] + " is abstract");
        for (Constructor<?> constructor : kind.getConstructors())
            constructors.put(idOf(constructor), constructor);
        for (Object constant : kind.isEnum() ? kind.getEnumConstants() : new Object[0])
            constructors.put(((Enum<?>) constant).name(), constant);
        Set<String> ofObject = Arrays.stream(Object.class.getDeclaredMethods()).map(PathwiseAdapter::idOf).collect(Collectors.toSet());
        for (Method method : kind.getMethods()) {
            if (ofObject.contains(idOf(method)) || method.getName().startsWith("_") || method.getDeclaringClass() == Enum.class)
                continue;
            if (!Modifier.isStatic(method.getModifiers())) {
                // A public class inherits from a package-private one only through bridges.
                if (!method.isBridge() || Arrays.stream(kind.getMethods()).noneMatch(other -> !other.isBridge()
                        && other.getName().equals(method.getName()) && other.getParameterCount() == method.getParameterCount()))
                    methods.put(idOf(method), method);
            } else if (kind.isAssignableFrom(method.getReturnType()) && !kind.isEnum()) {
                constructors.put(idOf(method), method);
            }
        }
        for (Method method : arguments.length > 1 ? Class.forName(arguments[1]).getMethods() : new Method[0]) {
            if (Modifier.isStatic(method.getModifiers()) && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int.class}))
                generators.put(method.getReturnType(), method);
        }
    }

    public static void main(String[] arguments) throws IOException {
        // The protocol keeps the streams to itself, out of reach of what the system reads and prints.
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        // The signal that ends a hang prints the stack, from which Pathwise takes the place.
        Thread serving = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            for (StackTraceElement frame : serving.getStackTrace())
                System.err.println("\tat " + frame);
        }));

        PathwiseAdapter adapter;
        try {
            adapter = new PathwiseAdapter(arguments);
        } catch (ClassNotFoundException | LinkageError | IllegalArgumentException error) {
            String message = error instanceof ClassNotFoundException ? error.getMessage() + " is not on the class path"
                : error instanceof LinkageError ? error.toString() : error.getMessage();
            replies.println(Json.write(Map.of("reply", "error", "message", message)));
            return;
        }
        Chain chain = adapter.new Chain();
        for (String line; (line = requests.readLine()) != null;) {
            // The first line break ends whatever native code may have left on the stream.
            replies.print("\n" + Json.write(chain.next((Map<?, ?>) new Json(line).read())) + "\n");
            replies.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    /** Answers requests in order, skipping those that are chained to one that failed. */
    private final class Chain {
        private boolean failed;

        Map<String, Object> next(Map<?, ?> request) {
            Map<String, Object> reply = failed && request.containsKey("chained") ? Map.of("reply", "skipped") : answer(request);
            failed = !reply.get("reply").equals("done") || request.get("op").equals("check") && reply.containsKey("value");
            return reply;
        }
    }

    private Map<String, Object> answer(Map<?, ?> request) {
        Object instance = request.get("instance");
        List<?> arguments = request.containsKey("args") ? (List<?>) request.get("args") : List.of();
        try {
            switch ((String) request.get("op")) {
            case "describe":
                return Map.of("reply", "done", "protocol", 1, "class", kind.getSimpleName(),
                    "constructors", describe(constructors), "methods", describe(methods));
            case "create":
                Object maker = constructors.get(request.get("name"));
                instances.put(instance, maker instanceof Executable ? invoke((Executable) maker, null, arguments) : maker);
                return DONE;
            case "call":
                return done(invoke(methods.get(request.get("name")), instances.get(instance), arguments));
            case "check":
                return Boolean.FALSE.equals(invoke(methods.get(request.get("name")), instances.get(instance), arguments)) ? done(false) : DONE;
            case "observe":
                Object subject = instances.get(instance);
                return done(methods.containsKey("observe()") ? methods.get("observe()").invoke(subject) : subject);
            case "dispose":
                Object finished = instances.remove(instance);
                if (finished != null && methods.containsKey("dispose()"))
                    methods.get("dispose()").invoke(finished);
                return DONE;
            case "together":
                return Map.of("reply", "done", "value", together((List<?>) request.get("scripts")));
            default:
                return Map.of("reply", "error", "message", "unknown operation " + request.get("op"));
            }
        } catch (InvocationTargetException error) {
            return raised(error.getCause());
        } catch (ReflectiveOperationException | IllegalArgumentException | InterruptedException error) {
            return Map.of("reply", "error", "message", request.get("name") + " cannot be called with " + arguments + ": " + error);
        } catch (RuntimeException error) {
            return raised(error);
        }
    }

    private List<List<Object>> together(List<?> scripts) throws InterruptedException {
        List<List<Object>> results = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();
        Phaser start = new Phaser(scripts.size());
        for (Object script : scripts) {
            List<Object> replies = new ArrayList<>();
            results.add(replies);
            threads.add(new Thread(() -> {
                Chain chain = new Chain();
                start.arriveAndAwaitAdvance();
                for (Object request : (List<?>) script)
                    replies.add(chain.next((Map<?, ?>) request));
            }));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads)
            thread.join();
        return results;
    }

    private static Map<String, Object> done(Object value) throws IllegalAccessException {
        return value == null ? DONE : Map.of("reply", "done", "value", plain(value, 0));
    }

    private static Map<String, Object> raised(Throwable error) {
        // The JDK's own frames belong to a named module.
        String location = Arrays.stream(error.getStackTrace())
            .filter(frame -> frame.getModuleName() == null && !frame.getClassName().startsWith("PathwiseAdapter") && frame.getLineNumber() > 0)
            .findFirst().map(frame -> frame.getFileName() + ":" + frame.getLineNumber()).orElse("");
        return Map.of("reply", "raised", "type", error.getClass().getSimpleName(),
            "message", error.getMessage() == null ? "" : error.getMessage(), "location", location);
    }

    private static String nameOf(Executable callable) {
        return callable instanceof Method ? callable.getName() : callable.getDeclaringClass().getSimpleName();
    }

    private static String idOf(Executable callable) {
        return Arrays.stream(callable.getParameterTypes()).map(Class::getTypeName).collect(Collectors.joining(",", nameOf(callable) + "(", ")"));
    }

    private static String typeOf(Class<?> type) {
        if (List.of(int.class, long.class, short.class, byte.class, Integer.class, Long.class, Short.class, Byte.class).contains(type))
            return "int";
        if (List.of(double.class, float.class, Double.class, Float.class).contains(type))
            return "float";
        if (type == boolean.class || type == Boolean.class)
            return "bool";
        if (List.of(String.class, CharSequence.class, char.class, Character.class).contains(type))
            return "text";
        if (List.of(List.class, Collection.class, Iterable.class).contains(type))
            return "list";
        return type == Map.class ? "map" : type == Object.class || type == Comparable.class ? "any" : type.getTypeName();
    }

    private List<Object> describe(Map<String, ?> callables) {
        List<Object> described = new ArrayList<>();
        callables.forEach((id, each) -> {
            if (!(each instanceof Executable)) {
                described.add(Map.of("name", id, "parameters", List.of()));
                return;
            }
            Executable callable = (Executable) each;
            List<Object> parameters = new ArrayList<>();
            for (Parameter parameter : callable.getParameters()) {
                Class<?> type = parameter.getType();
                String generator = generators.containsKey(type) ? generators.get(type).getName() : type.isEnum() ? type.getSimpleName() : "";
                parameters.add(Map.of("name", parameter.getName(), "type", typeOf(type), "generator", generator));
            }
            described.add(Map.of("id", id, "name", nameOf(callable), "parameters", parameters,
                "location", SourceLines.of(callable), "factory", Modifier.isStatic(callable.getModifiers())));
        });
        return described;
    }

    private Object invoke(Executable callable, Object subject, List<?> arguments) throws ReflectiveOperationException {
        Class<?>[] types = callable.getParameterTypes();
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; ++index)
            values[index] = convert(arguments.get(index), types[index]);
        callable.trySetAccessible();
        return callable instanceof Method ? ((Method) callable).invoke(subject, values) : ((Constructor<?>) callable).newInstance(values);
    }

    private Object convert(Object value, Class<?> type) throws ReflectiveOperationException {
        if (value instanceof Map && type != Map.class && ((Map<?, ?>) value).get("generate") instanceof Integer) {
            int index = (Integer) ((Map<?, ?>) value).get("generate");
            return generators.containsKey(type) ? generators.get(type).invoke(null, index)
                : type.getEnumConstants()[index % type.getEnumConstants().length];
        }
        if (value == null)
            return null;
        String text = value.toString();
        if (type.isEnum())
            return type.getField(text).get(null);
        switch (type.getSimpleName().toLowerCase(java.util.Locale.ROOT)) {
        case "int": case "integer": return new BigDecimal(text).intValue();
        case "long": return new BigDecimal(text).longValue();
        case "short": return new BigDecimal(text).shortValue();
        case "byte": return new BigDecimal(text).byteValue();
        case "double": return Double.valueOf(text);
        case "float": return Float.valueOf(text);
        case "boolean": return Boolean.valueOf(text);
        case "char": case "character": return text.isEmpty() ? '\0' : text.charAt(0);
        case "string": case "charsequence": return text;
        default: return value;
        }
    }

    /** The value as JSON that is equal for equal values: no addresses, and sets in order. */
    private static Object plain(Object value, int depth) throws IllegalAccessException {
        if (value == null || value instanceof Boolean || value instanceof String)
            return value;
        if (value instanceof Number)
            return Math.abs(((Number) value).doubleValue()) < 0x1p53 ? value : value.toString();
        if (value instanceof Enum || depth >= 12)
            return value instanceof Enum ? ((Enum<?>) value).name() : "…";
        Map<String, Object> fields = new TreeMap<>();
        List<Object> items = new ArrayList<>();
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet())
                fields.put(String.valueOf(entry.getKey()), plain(entry.getValue(), depth + 1));
            return fields;
        }
        if (value instanceof Collection || value.getClass().isArray()) {
            Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            for (int index = 0; index < Array.getLength(array); ++index)
                items.add(plain(Array.get(array, index), depth + 1));
            if (value instanceof Set)
                items.sort(Comparator.comparing(Json::write));
            return items;
        }
        for (Class<?> owner = value.getClass(); !owner.getModule().isNamed(); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible())
                    fields.put(field.getName(), plain(field.get(value), depth + 1));
            }
        }
        return fields.isEmpty() ? value.toString().replaceAll("(\\$\\$Lambda.*)?@[0-9a-f]+$", "") : fields;
    }

    /** Reflection does not tell where a method is, but its class file does (JVM specification, chapter 4). */
    private static final class SourceLines {
        static String of(Executable callable) {
            Class<?> owner = callable.getDeclaringClass();
            if (owner.getModule().isNamed())
                return "";
            String wanted = (callable instanceof Method ? callable.getName() : "<init>") + Arrays.stream(callable.getParameterTypes())
                .map(Class::descriptorString).collect(Collectors.joining("", "(", ")"));
            try (InputStream bytes = owner.getResourceAsStream("/" + owner.getName().replace('.', '/') + ".class")) {
                return bytes == null ? "" : owner.getNestHost().getSimpleName() + ".java" + lineOf(new DataInputStream(bytes), wanted);
            } catch (IOException error) {
                return "";
            }
        }

        private static String lineOf(DataInputStream in, String wanted) throws IOException {
            in.readLong();
            String[] texts = new String[in.readUnsignedShort()];
            int[] constantSizes = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
            for (int index = 1; index < texts.length; ++index) {
                int tag = in.readUnsignedByte();
                texts[index] = tag == 1 ? in.readUTF() : null;
                in.readNBytes(constantSizes[tag]);
                index += constantSizes[tag] / 8; // Longs and doubles take two places.
            }
            in.readNBytes(6);
            in.readNBytes(2 * in.readUnsignedShort());
            for (int fieldsThenMethods = 0; fieldsThenMethods < 2; ++fieldsThenMethods) {
                for (int members = in.readUnsignedShort(); members > 0; --members) {
                    in.readShort();
                    if ((texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()]).startsWith(wanted))
                        return firstLine(in, texts);
                    findAttribute(in, texts, "");
                }
            }
            return "";
        }

        private static String firstLine(DataInputStream in, String[] texts) throws IOException {
            if (!findAttribute(in, texts, "Code"))
                return "";
            in.readInt();
            in.readNBytes(in.readInt());
            in.readNBytes(8 * in.readUnsignedShort());
            if (!findAttribute(in, texts, "LineNumberTable"))
                return "";
            in.readInt();
            return ":" + in.readUnsignedShort();
        }

        private static boolean findAttribute(DataInputStream in, String[] texts, String name) throws IOException {
            for (int attributes = in.readUnsignedShort(); attributes > 0; --attributes) {
                boolean found = texts[in.readUnsignedShort()].equals(name);
                int length = in.readInt();
                if (found)
                    return true;
                in.readNBytes(length);
            }
            return false;
        }
    }

    /** The standard library has no JSON. This reads only what Pathwise writes, which has no white space. */
    private static final class Json {
        private final String text;
        private int at;

        Json(String text) {
            this.text = text;
        }

        Object read() {
            char first = text.charAt(at++);
            if (first == '"')
                return readText();
            if (first == '[' || first == '{') {
                List<Object> items = new ArrayList<>();
                while ("]}".indexOf(text.charAt(at)) < 0) {
                    at += items.isEmpty() ? 0 : 1;
                    items.add(read());
                }
                ++at;
                Map<Object, Object> map = new LinkedHashMap<>();
                for (int index = 0; first == '{' && index < items.size(); index += 2)
                    map.put(items.get(index), items.get(index + 1));
                return first == '{' ? map : items;
            }
            int start = at - 1;
            while (",]}".indexOf(text.charAt(at)) < 0)
                ++at;
            String word = text.substring(start, at);
            if (Character.isLetter(first))
                return word.equals("null") ? null : Boolean.valueOf(word);
            if (!word.matches("-?\\d{1,18}"))
                return Double.valueOf(word);
            long number = Long.parseLong(word);
            return number == (int) number ? (Object) (int) number : (Object) number;
        }

        private String readText() {
            StringBuilder result = new StringBuilder();
            for (char letter; (letter = text.charAt(at++)) != '"'; result.append(letter)) {
                if (letter != '\\')
                    continue;
                letter = text.charAt(at++);
                if (letter == 'u')
                    letter = (char) Integer.parseInt(text.substring(at, at += 4), 16);
                else if ("bfnrt".indexOf(letter) >= 0)
                    letter = "\b\f\n\r\t".charAt("bfnrt".indexOf(letter));
            }
            return result.toString();
        }

        static String write(Object value) {
            if (value instanceof Map) {
                return ((Map<?, ?>) value).entrySet().stream().map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
            }
            if (value instanceof List)
                return ((List<?>) value).stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
            if (!(value instanceof String))
                return String.valueOf(value);
            StringBuilder result = new StringBuilder("\"");
            for (char letter : ((String) value).toCharArray()) {
                if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\')
                    result.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
                else
                    result.append(letter);
            }
            return result.append('"').toString();
        }
    }
}
