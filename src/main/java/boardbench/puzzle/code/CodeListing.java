package boardbench.puzzle.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A program, and the part of it that is displayed. In a source, the comments {@code @begin} and {@code @end} enclose
 * that part, and a comment such as {@code @loop} labels its line. A {@link CodeState} names a line by its label, so one
 * trace serves every language.
 *
 * @param program the whole source, without those comments
 */
public record CodeListing(String program, List<Line> lines) {
    private static final Pattern LABELLED = Pattern.compile("(.*?) *(?://|#) @([\\w-]+)");

    /** A displayed line. The label is empty if the program never stops on the line. */
    public record Line(String text, String label) {}

    static CodeListing parse(String source) {
        StringBuilder program = new StringBuilder();
        List<Line> lines = new ArrayList<>();
        boolean displayed = !source.contains("@begin");
        int indent = 0;
        for (String text : source.lines().toList()) {
            Matcher labelled = LABELLED.matcher(text);
            Line line = labelled.matches() ? new Line(labelled.group(1), labelled.group(2)) : new Line(text, "");
            switch (line.label()) {
                case "begin" -> {
                    displayed = true;
                    indent = text.length() - text.stripLeading().length();
                }
                case "end" -> displayed = false;
                default -> {
                    program.append(line.text()).append('\n');
                    if (displayed) {
                        lines.add(new Line(
                                line.text()
                                        .substring(Math.min(indent, line.text().length())),
                                line.label()));
                    }
                }
            }
        }
        return new CodeListing(program.toString(), List.copyOf(lines));
    }

    /** The index of the first line with a label, or -1 if there is none. */
    public int indexOf(String label) {
        return label.isEmpty() ? -1 : lines.stream().map(Line::label).toList().indexOf(label);
    }
}
