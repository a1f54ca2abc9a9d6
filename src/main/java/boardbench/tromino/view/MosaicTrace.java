package boardbench.tromino.view;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Ease;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Region;
import boardbench.puzzle.Trace;
import boardbench.tromino.Floor;
import boardbench.tromino.Mosaic;
import boardbench.tromino.Piece;
import boardbench.tromino.solve.Peeling;
import boardbench.tromino.solve.Pockets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stored pieces, one to a step: those of a peeled rectangle, or those laid by hand. */
public final class MosaicTrace implements PieceTrace {
    private final Mosaic mosaic;
    private final @Nullable Peeling peeling;
    private final Looks looks;
    private final List<Cell> pocket;

    /** Each piece's colour, by its number, as an index that {@link Colouring#distinct} takes. */
    private final byte[] shades;

    private MosaicTrace(Mosaic mosaic, @Nullable Peeling peeling, Looks looks, List<Cell> pocket) {
        this.mosaic = mosaic;
        this.peeling = peeling;
        this.looks = looks;
        this.pocket = pocket;
        shades = new byte[mosaic.pieces() + 1];
        if (looks.colouring() == Colouring.DEPTH
                && peeling != null
                && peeling.parts().size() > 1) {
            for (int i = 0; i < peeling.parts().size(); i++) {
                Peeling.Part part = peeling.parts().get(i);
                int end = i + 1 < peeling.parts().size()
                        ? peeling.parts().get(i + 1).firstPiece()
                        : shades.length;
                Arrays.fill(shades, part.firstPiece(), end, (byte) (part.isCore() ? 2 : i % 2));
            }
        } else if (looks.colouring() != Colouring.ORDER) {
            for (int number = 1; number < shades.length; number++) {
                Piece piece = mosaic.piece(number);
                shades[number] = (byte)
                        (looks.colouring() == Colouring.ORIENTATION
                                ? piece.free().index()
                                : unlike(piece, number));
            }
        }
    }

    public static MosaicTrace peeled(Peeling peeling, Looks looks) {
        return new MosaicTrace(peeling.mosaic(), peeling, looks, List.of());
    }

    public static MosaicTrace byHand(Floor floor, Looks looks) {
        Mosaic mosaic = Mosaic.laidOn(floor);
        return new MosaicTrace(mosaic, null, looks, Pockets.smallest(mosaic));
    }

    /** The first shade that no earlier neighbour has. A piece has at most seven neighbours. */
    private int unlike(Piece piece, int number) {
        Floor floor = mosaic.floor();
        int taken = 0;
        for (int row = Math.max(0, piece.top() - 1); row <= Math.min(floor.rows() - 1, piece.top() + 2); row++) {
            for (int column = Math.max(0, piece.left() - 1);
                    column <= Math.min(floor.columns() - 1, piece.left() + 2);
                    column++) {
                int other = mosaic.numberAt(row, column);
                boolean touches = piece.covers(row - 1, column)
                        || piece.covers(row + 1, column)
                        || piece.covers(row, column - 1)
                        || piece.covers(row, column + 1);
                taken |= other != 0 && other < number && touches ? 1 << shades[other] : 0;
            }
        }
        return Integer.numberOfTrailingZeros(~taken);
    }

    @Override
    public Mosaic tiling() {
        return mosaic;
    }

    /** The strips and the core; none for pieces laid by hand. */
    public List<Peeling.Part> parts() {
        return peeling == null ? List.of() : peeling.parts();
    }

    @Override
    public int length() {
        return mosaic.pieces();
    }

    @Override
    public int stepLike(Trace other, int step) {
        boolean same = other instanceof MosaicTrace before && (before.peeling == null) == (peeling == null);
        return same ? step : length();
    }

    @Override
    public Message sentence(int step) {
        Floor floor = mosaic.floor();
        if (peeling == null) {
            return step == 0
                    ? Message.of("tromino.step.hand.start")
                    : Message.of(
                            "tromino.step.hand",
                            step,
                            looks.axes().name(mosaic.piece(step).elbow()));
        }
        if (step == 0) {
            return Message.of("tromino.step.peel.start", floor.rows(), floor.columns());
        }
        Peeling.Part part = peeling.parts().get(peeling.partOf(step));
        String key = step == length()
                ? "tromino.step.peel.last"
                : part.isCore() ? "tromino.step.peel.core" : "tromino.step.peel.strip";
        return Message.of(key, step, part.region().rows(), part.region().columns());
    }

    @Override
    public Picture picture(int step, double phase) {
        boolean finished = step == length() && phase == 1;
        Region part = peeling == null || step == 0 || finished
                ? null
                : peeling.parts().get(peeling.partOf(step)).region();
        return new MosaicPicture(
                mosaic, this::colour, step, Ease.out(phase), part, step == length() ? pocket : List.of(), looks);
    }

    private int colour(Pen pen, int number) {
        return looks.colouring() == Colouring.ORDER
                ? Colouring.ramp(pen, 3.0 * number / mosaic.floor().area())
                : Colouring.distinct(pen, shades[number]);
    }
}
