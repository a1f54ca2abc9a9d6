package boardbench.go.ui;

import boardbench.core.Cell;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A tool that needs two points: it is dragged from one to the other, or clicked on each. */
abstract class TwoPointTool extends GoTool {
    /** The first point, or null until it is chosen. */
    @Nullable
    Cell start;

    TwoPointTool(GoSession goSession, String id) {
        super(goSession, id);
    }

    abstract boolean canStartAt(Cell point);

    abstract void apply(Cell from, Cell to);

    @Override
    void putAt(Cell point) {
        Cell from = start;
        start = from == null && canStartAt(point) ? point : null;
        if (from != null && !from.equals(point)) {
            apply(from, point);
        }
        goSession.session().refresh();
    }

    @Override
    public Optional<Consumer<Cell>> pickUp(Cell cell) {
        if (start != null) {
            return Optional.empty();
        }
        put(List.of(cell));
        return Optional.of(end -> {
            if (start != null && !end.equals(cell)) {
                put(List.of(end));
            }
        });
    }

    @Override
    void reset() {
        start = null;
    }
}
