package boardbench.latin;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.latin.io.LatinFormat;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.solve.generate.LatinGenerator;
import boardbench.latin.solve.generate.RandomSquareSampler;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Chooses what {@code generate latin} makes: puzzles, full squares or a judge's questions. */
final class LatinBoardGenerator implements Generator<LatinSquare> {
    private final LatinGenerator puzzles = new LatinGenerator();

    @Override
    public Size defaultSize() {
        return puzzles.defaultSize();
    }

    @Override
    public List<Option> options() {
        return puzzles.options();
    }

    @Override
    public Map<Option, Message> ignoredOptions(OptionValues optionValues) {
        return optionValues.isOn(LatinGenerator.FULL)
                ? Map.of(LatinGenerator.DIFFICULTY, Message.of("puzzle.ignored.with", LatinGenerator.FULL.name()))
                : Map.of();
    }

    @Override
    public Optional<LatinSquare> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException {
        return puzzles.generate(size, optionValues, random, monitor);
    }

    @Override
    public Optional<Batch<LatinSquare>> generateBatch(Request<LatinSquare> request, Random random)
            throws BadInputException {
        if (request.format() != LatinFormat.CODEFORCES
                || request.size() != null
                || !request.optionValues().values().isEmpty()) {
            return Optional.empty();
        }
        List<LatinSquare> questions = Stream.generate(() -> missingLetterQuestion(random))
                .limit(request.number())
                .toList();
        return Optional.of(new Batch<>(questions, out -> request.format().write(questions, out), false));
    }

    private static LatinSquare missingLetterQuestion(Random random) {
        return new LatinSquare(RandomSquareSampler.sample(3, random), Notation.MISSING_LETTER)
                .with(new Cell(random.nextInt(3), random.nextInt(3)), LatinSquare.BLANK);
    }
}
