package boardbench.text.grid;

import boardbench.core.BadInputException;
import boardbench.core.CellRange;
import boardbench.i18n.Message;
import java.util.List;

/** Thrown when only the user can tell which cells of a sheet are the board. */
public final class AmbiguousSheetException extends BadInputException {
    private final transient List<CellRange> readings;

    /** With a single reading, the doubt is whether the cells that the sheet lacks are blanks. */
    public AmbiguousSheetException(List<CellRange> readings) {
        super(describe(readings));
        this.readings = List.copyOf(readings);
    }

    /** The plausible ranges. Each can be read. */
    public List<CellRange> readings() {
        return readings;
    }

    private static Message describe(List<CellRange> readings) {
        List<String> options = readings.stream()
                .map(range -> "--range " + RangeNotation.format(range))
                .toList();
        return Message.of(readings.size() == 1 ? "sheet.incomplete" : "sheet.ambiguous", options);
    }
}
