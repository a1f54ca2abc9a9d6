package boardbench.ui.control;

import boardbench.draw.BoardRenderer;
import boardbench.draw.Palette;
import boardbench.draw.Picture;
import boardbench.draw.ThemeColour;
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
}
