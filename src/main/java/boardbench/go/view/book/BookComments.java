package boardbench.go.view.book;

import boardbench.draw.page.TextMeasurer;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.i18n.Message;
import boardbench.option.IntRange;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Formats the comments of a figure or diagram as paragraphs, which refer to the diagrams of their variations. */
final class BookComments {
    /** A line break inside a sentence, as programs with a fixed line width write it. Lines of chat start with a name. */
    private static final Pattern WRAPPED_LINE =
            Pattern.compile("(?<=.{45}[\\p{L},;]) ?\\n(?=\\p{Ll})(?!\\S+ \\[|\\S+:)");

    private BookComments() {}

    /**
     * The text about one node, and the diagrams that follow it.
     *
     * @param lead the opening words, such as "Black 15.", which are printed in bold
     */
    record Comment(String lead, List<String> paragraphs, List<BookEntry> diagrams) {}

    static List<Comment> of(BookEntry entry, TextMeasurer measurer) {
        List<Comment> comments = new ArrayList<>();
        IntRange steps = entry.steps();
        for (int step = steps.first(); step <= steps.last(); step++) {
            List<BookEntry> diagrams = new ArrayList<>();
            // Authors discuss a variation either at the move that it replaces, or at the move before.
            for (int branch = step; branch <= step + 1; branch++) {
                boolean atMoveBefore = branch > Math.max(1, steps.first())
                        && branch <= steps.last()
                        && text(entry, branch).isEmpty()
                        && !text(entry, branch - 1).isEmpty();
                if (atMoveBefore == (branch > step)) {
                    diagrams.addAll(entry.diagramsByStep().getOrDefault(branch, List.of()));
                }
            }
            String text = text(entry, step);
            if (!diagrams.isEmpty()) {
                List<Integer> numbers = diagrams.stream().map(BookEntry::number).toList();
                text += " " + measurer.format(Message.of("go.book.see", numbers));
            }
            if (!text.isEmpty()) {
                comments.add(new Comment(
                        lead(entry, step, measurer), List.of(text.strip().split("\\n\\s*\\n")), diagrams));
            }
        }
        return comments;
    }

    private static String text(BookEntry entry, int step) {
        GameNode node = entry.line().node(step);
        if (node.properties().isEmpty()) {
            return "";
        }
        String name = node.text("N").strip().equals(entry.name())
                ? ""
                : node.text("N").strip();
        String introduction = step == 0 ? node.text("GC") + "\n\n" : "";
        return WRAPPED_LINE
                .matcher(introduction + name + "\n" + node.text("C").strip())
                .replaceAll(" ")
                .strip();
    }

    /** A diagram's only comment is about the whole diagram, wherever it stands. */
    private static String lead(BookEntry entry, int step, TextMeasurer measurer) {
        Move move = entry.line().node(step).move();
        IntRange steps = entry.steps();
        boolean aboutWhole = entry.isDiagram()
                && !text(entry, step).isEmpty()
                && (step == steps.first() || step == steps.last())
                && IntStream.rangeClosed(steps.first(), steps.last())
                        .allMatch(other -> other == step || text(entry, other).isEmpty());
        if (aboutWhole) {
            return measurer.format(Message.of("go.book.lead.diagram", entry.number()));
        }
        return move == null
                ? ""
                : measurer.format(Message.of("go.book.lead.move", move.colour().title(), entry.moveNumber(step)));
    }
}
