package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Argb;
import boardbench.draw.BoardRenderer;
import boardbench.draw.Palette;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.GoColours;
import boardbench.ui.control.CanvasSurface;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Shows a diagram on the whole board, with the part outside its crop faded. Dragging draws a new crop. */
final class CropView extends Canvas {
    private final CanvasSurface surface = new CanvasSurface(this);
    private @Nullable GoBoardPicture picture;
    private Cell anchor = new Cell(0, 0);

    CropView(double side, Consumer<CellRange> onCrop) {
        super(side, side);
        getStyleClass().add("crop-view");
        setCursor(Cursor.CROSSHAIR);
        setOnMousePressed(event -> anchor = pointAt(event));
        setOnMouseDragged(event -> {
            Cell corner = pointAt(event);
            if (corner.row() != anchor.row() && corner.column() != anchor.column()) {
                onCrop.accept(CellRange.spanning(anchor, corner));
            }
        });
        setOnMouseReleased(getOnMouseDragged());
    }

    private Cell pointAt(MouseEvent event) {
        if (picture == null) {
            return anchor;
        }
        return new BoardRenderer(picture, Palette.LIGHT, true)
                .fit(getWidth(), getHeight())
                .cellAt(event.getX(), event.getY())
                .clamped(picture.rows(), picture.columns());
    }

    void show(GoBoardPicture board, CellRange area) {
        picture = board;
        getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        BoardRenderer renderer = new BoardRenderer(board, Palette.LIGHT, true);
        renderer.paint(surface, renderer.fit(getWidth(), getHeight()), pen -> {
            ShapeStyle veil = ShapeStyle.fill(Argb.withOpacity(pen.colour(GoColours.WOOD), 0.7));
            pen.rectangle(0, 0, board.columns(), area.top(), 0, veil);
            pen.rectangle(0, area.bottom(), board.columns(), board.rows() - area.bottom(), 0, veil);
            pen.rectangle(0, area.top(), area.left(), area.rows(), 0, veil);
            pen.rectangle(area.right(), area.top(), board.columns() - area.right(), area.rows(), 0, veil);
            pen.frame(area.left(), area.top(), area.columns(), area.rows(), pen.colour(ThemeColour.ACCENT), 2);
        });
    }
}
