package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Swap;
import boardbench.match3.view.Match3Trace;
import boardbench.match3.view.TilePainter;
import boardbench.puzzle.OptionValues;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** Selects two tiles, animates their swap, and plays the resulting cascade. It acts on the board of the last step. */
final class SwapTool {
    private static final double SLIDE_MILLIS = 150;

    private final Session<Match3Board, Match3Trace> session;
    private final DoubleProperty slideProgress = new SimpleDoubleProperty();
    private final Timeline slide = new Timeline(new KeyFrame(
            javafx.util.Duration.millis(SLIDE_MILLIS), new KeyValue(slideProgress, 1, Interpolator.EASE_BOTH)));
    private @Nullable Cell selected;
    private List<Cell> slidingCells = List.of();

    SwapTool(TabContext<Match3Board, Match3Trace> context) {
        session = context.session();
        slide.setAutoReverse(true);
        slideProgress.subscribe(session.player()::repaint);
        context.onChange(this::stop);
    }

    void stop() {
        slide.stop();
        slidingCells = List.of();
        selected = null;
        session.player().repaint();
    }

    private Match3Trace trace() {
        return session.player().trace();
    }

    /** The board that the next swap is made on. */
    Match3Board board() {
        return trace().finalBoard();
    }

    /** Makes a board the next position of the game, and plays its cascade. The document is not changed. */
    void playFrom(Match3Board position) {
        OptionValues cascade = OptionValues.DEFAULTS.with(Match3Format.CASCADE, true);
        session.playCopy().push(session.document().withBoard(position).withFormatOptions(cascade));
        session.player().first();
        session.player().togglePlaying();
    }

    /** Selects the clicked tile, or swaps it with the selected tile if they are adjacent. */
    void select(Cell cell) {
        Cell first = selected;
        session.player().last();
        selected = cell.equals(first) || trace().at(trace().length(), cell) <= Match3Board.EMPTY ? null : cell;
        if (first != null && selected != null && first.neighbours().contains(cell)) {
            swap(first, cell);
        }
    }

    /** Swaps a tile with its neighbour in the direction of the drag, however long the drag is. */
    void drag(Cell from, Cell to) {
        int down = to.row() - from.row();
        int right = to.column() - from.column();
        boolean vertical = Math.abs(down) > Math.abs(right);
        swap(
                from,
                new Cell(
                        from.row() + (vertical ? Integer.signum(down) : 0),
                        from.column() + (vertical ? 0 : Integer.signum(right))));
    }

    void swap(Cell from, Cell to) {
        stop();
        session.player().last();
        Match3Board board = board();
        if (session.solutions().isSearching()
                || board.grid().get(from) <= Match3Board.EMPTY
                || board.grid().get(to) <= Match3Board.EMPTY) {
            return;
        }
        boolean valid = Swap.isValid(board, from, to);
        Runnable finish = () -> {
            stop();
            if (valid) {
                playFrom(board.withSwapped(from, to));
            }
        };
        if (session.player().reduceMotionProperty().get()) {
            finish.run();
            return;
        }
        slidingCells = List.of(from, to);
        slideProgress.set(0);
        slide.setCycleCount(valid ? 1 : 2);
        slide.setOnFinished(event -> finish.run());
        slide.playFromStart();
    }

    void paint(Pen pen) {
        if (!slidingCells.isEmpty()) {
            paintExchange(pen, slidingCells.get(0), slidingCells.get(1), slideProgress.get());
        } else if (selected != null) {
            pen.cell(
                    selected.row(), selected.column(), 0.03, 0.2, ShapeStyle.stroke(pen.colour(ThemeColour.ACCENT), 4));
        }
    }

    /** Paints two tiles moving to each other's cells. {@code progress} runs from 0 to 1. */
    void paintExchange(Pen pen, Cell a, Cell b, double progress) {
        List<Cell> pair = List.of(b, a);
        pair.forEach(
                cell -> pen.cell(cell.row(), cell.column(), 0.02, 0.1, ShapeStyle.fill(TilePainter.boardColour(pen))));
        for (int i = 0; i < 2; i++) {
            Cell from = pair.get(i);
            Cell to = pair.get(1 - i);
            int colour = trace().at(session.player().step(), from);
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
