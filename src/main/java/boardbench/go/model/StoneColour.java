package boardbench.go.model;

import boardbench.i18n.Message;

/** The colour of a stone or a player. */
public enum StoneColour {
    BLACK,
    WHITE;

    public Message title() {
        return Message.of(this == BLACK ? "go.black" : "go.white");
    }

    /** The letter that SGF uses for this colour: B or W. */
    public String letter() {
        return this == BLACK ? "B" : "W";
    }

    /** The SGF property that sets up stones of this colour: AB or AW. */
    public String setupProperty() {
        return this == BLACK ? "AB" : "AW";
    }

    public StoneColour opponent() {
        return this == BLACK ? WHITE : BLACK;
    }
}
