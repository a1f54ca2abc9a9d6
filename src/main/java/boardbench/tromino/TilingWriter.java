package boardbench.tromino;

import boardbench.board.Cell;
import boardbench.board.text.Sink;
import java.io.IOException;

/** Writes a tiling as a judge wants it, without ever holding it whole. */
final class TilingWriter {
    private TilingWriter() {}

    static void write(Tiling tiling, FloorFormat format, Sink out) throws IOException {
        String hole = format.choices().get(FloorFormat.HOLE);
        int width = format.choices().number(FloorFormat.WIDTH);
        if (format.dialect() == Dialect.LUOGU) {
            writePieces(tiling, format.from(), out);
        } else if (width == 0
                && tiling instanceof Recursion recursion
                && recursion.root().level() > BandWriter.LEVEL) {
            new BandWriter(recursion, hole).write(out);
        } else {
            writeRows(tiling, hole, width, out);
        }
    }

    private static void writeRows(Tiling tiling, String hole, int width, Sink out) throws IOException {
        int[] numbers = new int[tiling.floor().columns()];
        StringBuilder padded = new StringBuilder();
        for (int row = 0; row < tiling.floor().rows(); row++) {
            tiling.fillRow(row, numbers);
            for (int number : numbers) {
                if (width > 0) {
                    String label = number == 0 ? hole : Integer.toString(number);
                    padded.append(" ".repeat(Math.max(0, width - label.length())))
                            .append(label);
                } else if (number == 0) {
                    out.field(hole);
                } else {
                    out.field(number);
                }
            }
            if (width > 0) {
                out.field(padded.toString());
                padded.setLength(0);
            }
            out.endLine();
        }
    }

    private static void writePieces(Tiling tiling, int from, Sink out) throws IOException {
        if (tiling instanceof Recursion recursion) {
            writeCall(recursion, recursion.root(), from, out);
            return;
        }
        for (int number = 1; number <= tiling.pieces(); number++) {
            writePiece(tiling.piece(number), from, out);
        }
    }

    private static void writeCall(Recursion recursion, Call call, int from, Sink out) throws IOException {
        if (call.level() > 0) {
            writePiece(call.piece(), from, out);
            for (Quadrant quadrant : recursion.order()) {
                writeCall(recursion, recursion.child(call, quadrant), from, out);
            }
        }
    }

    /** Its elbow, and the corner that it leaves free, from 1. */
    static void writePiece(Piece piece, int from, Sink out) throws IOException {
        Cell elbow = piece.elbow();
        out.field(from + elbow.row())
                .field(from + elbow.column())
                .field(piece.free().index() + 1)
                .endLine();
    }
}
