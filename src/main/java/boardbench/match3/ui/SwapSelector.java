package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.match3.model.Match3Board;
import boardbench.match3.view.Match3Trace;
import boardbench.match3.view.TilePainter;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** Turns clicks and drags into swaps, and paints the selected tile, a hint, and two tiles that slide past each other. */
final class SwapSelector {
    private static final double SLIDE_MILLIS = 150;

    private final Session<Match3Board, Match3Trace> session;
    private final Player player;
    private final BiConsumer<Cell, Cell> onSwap;
    private final DoubleProperty slideProgress = new SimpleDoubleProperty();
    private final Timeline slide = new Timeline(new KeyFrame(
            javafx.util.Duration.millis(SLIDE_MILLIS), new KeyValue(slideProgress, 1, Interpolator.EASE_BOTH)));
    private @Nullable Cell selected;
    private List<Cell> markedCells = List.of();
    private List<Cell> slidingCells = List.of();
    private Runnable afterSlide = () -> {};

    SwapSelector(Session<Match3Board, Match3Trace> session, BiConsumer<Cell, Cell> onSwap) {
        this.session = session;
        player = session.player();
        this.onSwap = onSwap;
        slide.setAutoReverse(true);
        slide.setOnFinished(event -> finishSlide());
        slideProgress.subscribe((before, progress) -> player.repaint());
    }

    /** Removes the selection and the hint, and abandons a slide. */
    void clear() {
        slide.stop();
        slidingCells = List.of();
        markedCells = List.of();
        selected = null;
        player.repaint();
    }

    /** Selects a tile, or asks to swap it with the selected tile. A distant tile also becomes the new selection. */
    void select(Cell cell) {
        Cell first = selected;
        if (first != null && !first.equals(cell)) {
            onSwap.accept(first, cell);
        }
        boolean selects =
                first == null || !(first.equals(cell) || first.neighbours().contains(cell));
        selected = selects && session.trace().at(session.step(), cell) > Match3Board.EMPTY ? cell : null;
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

    /** Slides two tiles to each other's cells, and then runs {@code then}. */
    void slide(Cell from, Cell to, Runnable then) {
        startSlide(List.of(from, to), 1, then);
    }

    void slideAndReturn(Cell from, Cell to) {
        startSlide(List.of(from, to), 2, () -> {});
    }

    private void startSlide(List<Cell> cells, int cycles, Runnable then) {
        clear();
        slidingCells = cells;
        afterSlide = then;
        if (player.reduceMotionProperty().get()) {
            finishSlide();
        } else {
            slideProgress.set(0);
            slide.setCycleCount(cycles);
            slide.playFromStart();
        }
    }

    /** Completes a slide that is under way, so that a quick player loses no move. */
    void finishSlide() {
        if (!slidingCells.isEmpty()) {
            clear();
            afterSlide.run();
        }
    }

    void paint(Pen pen) {
        if (!slidingCells.isEmpty()) {
            paintExchange(pen, slidingCells.get(0), slidingCells.get(1), slideProgress.get());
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

    /** Paints two tiles moving to each other's cells. {@code progress} runs from 0 to 1. */
    private void paintExchange(Pen pen, Cell a, Cell b, double progress) {
        List<Cell> pair = List.of(b, a);
        pair.forEach(
                cell -> pen.cell(cell.row(), cell.column(), 0.04, 0.16, ShapeStyle.fill(TilePainter.boardColour(pen))));
        for (int i = 0; i < 2; i++) {
            Cell from = pair.get(i);
            Cell to = pair.get(1 - i);
            int colour = session.trace().at(session.step(), from);
            if (colour > Match3Board.EMPTY) {
                TilePainter.paintTile(
                        pen,
                        from.row() + (to.row() - from.row()) * progress,
                        from.column() + (to.column() - from.column()) * progress,
                        colour);
            }
        }
    }
}
