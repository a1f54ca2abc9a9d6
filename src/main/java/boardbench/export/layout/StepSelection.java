package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.export.ExportOptions;
import boardbench.i18n.Message;
import boardbench.puzzle.IntRange;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The steps that an export shows, in ascending order.
 *
 * @param requestedCount how many steps were asked for. If they were too many, {@code steps} is a sample of them
 */
record StepSelection(List<Integer> steps, int requestedCount) {
    /** The chosen step, or else the trace's result. */
    static StepSelection single(Trace trace, OptionValues optionValues) throws BadInputException {
        int step = optionValues.has(ExportOptions.STEP) ? optionValues.number(ExportOptions.STEP) : trace.resultStep();
        requireStep(trace, step);
        return new StepSelection(List.of(step), 1);
    }

    /**
     * The steps in the chosen ranges. If there are more than {@code limit}, they are sampled evenly, including the
     * first and the last.
     */
    static StepSelection range(Trace trace, OptionValues optionValues, int limit) throws BadInputException {
        List<IntRange> ranges = optionValues
                .ranges(ExportOptions.STEPS)
                .orElse(List.of(new IntRange(0, single(trace, optionValues).last())));
        requireStep(trace, ranges.get(ranges.size() - 1).last());
        int total = ranges.stream().mapToInt(IntRange::size).sum();
        int count = Math.min(total, limit);
        List<Integer> steps = IntStream.range(0, count)
                .mapToObj(i -> nthStep(ranges, (int) Math.round(i * (total - 1.0) / Math.max(1, count - 1))))
                .toList();
        return new StepSelection(steps, total);
    }

    private static void requireStep(Trace trace, int step) throws BadInputException {
        if (step > trace.length()) {
            throw new BadInputException(Message.of("export.noStep", step, trace.length()));
        }
    }

    private static int nthStep(List<IntRange> ranges, int index) {
        int range = 0;
        int remaining = index;
        while (remaining >= ranges.get(range).size()) {
            remaining -= ranges.get(range++).size();
        }
        return ranges.get(range).first() + remaining;
    }

    int first() {
        return steps.get(0);
    }

    int last() {
        return steps.get(steps.size() - 1);
    }

    /** The notice that steps were left out, if any were. */
    Optional<Message> samplingNotice() {
        return steps.size() < requestedCount
                ? Optional.of(Message.of("export.sampled", steps.size(), requestedCount))
                : Optional.empty();
    }
}
