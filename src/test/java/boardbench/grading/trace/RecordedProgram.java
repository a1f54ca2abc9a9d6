package boardbench.grading.trace;

import boardbench.process.trace.TraceEvent;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import boardbench.puzzle.grading.Grader;
import boardbench.puzzle.trace.FaultFinder;
import boardbench.puzzle.trace.ProgramRun;
import boardbench.puzzle.trace.ProgramText;
import boardbench.puzzle.trace.ProgramTrace;
import boardbench.puzzle.trace.TracedBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes a trace from events that a test writes down, in place of a debugger. */
public final class RecordedProgram {
    private final RunRecorder recorder;
    private final List<TraceEvent.Row> rows = new ArrayList<>();
    private final StringBuilder printed = new StringBuilder();
    private int depth;
    private boolean hasRoom = true;

    public RecordedProgram(String name, String source) {
        recorder = new RunRecorder(
                new ProgramText(
                        List.of(new ProgramText.SourceFile(name, source.lines().toList()))),
                RunRecorder.MAX_STEPS);
    }

    /** Begins a call at a line. The arguments are written as {@code name=value}. */
    public RecordedProgram call(int line, String function, String... arguments) {
        depth++;
        return send(
                TraceEvent.Kind.CALL,
                line,
                function,
                Stream.of(arguments)
                        .map(text -> text.split("=", -1))
                        .map(parts -> new TraceEvent.Variable(parts[0], parts[1], true))
                        .toList());
    }

    public RecordedProgram line(int line) {
        return send(TraceEvent.Kind.LINE, line, "", List.of());
    }

    /** Returns from a call without an event, as under gdb. */
    public RecordedProgram leave() {
        depth--;
        return this;
    }

    /** The contents of an array after the last line, with a slash between rows. */
    public RecordedProgram array(String name, String contents) {
        String[] lines = contents.split(" / ", -1);
        for (int row = 0; row < lines.length; row++) {
            rows.add(new TraceEvent.Row(name, row, List.of(lines[row].split(" ", -1))));
        }
        return this;
    }

    public RecordedProgram print(String text) {
        printed.append(text);
        return this;
    }

    public RecordedProgram exit() {
        depth = 0;
        return send(TraceEvent.Kind.EXIT, 0, "", List.of());
    }

    public RecordedProgram crash(String signal) {
        return send(TraceEvent.Kind.CRASH, 0, signal, List.of());
    }

    boolean hasRoom() {
        return hasRoom;
    }

    private RecordedProgram send(TraceEvent.Kind kind, int line, String function, List<TraceEvent.Variable> variables) {
        hasRoom = recorder.accept(
                new TraceEvent(kind, 0, line, depth, function, variables, List.copyOf(rows), printed.toString()));
        rows.clear();
        printed.setLength(0);
        return this;
    }

    /** The trace of a program whose answer is known to be wrong, or right. */
    public <B> ProgramTrace on(Puzzle<B> puzzle, B board, boolean isWrong) {
        ProgramRun run = recorder.finish(false);
        TracedBoard traced = Grader.of(puzzle)
                .tracedBoard(board, Convention.basedOn(puzzle.plainFormat()))
                .orElseThrow();
        return ProgramTrace.of(
                run, traced, run.output(), isWrong ? new FaultFinder.Failure(run.isComplete(), null, true) : null);
    }
}
