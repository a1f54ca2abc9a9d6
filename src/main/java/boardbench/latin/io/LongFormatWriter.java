package boardbench.latin.io;

import boardbench.latin.model.LatinSquare;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.util.List;

/** Writes a design with a line for each cell, which is the form that R and pivot tables expect. */
public final class LongFormatWriter {
    private LongFormatWriter() {}

    /** Writes the rows of all squares as sequences, numbered from 1. */
    public static void writeSequences(List<LatinSquare> squares, FieldWriter out) throws IOException {
        out.field("sequence").field("period").field("treatment").endLine();
        writeCells(squares, 1, out);
    }

    /** Writes each two squares side by side. The rows of further pairs are numbered on from the first. */
    public static void writePairs(List<LatinSquare> squares, FieldWriter out) throws IOException {
        out.field("row").field("column").field("first").field("second").endLine();
        writeCells(squares, 2, out);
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
