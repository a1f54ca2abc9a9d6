package boardbench.go.view.book;

import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.draw.BoardRenderer;
import boardbench.draw.Palette;
import boardbench.draw.Surface;
import boardbench.draw.TransformedSurface;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.GoCoordinates;
import boardbench.go.view.Markup;
import boardbench.option.OptionValues;
import java.util.function.Supplier;

/** Makes blocks of boards whose points are a given distance apart, so that stones keep their size under any crop. */
record BoardBlocks(Palette palette, boolean rulers, OptionValues options) {
    /** The smallest distance between points, in pixels, at which a stone has room for three digits of 6 points. */
    static final double MIN_CELL = 14.2;

    /** Boards are drawn at this distance and then scaled, so that lines keep their proportions. */
    private static final double DRAWN_CELL = 26;

    private static final double RULER_TEXT_SIZE = 12.5;

    /** Returns the distance between points at which an area of a board fits a box. */
    double cellToFit(Size size, CellRange area, double width, double height) {
        Viewport view = view(size, area);
        return DRAWN_CELL * Math.min(width / view.width(), height / view.height());
    }

    double width(Size size, CellRange area, double cell) {
        return view(size, area).width() * cell / DRAWN_CELL;
    }

    /** Returns a board, centred in a width. The picture is made only when it is painted, since a book has thousands. */
    LayoutBlock block(Size size, CellRange area, Supplier<GoBoardPicture> picture, double cell, double width) {
        Viewport view = view(size, area);
        double zoom = cell / DRAWN_CELL;
        return new LayoutBlock(view.height() * zoom, (surface, x, y) -> {
            Surface target = cell < MIN_CELL ? surface : new MinTextSizeSurface(surface);
            renderer(picture.get())
                    .paint(new TransformedSurface(target, x + (width - view.width() * zoom) / 2, y, zoom), view);
        });
    }

    private BoardRenderer renderer(GoBoardPicture picture) {
        return new BoardRenderer(picture, palette, rulers, RULER_TEXT_SIZE);
    }

    /** Returns the viewport of an area without the padding around it. Wood keeps room for its border. */
    private Viewport view(Size size, CellRange area) {
        GoCoordinates axes = GoCoordinates.of(size, options).within(area);
        Viewport padded =
                renderer(new GoBoardPicture(axes, point -> null, Markup.NONE)).viewportAtScale(DRAWN_CELL);
        double trim = palette == Palette.PRINT ? BoardRenderer.PADDING : BoardRenderer.PADDING / 2;
        return new Viewport(
                padded.width() - 2 * trim,
                padded.height() - 2 * trim,
                DRAWN_CELL,
                padded.left() - trim,
                padded.top() - trim);
    }
}
