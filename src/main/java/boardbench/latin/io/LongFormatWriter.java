package boardbench.latin.io;

import boardbench.latin.model.LatinSquare;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.util.List;

/** Writes a design with a line for each cell, which is the form that R and pivot tables expect. */
public final class LongFormatWriter {
    private LongFormatWriter() {}

    /** The rows of all squares as sequences, numbered from 1. If {@code paired}, each two squares stand side by side. */
    public static FieldWriter.Content table(List<LatinSquare> squares, boolean paired) {
        return out -> {
            if (paired) {
                out.field("row").field("column").field("first").field("second").endLine();
            } else {
                out.field("sequence").field("period").field("treatment").endLine();
            }
            writeCells(squares, paired ? 2 : 1, out);
        };
    }

    private static void writeCells(List<LatinSquare> squares, int factors, FieldWriter out) throws IOException {
        int rowNumber = 0;
        for (int first = 0; first < squares.size(); first += factors) {
            int order = squares.get(first).order();
            for (int row = 0; row < order; row++) {
                rowNumber++;
                for (int column = 0; column < order; column++) {
                    out.field(rowNumber).field(column + 1);
                    for (LatinSquare square : squares.subList(first, first + factors)) {
                        LatinFormat.writeSymbol(square.notation(), square.at(row, column), out);
                    }
                    out.endLine();
                }
            }
        }
    }
}
