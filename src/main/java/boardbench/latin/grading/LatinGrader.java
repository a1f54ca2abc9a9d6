package boardbench.latin.grading;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Grid;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.latin.LatinSolution;
import boardbench.latin.LatinSolver;
import boardbench.latin.io.LatinFormat;
import boardbench.latin.model.Clash;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.solve.MissingSymbolSteps;
import boardbench.puzzle.AnswerDiffPicture;
import boardbench.puzzle.AnswerTokens;
import boardbench.puzzle.Grader;
import boardbench.puzzle.GraderResult;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes any completion, and tests programs on the 108 missing-letter questions. */
public final class LatinGrader implements Grader<LatinSquare> {
    private static final int QUESTIONS = 108;

    @Override
    public GraderResult grade(
            List<LatinSquare> input, JudgeFormat<LatinSquare> format, String answer, TaskMonitor monitor) {
        boolean compact = input.stream()
                .allMatch(
                        square -> square.order() <= square.notation().alphabet().singleCharacters());
        // Where every symbol is one character, it makes no difference whether spaces part them.
        AnswerTokens values = new AnswerTokens(compact ? answer.replaceAll("(?U)(\\S)", "$1 ") : answer, "");
        List<FieldWriter.Content> models = new ArrayList<>();
        AnswerDiffPicture first = null;
        for (LatinSquare square : input) {
            GraderResult finding = examine(square, format, values, input.size() == 1 ? answer : "", monitor)
                    .onBoard(models.size() + 1, input.size());
            if (finding.kind() != GraderResult.Kind.RIGHT || (finding.expectedAnswer() == null && input.size() == 1)) {
                return finding;
            }
            models.add(Objects.requireNonNullElse(finding.expectedAnswer(), out -> {}));
            first = first == null ? finding.picture() : first;
        }
        FieldWriter.Content model = out -> {
            for (FieldWriter.Content part : models) {
                part.writeTo(out);
            }
        };
        return values.hasNext()
                ? GraderResult.wrong(values.surplus().orElseThrow(), null, first)
                : GraderResult.right(model, first);
    }

    /** The solver is asked only when the answer is no completion, since then there might be none. */
    private static GraderResult examine(
            LatinSquare square,
            JudgeFormat<LatinSquare> format,
            AnswerTokens values,
            String whole,
            TaskMonitor monitor) {
        if (!square.clashes().isEmpty()
                || (whole.isEmpty()
                        && new LatinSolver()
                                        .solve(square, format, monitor)
                                        .verdict()
                                        .kind()
                                == Verdict.Kind.IMPOSSIBLE)) {
            return GraderResult.ofImpossible(
                    new LatinSolver().solve(square, format, monitor).verdict(), whole);
        }
        boolean single = LatinSolution.asksForOne(square, format == LatinFormat.GRID);
        int order = square.order();
        Map<Cell, String> written = new HashMap<>();
        Grid grid = Grid.of(order, order, (row, column) -> {
            String value = single && square.at(row, column) != LatinSquare.BLANK
                    ? square.name(square.at(row, column))
                    : values.next();
            written.put(new Cell(row, column), value);
            int symbol = square.notation().alphabet().typed(value, order);
            return symbol != LatinSquare.BLANK && square.name(symbol).equals(value) ? symbol : LatinSquare.BLANK;
        });
        LatinSquare full = new LatinSquare(grid, square.notation());
        Map<Cell, Message> faults = faults(square, full, written, single);
        AnswerDiffPicture sheet = new AnswerDiffPicture(
                new Size(order, order),
                AxisLabels.countingFrom(1),
                cell -> written.getOrDefault(cell, ""),
                faults.keySet(),
                false);
        if (faults.isEmpty()) {
            return GraderResult.right(
                    new LatinSolution(square, grid, Verdict.undecided(), format == LatinFormat.GRID, List::of)::write,
                    sheet);
        }
        boolean attempted = full.blanks().size() < order * order / 2;
        Solution<?> solution =
                new LatinSolver().solve(square, format, attempted ? monitor.child(Duration.ofSeconds(1)) : monitor);
        return solution.verdict().kind() == Verdict.Kind.IMPOSSIBLE
                ? GraderResult.ofImpossible(solution.verdict(), whole)
                : GraderResult.wrong(faults.values().iterator().next(), null, sheet);
    }

    private static Map<Cell, Message> faults(
            LatinSquare givens, LatinSquare full, Map<Cell, String> written, boolean single) {
        Map<Cell, Message> faults = new LinkedHashMap<>();
        AxisLabels names = AxisLabels.countingFrom(1);
        Grid known = single ? new MissingSymbolSteps(givens, givens.blanks()).full() : givens.grid();
        new CellRange(0, 0, givens.order(), givens.order()).forEach((row, column) -> {
            Cell cell = new Cell(row, column);
            int wanted = known.get(cell);
            if (full.at(row, column) == LatinSquare.BLANK
                    || (wanted != LatinSquare.BLANK && wanted != full.at(row, column))) {
                Object expected = wanted == LatinSquare.BLANK
                        ? Message.of("latin.answer.symbol", givens.name(1), givens.name(givens.order()))
                        : givens.name(wanted);
                faults.put(cell, AnswerTokens.mismatch(names.name(cell), expected, written.getOrDefault(cell, "")));
            }
        });
        for (Clash clash : single ? List.<Clash>of() : full.clashes()) {
            clash.cells().forEach(cell -> faults.putIfAbsent(cell, Message.of("latin.answer.clash", clash.describe())));
        }
        return faults;
    }

    /** One of the twelve squares of order 3, with one of its nine cells left out. */
    private static LatinSquare question(int number) {
        int square = number / 9;
        Grid full = Grid.of(
                3, 3, (row, column) -> 1 + (square + (1 + square / 3 % 2) * row + (1 + square / 6) * column) % 3);
        return new LatinSquare(full, Notation.QUESTION).with(new Cell(number % 9 / 3, number % 3), LatinSquare.BLANK);
    }

    @Override
    public Stream<List<LatinSquare>> testCases(JudgeFormat<LatinSquare> format, Random random) {
        // The first samples, and then all questions in an order that soon meets every cell and every letter.
        List<LatinSquare> all = IntStream.concat(
                        IntStream.of(31, 14, 18), IntStream.range(0, QUESTIONS).map(i -> i * 19 % QUESTIONS))
                .distinct()
                .mapToObj(LatinGrader::question)
                .toList();
        if (format != LatinFormat.CODEFORCES) {
            return all.stream().map(List::of);
        }
        Stream<List<LatinSquare>> mixed = Stream.generate(() -> random.ints(
                        1 + random.nextInt(random.nextBoolean() ? 4 : QUESTIONS), 0, QUESTIONS)
                .mapToObj(all::get)
                .toList());
        return Stream.concat(Stream.of(all.subList(0, 3), all.subList(0, 1), all), mixed);
    }

    @Override
    public Stream<List<LatinSquare>> simplerInputs(List<LatinSquare> input, JudgeFormat<LatinSquare> format) {
        return Grader.withChunksRemoved(input);
    }

    @Override
    public List<Mistake<LatinSquare>> knownMistakes(JudgeFormat<LatinSquare> format) {
        TaskMonitor monitor = TaskMonitor.unlimited();
        Function<List<LatinSquare>, FieldWriter.Content> lowerCase =
                input -> out -> out.field(FieldWriter.writeToString(
                                FieldWriter.Separator.SPACE, new LatinSolver().expectedOutput(input, format, monitor))
                        .toLowerCase(Locale.ROOT));
        JudgeFormat<LatinSquare> other = format == LatinFormat.GRID ? LatinFormat.PLAIN : LatinFormat.GRID;
        return List.of(
                Mistake.printing(
                        "puzzle.slip.firstOnly",
                        input -> new LatinSolver().expectedOutput(input.subList(0, 1), format, monitor)),
                Mistake.printing("latin.slip.lowerCase", lowerCase),
                Mistake.printing(
                        other == LatinFormat.GRID ? "latin.slip.wholeSquare" : "latin.slip.letterAlone",
                        input -> new LatinSolver().expectedOutput(input, other, monitor)));
    }
}
