package boardbench.puzzle.code;

import boardbench.i18n.Message;
import java.util.List;
import java.util.Optional;

/**
 * What an algorithm costs on one board, and why it works.
 *
 * @param table rows of cells. The first row is the header, and the last has the totals
 */
public record ComplexityAnalysis(List<List<Message>> table, List<Section> sections) {
    /** A paragraph under a heading, which may start with a formula. */
    public record Section(Message heading, Optional<Message> formula, Message text) {}

    /** A trace whose algorithm has an analysis. */
    public interface Source {
        ComplexityAnalysis analysis();
    }
}
