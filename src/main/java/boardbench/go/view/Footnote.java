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
 * @param pointName that point's name
 */
public record Footnote(
        List<PrintedStone> moves,
        @Nullable PrintedStone target,
        @Nullable Cell point,
        String pointName) {
    /** What there is of this footnote at a step. */
    Optional<Footnote> upTo(int step) {
        List<PrintedStone> played =
                moves.stream().takeWhile(move -> move.step() <= step).toList();
        return played.isEmpty() ? Optional.empty() : Optional.of(new Footnote(played, target, point, pointName));
    }

    /** The judge's way, first move first: {@code 74 = 82 = 88}. */
    public String equation() {
        return point == null ? toString() : pointName() + " = " + labels(" = ");
    }

    /** The books' way: {@code 82, 88 at 74}. Scripts read this, so it is the same in every language. */
    @Override
    public String toString() {
        return labels(", ") + (point == null ? " pass" : " at " + pointName());
    }

    /** The label of the target, or else the point's name. */
    @Override
    public String pointName() {
        return target == null ? pointName : target.label();
    }

    private String labels(String separator) {
        return moves.stream().map(PrintedStone::label).collect(Collectors.joining(separator));
    }
}
