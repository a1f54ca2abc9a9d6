package boardbench.tromino.io;

import boardbench.core.Cell;
import boardbench.text.FieldWriter;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.Tiling;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.io.IOException;

/** Writes a tiling in a judge's format. The output is streamed, so it is never held in memory as a whole. */
public final class TilingWriter {
    private TilingWriter() {}

    public static void write(Tiling tiling, TrominoFormat format, FieldWriter out) throws IOException {
        String holeMark = format.optionValues().get(TrominoFormat.ANY_HOLE_MARK);
        int width = format.optionValues().get(TrominoFormat.WIDTH);
        int shift = format.optionValues().get(TrominoFormat.FIRST_LABEL) - 1;
        if (format.judge() == OnlineJudge.LUOGU) {
            writePieces(tiling, format.firstIndex(), out);
        } else if (width == 0
                && shift == 0
                && tiling instanceof LazyTiling lazyTiling
                && lazyTiling.root().level() > FastTilingWriter.LEVEL) {
            new FastTilingWriter(lazyTiling, holeMark).write(out);
        } else {
            writeRows(tiling, holeMark, width, shift, out);
        }
    }

    private static void writeRows(Tiling tiling, String holeMark, int width, int shift, FieldWriter out)
            throws IOException {
        int[] numbers = new int[tiling.board().columns()];
        StringBuilder padded = new StringBuilder();
        for (int row = 0; row < tiling.board().rows(); row++) {
            tiling.fillRow(row, numbers);
            for (int number : numbers) {
                if (width > 0) {
                    String label = number == 0 ? holeMark : Integer.toString(number + shift);
                    padded.append(" ".repeat(Math.max(0, width - label.length())))
                            .append(label);
                } else if (number == 0) {
                    out.field(holeMark);
                } else {
                    out.field(number + shift);
                }
            }
            if (width > 0) {
                out.field(padded.toString());
                padded.setLength(0);
            }
            out.endLine();
        }
    }

    private static void writePieces(Tiling tiling, int firstIndex, FieldWriter out) throws IOException {
        if (tiling instanceof LazyTiling lazyTiling) {
            writeCall(lazyTiling, lazyTiling.root(), firstIndex, out);
            return;
        }
        for (int number = 1; number <= tiling.pieceCount(); number++) {
            writePiece(tiling.piece(number), firstIndex, out);
        }
    }

    private static void writeCall(LazyTiling lazyTiling, RecursiveCall call, int firstIndex, FieldWriter out)
            throws IOException {
        if (call.level() > 0) {
            writePiece(call.piece(), firstIndex, out);
            for (Quadrant quadrant : lazyTiling.order()) {
                writeCall(lazyTiling, lazyTiling.child(call, quadrant), firstIndex, out);
            }
        }
    }

    /** Writes the row and the column of the piece's elbow, and the number (1 to 4) of its missing corner. */
    public static void writePiece(Piece piece, int firstIndex, FieldWriter out) throws IOException {
        Cell elbow = piece.elbow();
        out.field(firstIndex + elbow.row())
                .field(firstIndex + elbow.column())
                .field(piece.missingCorner().index() + 1)
                .endLine();
    }
}
