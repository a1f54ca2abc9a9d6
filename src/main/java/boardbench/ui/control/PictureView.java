package boardbench.ui.control;

import boardbench.draw.BoardRenderer;
import boardbench.draw.Palette;
import boardbench.draw.Picture;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import javafx.scene.canvas.Canvas;
import org.jspecify.annotations.Nullable;

/** A read-only picture of a board at a fixed size. */
public final class PictureView extends Canvas {
    private final CanvasSurface surface = new CanvasSurface(this);
    private final Palette palette;

    public PictureView(double width, double height, Palette palette) {
        super(width, height);
        this.palette = palette;
        show(null);
    }

    /** Displays a board with its rulers, or nothing for null. */
    public void show(@Nullable Picture picture) {
        surface.clear(ThemeColour.BACKDROP.resolve(palette));
        if (picture != null) {
            BoardRenderer renderer = new BoardRenderer(picture, palette, true);
            renderer.paint(surface, renderer.fit(getWidth(), getHeight()));
        }
    }

    /** Displays a board as large as possible, without rulers or margins, on a transparent background. */
    public void showThumbnail(Picture picture, Palette thumbnailPalette) {
        getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        Viewport.Margins margins = new Viewport.Margins(1, 1, 1);
        Viewport view = Viewport.fit(picture.rows(), picture.columns(), getWidth(), getHeight(), margins);
        new BoardRenderer(picture, thumbnailPalette, false).paint(surface, view);
    }
}
