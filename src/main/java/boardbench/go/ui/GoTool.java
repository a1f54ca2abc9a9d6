package boardbench.go.ui;

import boardbench.i18n.Messages;
import java.util.Locale;

/** What a click on the Go board does. */
enum GoTool {
    PLAY(""),
    BLACK(""),
    WHITE(""),
    TRIANGLE("TR"),
    SQUARE("SQ"),
    CIRCLE("CR"),
    CROSS("MA"),
    LETTER("LB"),
    LABEL("LB"),
    ARROW("AR"),
    LINE("LN"),
    INSERT(""),
    MOVE(""),
    SCORE("");

    private final String markProperty;

    GoTool(String markProperty) {
        this.markProperty = markProperty;
    }

    /** Returns the SGF property of the mark that the tool makes, or an empty string if it makes none. */
    String markProperty() {
        return markProperty;
    }

    boolean connectsPoints() {
        return this == ARROW || this == LINE;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return Messages.format("go.ui.tool." + id());
    }
}
