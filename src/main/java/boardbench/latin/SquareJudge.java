package boardbench.latin;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.board.text.Sink;
import boardbench.draw.Axes;
import boardbench.draw.Region;
import boardbench.puzzle.AnswerSheet;
import boardbench.puzzle.Finding;
import boardbench.puzzle.Format;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Values;
import boardbench.puzzle.Verdict;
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
final class SquareJudge implements Judge<Square> {
    private static final int QUESTIONS = 108;

    @Override
    public Finding examine(List<Square> input, Format<Square> format, String answer, Budget budget) {
        boolean compact = input.stream()
                .allMatch(
                        square -> square.order() <= square.notation().alphabet().singleCharacters());
        // Where every symbol is one character, it makes no difference whether spaces part them.
        Values values = new Values(compact ? answer.replaceAll("(?U)(\\S)", "$1 ") : answer, "");
        List<Sink.Content> models = new ArrayList<>();
        AnswerSheet first = null;
        for (Square square : input) {
            Finding finding = examine(square, format, values, input.size() == 1 ? answer : "", budget)
                    .onBoard(models.size() + 1, input.size());
            if (finding.kind() != Finding.Kind.RIGHT || (finding.model() == null && input.size() == 1)) {
                return finding;
            }
            models.add(Objects.requireNonNullElse(finding.model(), out -> {}));
            first = first == null ? finding.sheet() : first;
        }
        Sink.Content model = out -> {
            for (Sink.Content part : models) {
                part.writeTo(out);
            }
        };
        return values.hasNext()
                ? Finding.wrong(values.surplus().orElseThrow(), null, first)
                : Finding.right(model, first);
    }

    /** The solver is asked only when the answer is no completion, since then there might be none. */
    private static Finding examine(Square square, Format<Square> format, Values values, String whole, Budget budget) {
        if (!square.clashes().isEmpty()
                || (whole.isEmpty() && format.solve(square, budget).verdict().kind() == Verdict.Kind.IMPOSSIBLE)) {
            return Finding.ofImpossible(format.solve(square, budget).verdict(), whole);
        }
        boolean single = Completion.asksForOne(square, format == SquareFormat.GRID);
        int order = square.order();
        Map<Cell, String> written = new HashMap<>();
        Grid grid = Grid.of(order, order, (row, column) -> {
            String value = single && square.at(row, column) != Square.BLANK
                    ? square.name(square.at(row, column))
                    : values.next();
            written.put(new Cell(row, column), value);
            int symbol = square.notation().alphabet().typed(value, order);
            return symbol != Square.BLANK && square.name(symbol).equals(value) ? symbol : Square.BLANK;
        });
        Square full = new Square(grid, square.notation());
        Map<Cell, Message> faults = faults(square, full, written, single);
        AnswerSheet sheet = new AnswerSheet(
                new Size(order, order),
                Axes.countingFrom(1),
                cell -> written.getOrDefault(cell, ""),
                faults.keySet(),
                false);
        if (faults.isEmpty()) {
            return Finding.right(
                    new Completion(square, grid, Verdict.undecided(), format == SquareFormat.GRID, List::of)::write,
                    sheet);
        }
        boolean attempted = full.blanks().size() < order * order / 2;
        Solution solution = format.solve(square, attempted ? budget.atMost(Duration.ofSeconds(1)) : budget);
        return solution.verdict().kind() == Verdict.Kind.IMPOSSIBLE
                ? Finding.ofImpossible(solution.verdict(), whole)
                : Finding.wrong(faults.values().iterator().next(), null, sheet);
    }

    private static Map<Cell, Message> faults(Square givens, Square full, Map<Cell, String> written, boolean single) {
        Map<Cell, Message> faults = new LinkedHashMap<>();
        Axes names = Axes.countingFrom(1);
        Grid known = single ? new MissingSymbol(givens, givens.blanks()).full() : givens.grid();
        new Region(0, 0, givens.order(), givens.order()).forEach((row, column) -> {
            Cell cell = new Cell(row, column);
            int wanted = known.get(cell);
            if (full.at(row, column) == Square.BLANK || (wanted != Square.BLANK && wanted != full.at(row, column))) {
                Object expected = wanted == Square.BLANK
                        ? Message.of("latin.answer.symbol", givens.name(1), givens.name(givens.order()))
                        : givens.name(wanted);
                faults.put(cell, Values.mismatch(names.name(cell), expected, written.getOrDefault(cell, "")));
            }
        });
        for (Clash clash : single ? List.<Clash>of() : full.clashes()) {
            clash.cells().forEach(cell -> faults.putIfAbsent(cell, Message.of("latin.answer.clash", clash.describe())));
        }
        return faults;
    }

    /** One of the twelve squares of order 3, with one of its nine cells left out. */
    private static Square question(int number) {
        int square = number / 9;
        Grid full = Grid.of(
                3, 3, (row, column) -> 1 + (square + (1 + square / 3 % 2) * row + (1 + square / 6) * column) % 3);
        return new Square(full, Notation.QUESTION).with(new Cell(number % 9 / 3, number % 3), Square.BLANK);
    }

    @Override
    public Stream<List<Square>> cases(Format<Square> format, Random random) {
        // The first samples, and then all questions in an order that soon meets every cell and every letter.
        List<Square> all = IntStream.concat(
                        IntStream.of(31, 14, 18), IntStream.range(0, QUESTIONS).map(i -> i * 19 % QUESTIONS))
                .distinct()
                .mapToObj(SquareJudge::question)
                .toList();
        if (format != SquareFormat.CODEFORCES) {
            return all.stream().map(List::of);
        }
        Stream<List<Square>> mixed = Stream.generate(() -> random.ints(
                        1 + random.nextInt(random.nextBoolean() ? 4 : QUESTIONS), 0, QUESTIONS)
                .mapToObj(all::get)
                .toList());
        return Stream.concat(Stream.of(all.subList(0, 3), all.subList(0, 1), all), mixed);
    }

    @Override
    public Stream<List<Square>> simpler(List<Square> input, Format<Square> format) {
        return Judge.thinned(input);
    }

    @Override
    public List<Mistake<Square>> mistakes(Format<Square> format) {
        Budget budget = Budget.unlimited();
        Function<List<Square>, Sink.Content> lowerCase =
                input -> out -> out.field(Sink.text(Sink.Separator.SPACE, Judge.answers(input, format, budget))
                        .toLowerCase(Locale.ROOT));
        Format<Square> other = format == SquareFormat.GRID ? SquareFormat.PLAIN : SquareFormat.GRID;
        return List.of(
                Mistake.printing("puzzle.slip.firstOnly", input -> Judge.answers(input.subList(0, 1), format, budget)),
                Mistake.printing("latin.slip.lowerCase", lowerCase),
                Mistake.printing(
                        other == SquareFormat.GRID ? "latin.slip.wholeSquare" : "latin.slip.letterAlone",
                        input -> Judge.answers(input, other, budget)));
    }
}
