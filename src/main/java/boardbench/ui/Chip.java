package boardbench.ui;

import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Palette;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;

/** A small tile or stone in one of the board's inks, for tools and lists. */
public final class Chip extends Label {

    public Chip(String text, Ink ink) {
        this(text, ink, 6);
    }

    private Chip(String text, Ink ink, double radius) {
        super(text);
        int colour = ink.in(Palette.LIGHT);
        getStyleClass().add("chip");
        // Bound, since a stylesheet would override a value that was merely set.
        BackgroundFill fill = new BackgroundFill(Theme.colour(colour), new CornerRadii(radius), null);
        backgroundProperty().bind(new SimpleObjectProperty<>(new Background(fill)));
        textFillProperty().bind(new SimpleObjectProperty<>(Theme.colour(Argb.readableOn(colour))));
    }

    public static Chip round(String text, Ink ink) {
        return Controls.styled(new Chip(text, ink, 13), "stone");
    }
}
