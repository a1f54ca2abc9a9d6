package boardbench.text;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A table for a CSV file or a sheet of a workbook.
 *
 * @param name the name of the sheet
 * @param rows makes the rows below the header. A cell is a number or one line of text
 */
public record Table(String name, List<String> header, Supplier<Stream<List<Object>>> rows) {
    /** The header, and then the rows. */
    public Iterable<List<Object>> lines() {
        return () -> Stream.concat(Stream.of(List.<Object>copyOf(header)), rows.get())
                .iterator();
    }

    public void writeTo(FieldWriter out) throws IOException {
        for (List<Object> line : lines()) {
            for (Object cell : line) {
                if (cell instanceof String text && !text.isEmpty()) {
                    out.textField(text);
                } else {
                    out.field(cell.toString());
                }
            }
            out.endLine();
        }
    }
}
