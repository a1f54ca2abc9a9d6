package boardbench.match3;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.draw.Axes;
import boardbench.puzzle.AnswerSheet;
import boardbench.puzzle.Finding;
import boardbench.puzzle.Format;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Likeness;
import boardbench.puzzle.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests match-3 programs, mostly on small boards of few colours, where faults show. */
final class TilesJudge implements Judge<Tiles> {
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
        static Bounds of(Format<Tiles> format) {
            return format.id().equals("leetcode") ? new Bounds(3, 50, 2000) : new Bounds(1, 30, 9);
        }

        boolean allow(Tiles tiles) {
            return Math.min(tiles.rows(), tiles.columns()) >= shortest;
        }
    }

    @Override
    public Finding examine(List<Tiles> input, Format<Tiles> format, String answer, Budget budget) {
        Cleared solution = (Cleared) format.solve(input.get(0), budget);
        if (!solution.verdict().isSolved()) {
            return new Finding(Finding.Kind.UNDECIDED, solution.verdict().detail(), null, null);
        }
        Tiles right = solution.result();
        Values values = new Values(answer, solution.format().leetcode() ? "[],\"" : "");
        List<Message> faults = new ArrayList<>();
        AnswerSheet sheet = AnswerSheet.compare(
                values,
                new Size(right.rows(), right.columns()),
                Axes.countingFrom(1),
                cell -> right.grid().get(cell) == Tiles.GAP
                        ? "#"
                        : Integer.toString(right.grid().get(cell)),
                faults);
        values.surplus().ifPresent(faults::add);
        if (faults.isEmpty() && !Likeness.of(solution::write, answer).hasSameValues()) {
            faults.add(Message.of("match3.answer.brackets"));
        }
        return faults.isEmpty()
                ? Finding.right(solution::write, sheet)
                : Finding.wrong(faults.get(0), solution::write, sheet);
    }

    @Override
    public Stream<List<Tiles>> cases(Format<Tiles> format, Random random) {
        Bounds bounds = Bounds.of(format);
        Stream<Tiles> fixed = Stream.concat(SAMPLES.stream(), EDGES.stream()).map(TilesJudge::board);
        Stream<Tiles> largest = Stream.of(1, 2, bounds.colours())
                .map(colours -> Tiles.empty(bounds.longest(), bounds.longest()).filled(colours, random));
        Stream<Tiles> rest = Stream.generate(() -> anyBoard(bounds, random));
        return Stream.concat(Stream.concat(fixed.filter(bounds::allow), largest), rest)
                .map(List::of);
    }

    private static Tiles board(String rows) {
        return new Tiles(Grid.owning(Stream.of(rows.split(" "))
                .map(row -> row.chars().map(digit -> digit - '0').toArray())
                .toArray(int[][]::new)));
    }

    private static Tiles anyBoard(Bounds bounds, Random random) {
        IntSupplier side = () -> bounds.shortest()
                + random.nextInt(random.nextInt(6) == 0 ? bounds.longest() - bounds.shortest() + 1 : 7);
        int[] colours = random.ints(random.nextInt(5) < 3 ? 2 : 3 + random.nextInt(4), 1, bounds.colours() + 1)
                .toArray();
        return new Tiles(
                Grid.of(side.getAsInt(), side.getAsInt(), (row, column) -> colours[random.nextInt(colours.length)]));
    }

    @Override
    public Stream<List<Tiles>> simpler(List<Tiles> input, Format<Tiles> format) {
        Tiles tiles = input.get(0);
        List<Integer> rows = IntStream.range(0, tiles.rows()).boxed().toList();
        List<Integer> columns = IntStream.range(0, tiles.columns()).boxed().toList();
        Stream<Tiles> cut = Stream.concat(
                Judge.thinned(rows).map(kept -> part(tiles, kept, columns)),
                Judge.thinned(columns).map(kept -> part(tiles, rows, kept)));
        Stream<Tiles> trimmed = Judge.thinned(rows)
                .limit(8)
                .flatMap(fewer -> Judge.thinned(columns).limit(8).map(kept -> part(tiles, fewer, kept)));
        int[] colours = tiles.colours();
        Tiles renamed = new Tiles(Grid.of(
                tiles.rows(),
                tiles.columns(),
                (row, column) -> 1 + Arrays.binarySearch(colours, tiles.at(row, column))));
        Stream<Tiles> plainer =
                rows.stream().flatMap(row -> columns.stream().map(column -> tiles.with(new Cell(row, column), 1)));
        return Stream.concat(Stream.concat(cut, trimmed), Stream.concat(Stream.of(renamed), plainer))
                .filter(other -> !other.equals(tiles))
                .filter(Bounds.of(format)::allow)
                .map(List::of);
    }

    private static Tiles part(Tiles tiles, List<Integer> rows, List<Integer> columns) {
        return new Tiles(
                Grid.of(rows.size(), columns.size(), (row, column) -> tiles.at(rows.get(row), columns.get(column))));
    }

    @Override
    public List<Mistake<Tiles>> mistakes(Format<Tiles> format) {
        TilesFormat form = (TilesFormat) format;
        if (form.cascades()) {
            return List.of(Mistake.printing("match3.slip.oneRound", input -> out -> {
                Field field = new Field(input.get(0));
                field.round(Field.Refill.NONE);
                form.writeBoard(field.tiles(), out);
            }));
        }
        return Stream.of(Slip.values())
                .map(slip -> Mistake.<Tiles>printing(
                        slip.title().key(), input -> out -> form.writeBoard(slip.eliminate(input.get(0)), out)))
                .toList();
    }
}
