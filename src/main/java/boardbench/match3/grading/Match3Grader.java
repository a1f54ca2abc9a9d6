package boardbench.match3.grading;

import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.match3.Match3Solution;
import boardbench.match3.Match3Solver;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.CascadeSimulator;
import boardbench.puzzle.AnswerDiffPicture;
import boardbench.puzzle.AnswerTokens;
import boardbench.puzzle.Grader;
import boardbench.puzzle.GraderResult;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OutputComparison;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests match-3 programs, mostly on small boards of few colours, where faults show. */
public final class Match3Grader implements Grader<Match3Board> {
    private static final List<String> SAMPLES = List.of("22312 31111 23213 22333", "22312 34514 23213 22244");
    private static final List<String> EDGES = List.of(
            "1",
            "111",
            "1 1 1",
            "11 11",
            "1111",
            "111111",
            "111222",
            "1 1 1 2 2",
            "111 112",
            "111 111 111",
            "111 111 112",
            "1 1 1 1 1 1",
            "1 1 1 2 2 2",
            "11122",
            "121 111 121",
            "112 211",
            "999 123 999");

    private record Bounds(int shortest, int longest, int colours) {
        static Bounds of(JudgeFormat<Match3Board> format) {
            return format.id().equals("leetcode") ? new Bounds(3, 50, 2000) : new Bounds(1, 30, 9);
        }

        boolean allow(Match3Board tiles) {
            return Math.min(tiles.rows(), tiles.columns()) >= shortest;
        }
    }

    @Override
    public GraderResult grade(
            List<Match3Board> input, JudgeFormat<Match3Board> format, String answer, TaskMonitor monitor) {
        Match3Solution solution = new Match3Solver().solve(input.get(0), format, monitor);
        if (!solution.verdict().isSolved()) {
            return new GraderResult(
                    GraderResult.Kind.UNDECIDED, solution.verdict().detail(), null, null);
        }
        Match3Board right = solution.result();
        AnswerTokens values = new AnswerTokens(answer, solution.format().leetcode() ? "[],\"" : "");
        List<Message> faults = new ArrayList<>();
        AnswerDiffPicture sheet = AnswerDiffPicture.compare(
                values,
                new Size(right.rows(), right.columns()),
                AxisLabels.countingFrom(1),
                cell -> right.grid().get(cell) == Match3Board.GAP
                        ? "#"
                        : Integer.toString(right.grid().get(cell)),
                faults);
        values.surplus().ifPresent(faults::add);
        if (faults.isEmpty() && !OutputComparison.of(solution::write, answer).hasSameValues()) {
            faults.add(Message.of("match3.answer.brackets"));
        }
        return faults.isEmpty()
                ? GraderResult.right(solution::write, sheet)
                : GraderResult.wrong(faults.get(0), solution::write, sheet);
    }

    @Override
    public Stream<List<Match3Board>> testCases(JudgeFormat<Match3Board> format, Random random) {
        Bounds bounds = Bounds.of(format);
        Stream<Match3Board> fixed =
                Stream.concat(SAMPLES.stream(), EDGES.stream()).map(Match3Grader::board);
        Stream<Match3Board> largest = Stream.of(1, 2, bounds.colours())
                .map(colours ->
                        Match3Board.empty(bounds.longest(), bounds.longest()).filled(colours, random));
        Stream<Match3Board> rest = Stream.generate(() -> anyBoard(bounds, random));
        return Stream.concat(Stream.concat(fixed.filter(bounds::allow), largest), rest)
                .map(List::of);
    }

    private static Match3Board board(String rows) {
        return new Match3Board(Grid.wrap(Stream.of(rows.split(" "))
                .map(row -> row.chars().map(digit -> digit - '0').toArray())
                .toArray(int[][]::new)));
    }

    private static Match3Board anyBoard(Bounds bounds, Random random) {
        IntSupplier side = () -> bounds.shortest()
                + random.nextInt(random.nextInt(6) == 0 ? bounds.longest() - bounds.shortest() + 1 : 7);
        int[] colours = random.ints(random.nextInt(5) < 3 ? 2 : 3 + random.nextInt(4), 1, bounds.colours() + 1)
                .toArray();
        return new Match3Board(
                Grid.of(side.getAsInt(), side.getAsInt(), (row, column) -> colours[random.nextInt(colours.length)]));
    }

    @Override
    public Stream<List<Match3Board>> simplerInputs(List<Match3Board> input, JudgeFormat<Match3Board> format) {
        Match3Board tiles = input.get(0);
        List<Integer> rows = IntStream.range(0, tiles.rows()).boxed().toList();
        List<Integer> columns = IntStream.range(0, tiles.columns()).boxed().toList();
        Stream<Match3Board> cut = Stream.concat(
                Grader.withChunksRemoved(rows).map(kept -> part(tiles, kept, columns)),
                Grader.withChunksRemoved(columns).map(kept -> part(tiles, rows, kept)));
        Stream<Match3Board> trimmed = Grader.withChunksRemoved(rows)
                .limit(8)
                .flatMap(fewer -> Grader.withChunksRemoved(columns).limit(8).map(kept -> part(tiles, fewer, kept)));
        int[] colours = tiles.colours();
        Match3Board renamed = new Match3Board(Grid.of(
                tiles.rows(),
                tiles.columns(),
                (row, column) -> 1 + Arrays.binarySearch(colours, tiles.at(row, column))));
        Stream<Match3Board> plainer =
                rows.stream().flatMap(row -> columns.stream().map(column -> tiles.with(new Cell(row, column), 1)));
        return Stream.concat(Stream.concat(cut, trimmed), Stream.concat(Stream.of(renamed), plainer))
                .filter(other -> !other.equals(tiles))
                .filter(Bounds.of(format)::allow)
                .map(List::of);
    }

    private static Match3Board part(Match3Board tiles, List<Integer> rows, List<Integer> columns) {
        return new Match3Board(
                Grid.of(rows.size(), columns.size(), (row, column) -> tiles.at(rows.get(row), columns.get(column))));
    }

    @Override
    public List<Mistake<Match3Board>> knownMistakes(JudgeFormat<Match3Board> format) {
        Match3Format form = Match3Format.from(format);
        if (form.cascades()) {
            return List.of(Mistake.printing("match3.slip.oneRound", input -> out -> {
                CascadeSimulator field = new CascadeSimulator(input.get(0));
                field.round(CascadeSimulator.Refill.NONE);
                form.writeBoard(field.tiles(), out);
            }));
        }
        return Stream.of(KnownMistake.values())
                .map(slip -> Mistake.<Match3Board>printing(
                        slip.title().key(), input -> out -> form.writeBoard(slip.eliminate(input.get(0)), out)))
                .toList();
    }
}
