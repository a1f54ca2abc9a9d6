package boardbench.latin.model;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.List;

/** A symbol that appears in several {@code cells} of one row or column. */
public record Clash(RowOrColumn line, String symbol, List<Cell> cells) {
    public Message describe() {
        return Message.of(
                cells.size() == 2 ? "latin.clash.twice" : "latin.clash.often", symbol, line.name(), cells.size());
    }
}
