package boardbench.ui.control;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import boardbench.core.Assets;
import boardbench.draw.Argb;
import boardbench.draw.Palette;
import java.io.ByteArrayInputStream;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** The look of the window, and the palette of the boards in it. */
public enum Theme {
    LIGHT(Palette.LIGHT),
    DARK(Palette.DARK);

    private static final Font REGULAR = load("Inter-Regular.ttf");
    private static final Font BOLD = load("Inter-SemiBold.ttf");

    private final Palette palette;

    Theme(Palette palette) {
        this.palette = palette;
    }

    public Palette palette() {
        return palette;
    }

    /** Gives this look to every window of the program. */
    public void apply() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    /** Our own rules, which every scene needs on top of the theme. */
    public static String stylesheet() {
        return Objects.requireNonNull(Theme.class.getResource("/boardbench/ui/boardbench.css"))
                .toExternalForm();
    }

    static Font font(boolean bold, double size) {
        return new Font((bold ? BOLD : REGULAR).getName(), size);
    }

    static Color colour(int argb) {
        return Color.rgb(argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, Argb.alpha(argb) / 255.0);
    }

    /** Loading needs a temporary file. Where none can be written, the system's font will do. */
    private static Font load(String file) {
        Font font = Font.loadFont(new ByteArrayInputStream(Assets.bytes("fonts/" + file)), 13);
        return Objects.requireNonNullElseGet(font, Font::getDefault);
    }
}
