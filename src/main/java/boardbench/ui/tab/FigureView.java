package boardbench.ui.tab;

import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PaperSize;
import boardbench.puzzle.SideFigure;
import boardbench.ui.control.CanvasSurface;
import boardbench.ui.control.ScreenTextMeasurer;
import java.util.Objects;
import javafx.geometry.Orientation;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Displays a {@link SideFigure} at the width that it is given, in the window's theme, and larger while presenting. */
public final class FigureView extends Region {
    public static final double PRESENTATION_ZOOM = 1.3;

    private final ViewSettings settings;
    private final ThemeColour background;
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas);
    private @Nullable SideFigure figure;

    public FigureView(TabContext<?, ?> context, ThemeColour background) {
        settings = context.settings();
        this.background = background;
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
        context.observe(settings.theme(), theme -> requestLayout());
        context.observe(settings.presenting(), presenting -> requestLayout());
    }

    /** Displays a figure, or only the background for null. */
    public void show(@Nullable SideFigure next) {
        if (!Objects.equals(next, figure)) {
            figure = next;
            requestLayout();
        }
    }

    public @Nullable SideFigure figure() {
        return figure;
    }

    /** The screen pixels for each pixel of the figure. A figure that is too high for the view is drawn smaller. */
    public double zoom() {
        double needed = computePrefHeight(getWidth());
        return preferredZoom() * (needed > getHeight() + 1 ? getHeight() / needed : 1);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return width > 0 ? Math.ceil(layOut(width, preferredZoom()).height()) : 0;
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        surface.clear(background.resolve(settings.theme().get().palette()));
        if (getWidth() > 0 && getHeight() > 0) {
            layOut(getWidth(), zoom()).paint(surface, 0, 0);
        }
    }

    private double preferredZoom() {
        return settings.presenting().get() ? PRESENTATION_ZOOM : 1;
    }

    private LayoutBlock layOut(double width, double zoom) {
        PageBuilder builder = new PageBuilder(
                ScreenTextMeasurer.INSTANCE, settings.theme().get().palette(), PaperSize.A4);
        return figure == null
                ? LayoutBlock.space(0)
                : figure.layOut(builder, width / zoom).scaled(zoom);
    }
}
