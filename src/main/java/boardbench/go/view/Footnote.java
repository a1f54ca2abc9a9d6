package boardbench.go.view;

import boardbench.core.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Moves that have no stone of their own in a figure.
 *
 * @param target the stone that they were played at; null for a pass, or a point that is cropped away
 * @param point where they were played; null for a pass
 * @param place that point's name
 */
public record Footnote(
        List<PrintedStone> moves,
        @Nullable PrintedStone target,
        @Nullable Cell point,
        String place) {
    /** What there is of this footnote at a step. */
    Optional<Footnote> upTo(int step) {
        List<PrintedStone> played =
                moves.stream().takeWhile(move -> move.step() <= step).toList();
        return played.isEmpty() ? Optional.empty() : Optional.of(new Footnote(played, target, point, place));
    }

    /** The judge's way, first move first: {@code 74 = 82 = 88}. */
    public String equation() {
        return point == null ? toString() : place() + " = " + labels(" = ");
    }

    /** The books' way: {@code 82, 88 at 74}. Scripts read this, so it is the same in every language. */
    @Override
    public String toString() {
        return labels(", ") + (point == null ? " pass" : " at " + place());
    }

    /** The label of the target, or else the point's name. */
    @Override
    public String place() {
        return target == null ? place : target.label();
    }

    private String labels(String separator) {
        return moves.stream().map(PrintedStone::label).collect(Collectors.joining(separator));
    }
}
