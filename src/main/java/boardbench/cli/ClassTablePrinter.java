package boardbench.cli;

import boardbench.grading.TestReport;
import boardbench.grading.classroom.ResultRow;
import boardbench.grading.classroom.SubmissionName;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints a class's results for a terminal, a row at a time. The conventions are long, so they follow as footnotes. */
final class ClassTablePrinter {
    private static final int MAX_NAME_WIDTH = 36;
    private static final Set<Character.UnicodeScript> WIDE_SCRIPTS = Set.of(
            Character.UnicodeScript.HAN,
            Character.UnicodeScript.HANGUL,
            Character.UnicodeScript.HIRAGANA,
            Character.UnicodeScript.KATAKANA);

    private final Terminal terminal;
    private final Map<String, Long> nameCounts;
    private final int nameWidth;
    private final List<String> conventions = new ArrayList<>();

    ClassTablePrinter(Terminal terminal, List<SubmissionName> names) {
        this.terminal = terminal;
        nameCounts = names.stream()
                .map(SubmissionName::student)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        nameWidth = Math.min(
                MAX_NAME_WIDTH,
                names.stream().mapToInt(name -> width(label(name))).max().orElse(0));
    }

    void printRow(ResultRow<?> row) throws CommandException {
        TestReport<?> report = row.report();
        String reason = oneLine(Messages.format(row.reason()));
        String score = "";
        if (report != null) {
            reason = oneLine(new File(row.file()).getName()) + ": " + reason;
        }
        if (report != null && report.convention() != null) {
            score = String.format(
                    Locale.ROOT,
                    "%d/%d %5.2f s",
                    report.score().passed(),
                    report.score().cases(),
                    report.score().slowest().toMillis() / 1000.0);
            reason += " [" + footnote(Messages.format(report.conventionText())) + "]";
        }
        String name = label(row.name());
        terminal.print(Message.verbatim(String.format(
                "%s%s  %-8s %15s  %s",
                name, " ".repeat(Math.max(0, nameWidth - width(name))), row.verdict(), score, reason)));
    }

    /** Names each student's skipped files on standard error. The rows of one submission have the same list. */
    void printSkipped(List<? extends ResultRow<?>> rows) {
        rows.stream()
                .filter(row -> !row.skipped().isEmpty())
                .map(row -> Message.of(
                        "classroom.skipped.of",
                        row.skipped().stream().map(ClassTablePrinter::oneLine).toList(),
                        label(row.name())))
                .distinct()
                .forEach(terminal::printError);
    }

    /** Prints the conventions and the total. */
    void printEnd(List<? extends ResultRow<?>> rows) throws CommandException {
        terminal.print(Message.verbatim(""));
        for (int i = 0; i < conventions.size(); i++) {
            terminal.print(Message.verbatim("[" + (i + 1) + "] " + oneLine(conventions.get(i))));
        }
        terminal.print(Message.of(
                "classroom.total", rows.stream().filter(ResultRow::isRight).count(), rows.size()));
    }

    private int footnote(String convention) {
        if (!conventions.contains(convention)) {
            conventions.add(convention);
        }
        return conventions.indexOf(convention) + 1;
    }

    /** The student's name, with the id if a classmate has the same name. */
    private String label(SubmissionName name) {
        boolean needsId =
                nameCounts.getOrDefault(name.student(), 0L) > 1 && !name.id().isEmpty();
        return oneLine(needsId ? name.student() + " (" + name.id() + ")" : name.student());
    }

    /** Replaces line breaks and the other characters that a terminal would interpret. */
    static String oneLine(String text) {
        return text.replaceAll("\\R|\\p{Cc}", " ");
    }

    /** The number of columns that a terminal uses for the text. */
    private static int width(String text) {
        return text.codePoints()
                .map(character -> WIDE_SCRIPTS.contains(Character.UnicodeScript.of(character)) ? 2 : 1)
                .sum();
    }
}
