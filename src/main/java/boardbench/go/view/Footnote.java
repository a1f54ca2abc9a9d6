package boardbench.go.view;

import boardbench.core.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A note below a figure for moves that cannot be drawn as stones: moves on an occupied point, moves outside the cropped
 * area, and passes.
 *
 * @param target the stone shown on the point; null for a pass, or for a point outside the cropped area
 * @param point the point of the moves; null for a pass
 * @param pointName the name of that point, such as K10; empty for a pass, or if the reader has no coordinates
 */
public record Footnote(
        List<PrintedStone> moves,
        @Nullable PrintedStone target,
        @Nullable Cell point,
        String pointName) {
    /** Returns this footnote with only the moves up to a step, or nothing if there are none yet. */
    Optional<Footnote> upTo(int step) {
        int played = moves.size();
        while (played > 0 && moves.get(played - 1).step() > step) {
            played--;
        }
        return played == 0
                ? Optional.empty()
                : Optional.of(new Footnote(moves.subList(0, played), target, point, pointName));
    }

    /** Returns this footnote for a picture without coordinates, in which a move outside the crop is only "elsewhere". */
    public Footnote withoutCoordinates() {
        return target == null ? new Footnote(moves, null, point, "") : this;
    }

    /** Returns the judge's notation, such as {@code 74 = 82 = 88}. */
    public String equation() {
        return point == null ? toString() : targetName() + " = " + labels(" = ");
    }

    /** Returns the book notation, such as {@code 82, 88 at 74}. Scripts read this text, so it is not translated. */
    @Override
    public String toString() {
        return labels(", ") + (point == null ? " pass" : " at " + targetName());
    }

    /** Returns the label of the target stone, or the point's name if there is no target. */
    String targetName() {
        return target == null ? pointName : target.label();
    }

    private String labels(String separator) {
        return moves.stream().map(PrintedStone::label).collect(Collectors.joining(separator));
    }
}
