package boardbench.cli;

import boardbench.grading.CheckResult;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The verdict of {@code check} in the terms of testlib, whose interface online judges expect of a checker. */
record TestlibReport(Outcome outcome, List<Message> comment) {
    /** The outcomes of testlib, with their exit codes. */
    enum Outcome {
        ACCEPTED(ExitCode.DONE),
        WRONG_ANSWER(ExitCode.NO),
        /** The contestant's output cannot be read. */
        PRESENTATION_ERROR(ExitCode.BAD_INPUT),
        /** No verdict is possible, through no fault of the contestant. */
        FAIL(ExitCode.UNDECIDED);

        private final int exitCode;

        Outcome(int exitCode) {
            this.exitCode = exitCode;
        }

        int exitCode() {
            return exitCode;
        }
    }

    static TestlibReport of(CheckResult result) {
        Outcome outcome = switch (result.status()) {
            case RIGHT -> Outcome.ACCEPTED;
            case WRONG -> Outcome.WRONG_ANSWER;
            case UNDECIDED -> Outcome.FAIL;
        };
        return new TestlibReport(outcome, result.remarks().isEmpty() ? List.of(result.headline()) : result.remarks());
    }

    String toText() {
        return comment.stream().map(Messages::format).collect(Collectors.joining(" ", "", "\n"));
    }

    /** The document that testlib writes for {@code -appes}. It is all ASCII, so it is valid in testlib's charset. */
    String toXml() {
        return "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">%s</result>\n"
                .formatted(
                        outcome.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        toText().strip()
                                .codePoints()
                                .mapToObj(TestlibReport::escape)
                                .collect(Collectors.joining()));
    }

    private static String escape(int character) {
        // XML has no way to write a control character or these two non-characters.
        if (character < ' ' || character == 0xFFFE || character == 0xFFFF) {
            return " ";
        }
        return character > '~' || "<>&".indexOf(character) >= 0
                ? "&#" + character + ";"
                : Character.toString(character);
    }
}
