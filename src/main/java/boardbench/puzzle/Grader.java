package boardbench.puzzle;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.text.FieldWriter;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What it takes to test a program on a puzzle. An input is a list of boards, since some judges send several. */
public interface Grader<B> {
    /** Looks at the values of an answer. Its spacing is judged apart, against {@link GraderResult#expectedAnswer}. */
    GraderResult grade(List<B> input, JudgeFormat<B> format, String answer, TaskMonitor monitor);

    /** The samples, the edge cases, and then random inputs, all within the judge's bounds. There may be no end to them. */
    Stream<List<B>> testCases(JudgeFormat<B> format, Random random);

    /** Inputs within the bounds that are a little or a lot simpler, the boldest first. Going on this way must end. */
    Stream<List<B>> simplerInputs(List<B> input, JudgeFormat<B> format);

    List<Mistake<B>> knownMistakes(JudgeFormat<B> format);

    /**
     * A slip that programs often have.
     *
     * @param explains whether a program with it could give an answer to an input
     */
    record Mistake<B>(Message name, BiPredicate<List<B>, String> explains) {
        /** A mistake that gives one known answer. */
        public static <B> Mistake<B> printing(String key, Function<List<B>, FieldWriter.Content> answer) {
            return new Mistake<>(
                    Message.of(key),
                    (input, output) ->
                            OutputComparison.of(answer.apply(input), output).hasSameValues());
        }
    }

    /** A list without each of its halves, quarters and so on down to single items, but never with nothing left. */
    static <T> Stream<List<T>> withChunksRemoved(List<T> items) {
        return IntStream.iterate(items.size() / 2, length -> length > 0, length -> length / 2)
                .boxed()
                .flatMap(length -> IntStream.iterate(0, start -> start < items.size(), start -> start + length)
                        .mapToObj(start -> Stream.concat(
                                        items.stream().limit(start),
                                        items.stream().skip((long) start + length))
                                .toList()));
    }
}
