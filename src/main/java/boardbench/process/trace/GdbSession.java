package boardbench.process.trace;

import boardbench.process.ProcessResult;
import boardbench.process.build.DebugBuild;
import boardbench.process.trace.GdbBreakpoints.Position;
import boardbench.process.trace.GdbValueReader.Located;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the stops of a program that runs under gdb into events. It keeps the call stack itself, from frame addresses. */
final class GdbSession {
    private static final int MAX_OUTPUT_BYTES = 2 << 20;
    private static final List<String> INSPECT = List.of("-data-evaluate-expression $fp", "-stack-list-variables 2");
    private static final Pattern ASSIGNMENT = Pattern.compile("(?<![=!<>])=(?!=)|\\+\\+|--|>>|<<=");
    private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\(");
    private static final Pattern SIMPLE_VALUE =
            Pattern.compile("(?:@0x\\w+: )?(?:-?\\d+ ('.*')|(-?\\d[\\d.e+-]*|[A-Za-z_][\\w:]*))");
    private static final Set<String> UNINITIALISED = Set.of("-16843010", "-72340172838076674");

    private final GdbConnection gdb;
    private final List<DebugBuild.Source> sources;
    private final InputStream output;
    private final GdbBreakpoints breakpoints;
    private final GdbValueReader reader;
    private final List<Located> globals = new ArrayList<>();
    private final List<Frame> stack = new ArrayList<>();
    private final Map<String, List<MemoryLayout>> layoutsOfTypes = new HashMap<>();
    private final Map<String, Integer> declarationLines = new HashMap<>();

    /** What can stand before a parenthesis without changing memory unseen. The program's own functions are added. */
    private final Set<String> harmlessCalls =
            new HashSet<>(Set.of("if", "while", "switch", "return", "printf", "puts", "putchar", "abs"));

    private boolean isMemoryStale = true;

    /** An active call. */
    private static final class Frame {
        final long address;
        final int firstLine;
        final Map<String, Located> located = new LinkedHashMap<>();
        Position position;
        int furthestLineRun;

        Frame(long address, int firstLine, Position position) {
            this.address = address;
            this.firstLine = firstLine;
            this.position = position;
        }
    }

    GdbSession(GdbConnection gdb, List<DebugBuild.Source> sources, int window, InputStream output) throws IOException {
        this.gdb = gdb;
        this.sources = sources;
        this.output = output;
        breakpoints = new GdbBreakpoints(gdb, sources);
        reader = new GdbValueReader(gdb, window);
        for (MiValue file :
                gdb.ask("-symbol-info-variables").get("symbols").get("debug").children()) {
            if (fileIndex(file.text("filename")) >= 0) {
                for (MiValue symbol : file.get("symbols").children()) {
                    globals.add(locate(symbol.text("name"), symbol.text("type")));
                }
            }
        }
    }

    private int fileIndex(String name) {
        return sources.stream()
                .map(source -> source.copy().toString().replace('\\', '/'))
                .toList()
                .indexOf(name.replace('\\', '/'));
    }

    /** Follows the program from its first stop, which is in {@code main}. */
    void follow(MiValue firstStop, Tracer.Listener listener) throws IOException {
        MiValue stop = firstStop;
        List<MiValue> answers = gdb.ask(INSPECT);
        while (stop.text("reason").equals("breakpoint-hit")) {
            long address = GdbConnection.number(stop.get("frame").text("addr"));
            Optional<Position> position = breakpoints.positionAt(address);
            if (position.isPresent() && !breakpoints.skipsPrologue(address)) {
                boolean isCall =
                        enter(address, GdbConnection.number(answers.get(0).text("value")), position.get());
                if (!listener.accept(event(
                        isCall, stop.get("frame").text("func"), answers.get(1).get("variables")))) {
                    return;
                }
            }
            answers = gdb.ask(
                    Stream.concat(Stream.of("-exec-continue"), INSPECT.stream()).toList());
            stop = answers.remove(0);
        }
        if (stop.text("reason").startsWith("exited")) {
            listener.accept(new TraceEvent(TraceEvent.Kind.EXIT, 0, 0, 0, "", List.of(), List.of(), newOutput()));
        } else if (!stop.isError()) {
            int file = fileIndex(stop.get("frame").text("file"));
            int line =
                    file < 0 ? 0 : (int) GdbConnection.number(stop.get("frame").text("line"));
            reader.refresh();
            listener.accept(new TraceEvent(
                    TraceEvent.Kind.CRASH,
                    Math.max(0, file),
                    line,
                    stack.size(),
                    stop.text("signal-name"),
                    List.of(),
                    rows(),
                    newOutput()));
        }
    }

    /** Updates the stack, which grows towards lower addresses, and returns whether a call has begun. */
    private boolean enter(long address, long frameAddress, Position position) {
        long lowestKept = breakpoints.startsCall(address) ? frameAddress + 1 : frameAddress;
        while (!stack.isEmpty()) {
            Frame top = top();
            isMemoryStale |= mayWrite(top.position);
            top.furthestLineRun = Math.max(top.furthestLineRun, progress(top.position));
            if (top.address >= lowestKept) {
                break;
            }
            stack.remove(stack.size() - 1);
        }
        boolean isCall = stack.isEmpty() || top().address != frameAddress;
        if (isCall) {
            stack.add(new Frame(frameAddress, breakpoints.firstLineOfFunction(address), position));
        }
        top().position = position;
        return isCall;
    }

    private Frame top() {
        return stack.get(stack.size() - 1);
    }

    private String text(Position position) {
        List<String> lines = sources.get(position.file()).lines();
        return position.line() <= lines.size() ? lines.get(position.line() - 1) : "";
    }

    /** How far a line is into its function. The compiler puts some of a prologue on the line of the closing brace. */
    private int progress(Position position) {
        return text(position).strip().equals("}") ? 0 : position.line();
    }

    /** Reading memory takes most of the time, so it is skipped after a line that only compares, prints or calls. */
    private boolean mayWrite(Position position) {
        String text = text(position);
        return ASSIGNMENT.matcher(text).find()
                || CALL.matcher(text).results().anyMatch(call -> !harmlessCalls.contains(call.group(1)));
    }

    private TraceEvent event(boolean isCall, String qualifiedName, MiValue locals) throws IOException {
        String function = qualifiedName.replaceFirst("^.*::(?=[^:]+$)", "");
        harmlessCalls.add(function);
        Frame frame = top();
        Map<String, TraceEvent.Variable> variables = new LinkedHashMap<>();
        List<Located> inMemory = new ArrayList<>();
        for (MiValue local : locals.children()) {
            String name = local.text("name");
            boolean isArgument = !local.text("arg").isEmpty();
            if (name.startsWith("__") || name.equals("argv") || !(isArgument || isDeclared(name, frame))) {
                continue;
            }
            Matcher simple = SIMPLE_VALUE.matcher(local.text("value"));
            if (simple.matches()) {
                String value = Objects.requireNonNullElse(simple.group(1), simple.group(2));
                variables.putIfAbsent(
                        name, new TraceEvent.Variable(name, UNINITIALISED.contains(value) ? "?" : value, isArgument));
            } else if (inMemory.stream().noneMatch(inner -> inner.name().equals(name))) {
                if (!frame.located.containsKey(name)) {
                    frame.located.put(name, locate(name, local.text("type")));
                    isMemoryStale = true;
                }
                inMemory.add(frame.located.get(name));
            }
        }
        frame.located.values().retainAll(inMemory);
        List<TraceEvent.Row> rows = List.of();
        if (isMemoryStale) {
            reader.refresh();
            rows = rows();
            isMemoryStale = false;
        }
        inMemory.addAll(globals);
        for (Located variable : inMemory) {
            reader.values(variable).forEach(value -> variables.putIfAbsent(value.name(), value));
        }
        return new TraceEvent(
                isCall ? TraceEvent.Kind.CALL : TraceEvent.Kind.LINE,
                frame.position.file(),
                frame.position.line(),
                stack.size(),
                function,
                List.copyOf(variables.values()),
                rows,
                newOutput());
    }

    /** gdb lists a variable from the start of its block, but it holds rubbish until the first line that names it has run. */
    private boolean isDeclared(String name, Frame frame) {
        List<String> lines = sources.get(frame.position.file()).lines();
        int declared =
                declarationLines.computeIfAbsent(frame.position.file() + " " + frame.firstLine + " " + name, key -> {
                    Pattern word = Pattern.compile("\\b" + Pattern.quote(name) + "\\b");
                    return IntStream.rangeClosed(Math.max(1, frame.firstLine), lines.size())
                            .filter(line -> word.matcher(lines.get(line - 1)).find())
                            .findFirst()
                            .orElse(0);
                });
        return progress(frame.position) > declared || frame.furthestLineRun > declared;
    }

    /** The layout of an array of variable length holds for one call only. */
    private Located locate(String name, String type) throws IOException {
        List<MemoryLayout> layouts = type.contains("[") ? null : layoutsOfTypes.get(type);
        if (layouts == null) {
            layouts = new GdbTypeReader(gdb).layouts(name);
            layoutsOfTypes.put(type, layouts);
        }
        return new Located(name, layouts.isEmpty() ? 0 : gdb.evaluate("(void *) &" + name), layouts);
    }

    private List<TraceEvent.Row> rows() throws IOException {
        return reader.rows(
                Stream.concat(globals.stream(), stack.stream().flatMap(frame -> frame.located.values().stream()))
                        .toList());
    }

    private String newOutput() throws IOException {
        return ProcessResult.decodeOutput(output.readNBytes(MAX_OUTPUT_BYTES));
    }
}
