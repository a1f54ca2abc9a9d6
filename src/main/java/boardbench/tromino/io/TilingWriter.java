package boardbench.tromino.io;

import boardbench.core.Cell;
import boardbench.text.FieldWriter;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import boardbench.tromino.solve.Tiling;
import java.io.IOException;

/** Writes a tiling as a judge wants it, without ever holding it whole. */
public final class TilingWriter {
    private TilingWriter() {}

    public static void write(Tiling tiling, TrominoFormat format, FieldWriter out) throws IOException {
        String hole = format.optionValues().get(TrominoFormat.HOLE);
        int width = format.optionValues().number(TrominoFormat.WIDTH);
        if (format.dialect() == OnlineJudge.LUOGU) {
            writePieces(tiling, format.from(), out);
        } else if (width == 0
                && tiling instanceof LazyTiling recursion
                && recursion.root().level() > FastTilingWriter.LEVEL) {
            new FastTilingWriter(recursion, hole).write(out);
        } else {
            writeRows(tiling, hole, width, out);
        }
    }

    private static void writeRows(Tiling tiling, String hole, int width, FieldWriter out) throws IOException {
        int[] numbers = new int[tiling.board().columns()];
        StringBuilder padded = new StringBuilder();
        for (int row = 0; row < tiling.board().rows(); row++) {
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

    private static void writePieces(Tiling tiling, int from, FieldWriter out) throws IOException {
        if (tiling instanceof LazyTiling recursion) {
            writeCall(recursion, recursion.root(), from, out);
            return;
        }
        for (int number = 1; number <= tiling.pieces(); number++) {
            writePiece(tiling.piece(number), from, out);
        }
    }

    private static void writeCall(LazyTiling recursion, RecursiveCall call, int from, FieldWriter out)
            throws IOException {
        if (call.level() > 0) {
            writePiece(call.piece(), from, out);
            for (Quadrant quadrant : recursion.order()) {
                writeCall(recursion, recursion.child(call, quadrant), from, out);
            }
        }
    }

    /** Its elbow, and the corner that it leaves free, from 1. */
    public static void writePiece(Piece piece, int from, FieldWriter out) throws IOException {
        Cell elbow = piece.elbow();
        out.field(from + elbow.row())
                .field(from + elbow.column())
                .field(piece.free().index() + 1)
                .endLine();
    }
}
