package boardbench.grading;

import boardbench.puzzle.Generator;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import boardbench.puzzle.grading.Grader;
import java.util.List;
import java.util.stream.Stream;

/** The inputs of a test, in the order in which they are run. The same seed gives the same ones. */
record TestCases<B>(Puzzle<B> puzzle, Convention<B> convention, TestPlan plan) {
    /** Generated inputs may not suit the convention, so at most this many are drawn for each one that is run. */
    private static final long DRAWS_PER_CASE = 100;

    private static final int MIN_CASES = 60;
    private static final int CASES_BEFORE_BATCHES = 20;

    /** The inputs of the convention's own judge, with some of several boards if the program reads several. */
    Stream<List<B>> upTo(int maxSize) {
        Grader<B> grader = Grader.of(puzzle);
        JudgeFormat<B> format = convention.answerFormat();
        List<List<B>> batches =
                convention.readsSeveralBoards() ? grader.conventions().batches(convention) : List.of();
        // The batches come after the simplest cases, so that a failure is shown on a single board if it can be.
        return suitable(Stream.concat(
                Stream.concat(
                        generated(format, maxSize).limit(CASES_BEFORE_BATCHES),
                        batches.stream().filter(batch -> grader.side(batch) <= maxSize)),
                generated(format, maxSize).skip(CASES_BEFORE_BATCHES)));
    }

    /** The inputs on which a class is marked. They depend on a program's convention only where it cannot express one. */
    List<List<B>> forClass() {
        JudgeFormat<B> format = convention.exact() ? convention.format() : puzzle.plainFormat();
        return suitable(generated(format, plan.maxSize())).limit(plan.cases()).toList();
    }

    boolean suits(List<B> input) {
        return Grader.of(puzzle).conventions().accepts(input, convention);
    }

    private Stream<List<B>> generated(JudgeFormat<B> format, int maxSize) {
        return Grader.of(puzzle).testCases(format, Generator.seeded(plan.seed()), maxSize);
    }

    private Stream<List<B>> suitable(Stream<List<B>> inputs) {
        return inputs.limit(DRAWS_PER_CASE * Math.max(MIN_CASES, plan.cases())).filter(this::suits);
    }
}
