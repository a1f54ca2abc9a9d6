package boardbench.tromino.grading;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.puzzle.code.CodeState;
import boardbench.puzzle.trace.ArrayHistory;
import boardbench.puzzle.trace.BoardRun;
import boardbench.puzzle.trace.BoardWrite;
import boardbench.puzzle.trace.Fault;
import boardbench.puzzle.trace.ProgramCall;
import boardbench.puzzle.trace.ProgramRun;
import boardbench.puzzle.trace.ProgramText;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Replays the writes of a program that tiles a board wrongly, up to the first that no tiling could have. */
final class TilingFaultFinder {
    private final BoardRun boardRun;
    private final ProgramRun run;
    private final ArrayHistory array;
    private final TrominoBoard board;
    private final TrominoFormat format;
    private final Cell hole;

    /** The writes that place pieces. */
    private final List<BoardWrite> placements;

    TilingFaultFinder(BoardRun boardRun, TrominoBoard board, TrominoFormat format) {
        this.boardRun = boardRun;
        this.board = board;
        this.format = format;
        run = boardRun.run();
        array = boardRun.main();
        hole = Objects.requireNonNull(board.hole());
        String holeMark = format.optionValues().get(TrominoFormat.ANY_HOLE_MARK);
        List<BoardWrite> marks = array.writes().stream().filter(array::isMark).toList();
        Map<String, Long> uses =
                marks.stream().collect(Collectors.groupingBy(BoardWrite::value, Collectors.counting()));
        placements = marks.stream()
                .filter(write -> !write.value().equals(holeMark)
                        && !write.value().startsWith("-")
                        && !(write.cell().equals(hole) && uses.getOrDefault(write.value(), 0L) == 1))
                .toList();
    }

    Optional<Fault> find() {

        Optional<Fault> symptom = misplacedHole().or(this::firstWrongWrite).or(this::unwrittenCell);
        Set<ProgramCall> active = run.step(symptom.map(Fault::step).orElse(run.length()))
                .call()
                .withCallers()
                .collect(Collectors.toSet());
        Optional<Fault> wrongCall = new RecursionChecker(run, board.rows()).firstWrongCall(active);
        if (symptom.isEmpty() || wrongCall.isEmpty()) {
            return symptom.isPresent() || run.ending() == ProgramRun.Ending.EXITED ? symptom : wrongCall;
        }
        Fault seen = symptom.get();
        Fault call = wrongCall.get();
        return Optional.of(
                call.step() <= seen.step()
                        ? seen.causedBy(
                                call.sentence(), call.suspectLines().limit(2), seen.suspectLines(), call.suspectLines())
                        : Fault.of(
                                seen.step(),
                                seen.cell(),
                                seen.sentence(),
                                seen.suspectLines().limit(1),
                                call.suspectLines(),
                                seen.suspectLines()));
    }

    /** A sound tiling around another cell means that the hole was misread, passed on wrongly or printed elsewhere. */
    private Optional<Fault> misplacedHole() {
        Set<Cell> covered = placements.stream()
                .map(BoardWrite::cell)
                .filter(array::isOnBoard)
                .collect(Collectors.toSet());
        Optional<BoardWrite> onHole =
                placements.stream().filter(write -> write.cell().equals(hole)).findFirst();
        if (onHole.isEmpty()
                || covered.size() != board.area()
                || placements.size() != board.area()
                || board.rows() == 2) {
            return Optional.empty();
        }
        return onHole.map(write -> Fault.of(
                write.step(), hole, coversHole(write), outermostCall(write.step()), run.influences(write.step())));
    }

    /** The line of the main program that leads to a step, and the lines that gave it its values. */
    private IntStream outermostCall(int step) {
        String function = run.step(step).call().function();
        int callingStep = run.step(step)
                .call()
                .withCallers()
                .filter(call -> call.function().equals(function))
                .mapToInt(ProgramCall::callingStep)
                .min()
                .orElse(0);
        return callingStep == 0
                ? IntStream.empty()
                : Fault.lines(
                        IntStream.of(run.line(callingStep)),
                        run.definitions(callingStep).limit(1));
    }

    private Message coversHole(BoardWrite write) {
        return Message.of("trace.tromino.hole", run.label(write.step()), write.value(), boardRun.name(hole));
    }

    private Optional<Fault> firstWrongWrite() {
        Map<Cell, BoardWrite> owners = new HashMap<>();
        Map<String, List<BoardWrite>> pieces = new HashMap<>();
        for (BoardWrite write : placements) {
            int step = write.step();
            Cell cell = write.cell();
            IntStream line = IntStream.of(run.line(step));
            BoardWrite earlier = owners.put(cell, write);
            List<BoardWrite> piece = pieces.computeIfAbsent(write.value(), label -> new ArrayList<>());
            piece.add(write);
            if (!array.isOnBoard(cell)) {
                return Optional.of(Fault.of(
                        step,
                        cell,
                        Message.of("trace.tromino.outside", run.label(step), write.value(), boardRun.name(cell)),
                        run.influences(step).limit(2),
                        outermostCall(step)));
            } else if (cell.equals(hole)) {
                return Optional.of(Fault.of(
                        step,
                        cell,
                        coversHole(write),
                        line,
                        run.text().conditions(run.line(step)).limit(1),
                        run.helperDecision(step),
                        run.influences(step).limit(2),
                        outermostCall(step),
                        run.influences(step)));
            } else if (earlier != null) {
                return Optional.of(Fault.of(
                        step,
                        cell,
                        Message.of("trace.tromino.overwrites", run.label(step), earlier.value(), boardRun.name(cell)),
                        line,
                        IntStream.of(run.line(earlier.step())),
                        run.influences(step)));
            } else if (!canBecomeL(piece)) {
                // A label that two calls share comes from a counter, not from an index.
                boolean isShared = !run.step(step)
                        .call()
                        .equals(run.step(piece.get(0).step()).call());
                IntStream counter = isShared ? labelDefinitions(write) : IntStream.empty();
                return Optional.of(Fault.of(
                        step,
                        cell,
                        Message.of("trace.tromino.shape", run.label(step), write.value(), boardRun.name(cell)),
                        counter,
                        line,
                        piece.stream().mapToInt(each -> run.line(each.step())),
                        run.influences(step)));
            }
        }
        return run.ending() == ProgramRun.Ending.EXITED && owners.size() == board.area()
                ? incompletePiece(pieces.values())
                : Optional.empty();
    }

    /** The lines that name both the label's variable and an increment or an assignment. */
    private IntStream labelDefinitions(BoardWrite write) {
        List<String> names = run.step(write.step()).variables().stream()
                .filter(variable -> variable.value().equals(write.value()))
                .map(CodeState.Variable::name)
                .filter(name ->
                        run.text().code(run.line(write.step())).matches(".*=\\s*" + Pattern.quote(name) + "\\b.*"))
                .toList();
        return run.definitions(write.step())
                .filter(line -> names.stream().anyMatch(name -> run.text().mentions(line, name)))
                .limit(2);
    }

    private static boolean canBecomeL(List<BoardWrite> piece) {
        Cell last = piece.get(piece.size() - 1).cell();
        return piece.size() <= 3
                && piece.stream()
                        .allMatch(write -> Math.abs(write.cell().row() - last.row()) <= 1
                                && Math.abs(write.cell().column() - last.column()) <= 1);
    }

    private Optional<Fault> incompletePiece(Collection<List<BoardWrite>> pieces) {
        return pieces.stream()
                .filter(piece -> piece.size() < 3)
                .min(Comparator.comparingInt((List<BoardWrite> piece) -> piece.size())
                        .thenComparing(piece -> piece.get(0).step()))
                .map(piece -> {
                    BoardWrite write = piece.get(piece.size() - 1);
                    return Fault.of(
                            write.step(),
                            write.cell(),
                            Message.of(
                                    "trace.tromino.incomplete", run.label(write.step()), write.value(), piece.size()),
                            IntStream.of(run.line(write.step())),
                            labelDefinitions(write),
                            run.influences(write.step()));
                });
    }

    /** A piece that is numbered 0 leaves no trace in an array of zeros. */
    private Optional<Fault> unwrittenCell() {
        Set<Cell> covered = placements.stream().map(BoardWrite::cell).collect(Collectors.toSet());
        List<Cell> free = array.cells()
                .filter(cell -> !cell.equals(hole) && !covered.contains(cell))
                .toList();
        boolean hidesPiece = format.optionValues().get(TrominoFormat.FIRST_LABEL) == 0
                && placements.stream().noneMatch(write -> write.value().equals("0"));
        if (run.ending() != ProgramRun.Ending.EXITED || free.isEmpty() || (hidesPiece && free.size() == 3)) {
            return Optional.empty();
        }
        Map<String, List<BoardWrite>> pieces = placements.stream()
                .collect(Collectors.groupingBy(BoardWrite::value, LinkedHashMap::new, Collectors.toList()));
        Optional<List<BoardWrite>> unfinished =
                pieces.values().stream().filter(piece -> piece.size() < 3).findFirst();
        Message sentence = Message.of("trace.tromino.unwritten", boardRun.name(free.get(0)));
        return Optional.of(Fault.of(
                run.length(),
                free.get(0),
                sentence,
                unfinished.map(this::suspectsForPiece).orElseGet(this::suspectsForSkippedCall)));
    }

    /** A line that ran and changed nothing has written a cell of the piece twice, or has missed the board. */
    private IntStream suspectsForPiece(List<BoardWrite> piece) {
        ProgramText text = run.text();
        int[] steps = run.stepsOf(run.step(piece.get(0).step()).call()).toArray();
        Set<Integer> effective =
                piece.stream().map(write -> run.line(write.step())).collect(Collectors.toSet());
        int[] idle = IntStream.of(steps)
                .map(run::line)
                .filter(line -> text.assignsCell(line) && !effective.contains(line))
                .toArray();
        IntStream written = piece.stream().mapToInt(write -> run.line(write.step()));
        if (idle.length > 0) {
            return Fault.lines(IntStream.of(idle), written);
        }
        // Otherwise a condition has kept a write from running.
        IntSummaryStatistics span = IntStream.of(steps).map(run::line).summaryStatistics();
        IntStream guards = IntStream.rangeClosed(span.getMin(), span.getMax())
                .filter(line -> text.assignsCell(line) && !effective.contains(line))
                .flatMap(line -> text.conditions(line).limit(1));
        return Fault.lines(run.helperDecision(piece.get(piece.size() - 1).step()), guards, written);
    }

    /** With whole pieces missing, a call has returned too early, or was never made. */
    private IntStream suspectsForSkippedCall() {
        ProgramText text = run.text();
        Optional<String> writer = placements.stream()
                .findFirst()
                .map(write -> run.step(write.step()).call().function());
        Optional<ProgramCall> deepest = run.calls().stream()
                .filter(call -> writer.map(call.function()::equals)
                        .orElse(call.arguments().size() >= 3))
                .max(Comparator.comparingInt(ProgramCall::depth));
        return deepest.map(call -> Fault.lines(
                        run
                                .stepsOf(call)
                                .map(run::line)
                                .filter(text::isCondition)
                                .reduce((first, later) -> later)
                                .stream(),
                        call.callingStep() == 0
                                ? IntStream.empty()
                                : Fault.lines(
                                        IntStream.of(run.line(call.callingStep())),
                                        run.definitions(call.callingStep()))))
                .orElseGet(IntStream::empty);
    }
}
