package boardbench.latin.solve.generate;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.option.OptionValues;
import boardbench.puzzle.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A request for puzzles of several orders and difficulties. */
public record PuzzleSetRequest(List<Group> groups, boolean symmetric) {
    /** A number of puzzles of one order and difficulty. */
    public record Group(int order, Difficulty difficulty, int count) {}

    public int size() {
        return groups.stream().mapToInt(Group::count).sum();
    }

    /** The names that keep the seeds of the puzzles. */
    public List<Message> names(long seed) {
        return IntStream.range(0, groups.size())
                .boxed()
                .flatMap(index ->
                        Generator.seedNames(seed + index, groups.get(index).count()).stream())
                .toList();
    }

    /**
     * Makes the puzzles in the order of the groups. Each group has the next seed, since otherwise puzzles of the same order
     * would have the same solution. Each puzzle has the default time limit.
     */
    public List<LatinSquare> generate(long seed, TaskMonitor monitor) throws BadInputException {
        List<LatinSquare> squares = new ArrayList<>();
        for (int index = 0; index < groups.size(); index++) {
            Group group = groups.get(index);
            Random random = Generator.seeded(seed + index);
            OptionValues options = OptionValues.of(GeneratorOptions.DIFFICULTY, group.difficulty())
                    .with(GeneratorOptions.SYMMETRIC, symmetric);
            for (int i = 0; i < group.count(); i++) {
                squares.add(new LatinPuzzleGenerator()
                        .generate(
                                new Size(group.order(), group.order()),
                                options,
                                random,
                                monitor.child(TaskMonitor.DEFAULT_TIME_LIMIT))
                        .orElseThrow(() -> new BadInputException(Message.of("puzzle.notFound"))));
                monitor.reportProgress((double) squares.size() / size());
            }
        }
        return squares;
    }
}
