package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.match3.model.Match3Board;
import boardbench.match3.view.SwapPicture;
import boardbench.ui.session.Player;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** Turns clicks and drags into swaps, and paints the selected tile, a hint, and a swap that is taken back. */
final class SwapSelector {
    private static final double SLIDE_MILLIS = 130;

    private final Player player;
    private final BiConsumer<Cell, Cell> onSwap;
    private final DoubleProperty slideProgress = new SimpleDoubleProperty();
    private final Timeline slide = new Timeline(new KeyFrame(
            javafx.util.Duration.millis(SLIDE_MILLIS), new KeyValue(slideProgress, 0.7, Interpolator.EASE_BOTH)));
    private @Nullable Cell selected;
    private List<Cell> markedCells = List.of();
    private @Nullable DoubleFunction<Picture> sliding;

    SwapSelector(Player player, BiConsumer<Cell, Cell> onSwap) {
        this.player = player;
        this.onSwap = onSwap;
        slide.setAutoReverse(true);
        slide.setCycleCount(2);
        slide.setOnFinished(event -> sliding = null);
        slideProgress.subscribe((before, progress) -> player.repaint());
    }

    /** Removes the selection and the hint, and abandons a slide. */
    void clear() {
        slide.stop();
        sliding = null;
        markedCells = List.of();
        selected = null;
        player.repaint();
    }

    /** Asks to swap a tile with the selected one if they are neighbours, and otherwise selects or deselects it. */
    void select(Cell cell, boolean isTile) {
        Cell first = selected;
        selected = null;
        if (first != null && first.neighbours().contains(cell)) {
            onSwap.accept(first, cell);
        } else if (isTile && !cell.equals(first)) {
            selected = cell;
        }
        player.repaint();
    }

    /** Asks to swap a tile with its neighbour in the direction of the drag, however long the drag is. */
    void drag(Cell from, Cell to) {
        int down = to.row() - from.row();
        int right = to.column() - from.column();
        boolean vertical = Math.abs(down) > Math.abs(right);
        selected = null;
        onSwap.accept(
                from,
                new Cell(
                        from.row() + (vertical ? Integer.signum(down) : 0),
                        from.column() + (vertical ? 0 : Integer.signum(right))));
    }

    /** Marks two neighbours as a hint. */
    void mark(List<Cell> cells) {
        markedCells = cells;
        player.repaint();
    }

    /** Shows that a swap is not valid. */
    void slideAndReturn(Match3Board board, Cell from, Cell to) {
        if (!player.reduceMotionProperty().get()) {
            slide.stop();
            sliding = progress -> new SwapPicture(board, from, to, progress);
            slideProgress.set(0);
            slide.playFromStart();
        }
    }

    void paint(Pen pen) {
        if (sliding != null && pen.drawsShapes()) {
            sliding.apply(slideProgress.get()).paint(pen);
        }
        if (!markedCells.isEmpty()) {
            paintFrame(pen, markedCells.get(0), markedCells.get(1));
        }
        if (selected != null) {
            paintFrame(pen, selected, selected);
        }
    }

    /** Frames the cells from {@code first} to {@code last}, in two colours so that the frame shows on every tile. */
    private static void paintFrame(Pen pen, Cell first, Cell last) {
        for (ShapeStyle style : List.of(
                ShapeStyle.stroke(pen.colour(ThemeColour.PAPER), 9),
                ShapeStyle.stroke(pen.colour(ThemeColour.TEXT), 4))) {
            pen.rectangle(
                    first.column(),
                    first.row(),
                    last.column() - first.column() + 1,
                    last.row() - first.row() + 1,
                    0.22,
                    style);
        }
    }
}
