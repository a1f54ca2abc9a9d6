package boardbench.grading;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import boardbench.puzzle.grading.ConventionRules;
import boardbench.puzzle.grading.Grader;
import boardbench.text.FieldWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Writes an input and its expected answer in a program's convention, and describes that convention. */
public final class ConventionText {
    private ConventionText() {}

    /** The text that the program receives. */
    public static <B> String input(List<B> input, Puzzle<B> puzzle, Convention<B> convention) {
        if (convention.exact()) {
            return convention.format().inputText(input);
        }
        ConventionRules<B> rules = Grader.of(puzzle).conventions();
        UnaryOperator<String> layOut = text -> switch (convention.values().get(Convention.LAYOUT)) {
            case LINE, ARGUMENTS -> text.strip().replace('\n', ' ') + "\n";
            case VALUES -> text.replace(' ', '\n');
            case COMMAS -> text.replace(' ', ',');
            case LINES -> text;
        };
        String boards = puzzle.judgeSendsBatches() || convention.usesArguments()
                ? layOut.apply(rules.inputText(input, convention))
                : input.stream()
                        .map(board -> layOut.apply(rules.inputText(List.of(board), convention)))
                        .collect(Collectors.joining());
        return switch (convention.values().get(Convention.FRAMING)) {
            case COUNT -> input.size() + "\n" + boards;
            case ZEROS -> boards + layOut.apply(rules.terminator("0", convention));
            case NEGATIVE -> boards + layOut.apply(rules.terminator("-1", convention));
            case KEY -> boards + "n\n";
            case NONE -> boards;
        };
    }

    /** The right answer to an input. */
    public static <B> String expectedOutput(List<B> input, Puzzle<B> puzzle, JudgeFormat<B> format) {
        return FieldWriter.writeToString(
                FieldWriter.Separator.SPACE,
                puzzle.solver()
                        .expectedOutput(input, format, TaskMonitor.withTimeLimit(TaskMonitor.DEFAULT_TIME_LIMIT)));
    }

    /** The right answer to a failed case. Where several are right, it is the one that is most like the program's. */
    public static <B> String expectedOutput(TestCaseResult<B> failure, Puzzle<B> puzzle, JudgeFormat<B> format) {

        Optional<String> closest = Grader.of(puzzle) instanceof Grader.Comparing<B> grader
                ? grader.closestAnswer(failure.input(), format, failure.answer())
                : Optional.empty();
        return closest.orElseGet(() -> expectedOutput(failure.input(), puzzle, format));
    }

    /** One sentence on how a program reads and writes. */
    public static <B> Message describe(Puzzle<B> puzzle, Convention<B> convention, boolean otherText) {
        if (convention.exact()) {
            return Message.of("grading.convention.exact", puzzle.title(convention.format()));
        }
        ConventionRules<B> rules = Grader.of(puzzle).conventions();
        Message reads = rules.describeInput(convention);
        for (Option<?> option : List.of(Convention.LAYOUT, Convention.FRAMING)) {
            if (!convention.values().isDefault(option)) {
                reads = Message.of("grading.convention." + convention.values().text(option), reads);
            }
        }
        return Message.of(
                otherText ? "grading.convention.withText" : "grading.convention",
                reads,
                rules.describeOutput(convention));
    }
}
