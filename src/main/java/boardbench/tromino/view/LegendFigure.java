package boardbench.tromino.view;

import boardbench.draw.Pen;
import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.TransformedSurface;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import boardbench.puzzle.SideFigure;
import boardbench.tromino.model.Quadrant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** For exports, explains the marks of a step and the colours of the pieces, on a board whose side is 2^{@code levels}. */
record LegendFigure(PieceColouring colouring, int levels) implements SideFigure {
    private static final double COLUMN_WIDTH = 170;
    private static final double ROW_HEIGHT = 25;
    private static final double SYMBOL_SIZE = 17;
    private static final double TEXT_SIZE = 12;

    /** A symbol, which is painted on a board of one cell, and its meaning. */
    private record Entry(Consumer<Pen> symbol, Message meaning) {}

    @Override
    public Kind kind() {
        return Kind.LEGEND;
    }

    @Override
    public LayoutBlock layOut(PageBuilder pageBuilder, double width) {
        List<Entry> entries = entries();
        int columns = Math.max(1, (int) (width / COLUMN_WIDTH));
        int rows = (entries.size() + columns - 1) / columns;
        TextStyle style = pageBuilder.textStyle(TEXT_SIZE, false, ThemeColour.MUTED, TextStyle.Anchor.START);
        Viewport cell = new Viewport(SYMBOL_SIZE, SYMBOL_SIZE, SYMBOL_SIZE, 0, 0);
        return new LayoutBlock(rows * ROW_HEIGHT, (surface, x, y) -> {
            for (int i = 0; i < entries.size(); i++) {
                int column = i / rows;
                double left = x + 2 + column * width / columns;
                double middle = y + (i % rows + 0.5) * ROW_HEIGHT;
                Surface corner = new TransformedSurface(surface, left, middle - SYMBOL_SIZE / 2, 1);
                entries.get(i).symbol().accept(new Pen(corner, cell, pageBuilder.palette(), 1, 1));
                String meaning = pageBuilder.measurer().format(entries.get(i).meaning());
                surface.text(meaning, left + SYMBOL_SIZE + 8, style.baseline(middle), style);
            }
        });
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(List.of(
                new Entry(
                        pen -> pen.frame(0.1, 0.1, 0.8, 0.8, pen.colour(ThemeColour.ACCENT), 3),
                        Message.of("tromino.legend.call")),
                new Entry(pen -> CallStackPainter.paintHoleMark(pen, 0.5, 0.5), Message.of("tromino.legend.hole")),
                swatch(pen -> pen.colour(ThemeColour.NEWEST), Message.of("tromino.legend.newest"))));
        entries.addAll(
                switch (colouring) {
                    case DEPTH ->
                        IntStream.range(0, levels)
                                .mapToObj(depth -> swatch(
                                        pen -> PieceColouring.distinct(pen, levels - depth - 1),
                                        Message.of("tromino.legend.depth", depth)))
                                .toList();
                    case ORDER ->
                        List.of(
                                swatch(pen -> PieceColouring.gradient(pen, 0), Message.of("tromino.legend.first")),
                                swatch(pen -> PieceColouring.gradient(pen, 1), Message.of("tromino.legend.last")));
                    case ORIENTATION ->
                        Arrays.stream(Quadrant.values())
                                .map(corner -> swatch(
                                        pen -> PieceColouring.distinct(pen, corner.index()),
                                        Message.of("tromino.legend.open", corner.title())))
                                .toList();
                    case NEIGHBOURS -> List.of();
                });
        return entries;
    }

    private static Entry swatch(ToIntFunction<Pen> colour, Message meaning) {
        return new Entry(pen -> pen.cell(0, 0, 0.03, 0.22, pen.visibleFill(colour.applyAsInt(pen))), meaning);
    }
}
