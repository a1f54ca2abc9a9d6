package boardbench.go.ui;

import boardbench.draw.BoardRenderer;
import boardbench.draw.Palette;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PaperSize;
import boardbench.go.view.Footnote;
import boardbench.go.view.FootnoteLayout;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.GoTrace;
import boardbench.i18n.Message;
import boardbench.ui.control.Actions;
import boardbench.ui.control.CanvasSurface;
import boardbench.ui.control.ScreenTextMeasurer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.controlsfx.control.action.Action;

/** Copies the shown diagram as a picture for print: in black and white, with its footnotes and without a heading. */
final class DiagramCopier {
    /** The distance between points in pixels, which gives about 300 dots per inch in a column of a book. */
    private static final double CELL = 52;

    private static final double FOOTNOTE_SIZE = 25;

    /** A canvas cannot be arbitrarily tall. No real game comes near this limit. */
    private static final int MAX_FOOTNOTE_LINES = 40;

    private DiagramCopier() {}

    static Action action(GoSession goSession) {
        return Actions.of("go.ui.copyDiagram", "", () -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image(goSession)));
            goSession.notifications().showInfo(Message.of("go.ui.copyDiagram.done"));
        });
    }

    private static Image image(GoSession goSession) {
        GoTrace trace = goSession.trace();
        int step = goSession.step();
        GoBoardPicture picture = trace.board(step);
        BoardRenderer renderer = new BoardRenderer(picture, Palette.PRINT, false);
        // The board is drawn at half size and doubled, so that its lines are not hairlines.
        Viewport view = renderer.viewportAtScale(CELL / 2);
        double width = 2 * view.width();
        PageBuilder pages = new PageBuilder(ScreenTextMeasurer.INSTANCE, Palette.PRINT, PaperSize.A4);
        List<LayoutBlock> parts =
                new ArrayList<>(List.of(PageBuilder.board(renderer, view).scaled(2)));
        List<Footnote> notes = trace.showsPosition()
                ? List.of()
                : goSession.figure().footnotes(step).stream()
                        .map(Footnote::withoutCoordinates)
                        .toList();
        FootnoteLayout.of(notes, false, pages, width - CELL, FOOTNOTE_SIZE).stream()
                .limit(MAX_FOOTNOTE_LINES)
                .forEach(line -> parts.add(line.indented(CELL / 2)));
        LayoutBlock content = LayoutBlock.stack(parts);
        Canvas canvas = new Canvas(width, Math.ceil(content.height()));
        CanvasSurface surface = new CanvasSurface(canvas);
        surface.clear(ThemeColour.PAGE.resolve(Palette.PRINT));
        content.paint(surface, 0, 0);
        return canvas.snapshot(null, null);
    }
}
