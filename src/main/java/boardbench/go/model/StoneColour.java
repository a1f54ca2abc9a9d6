package boardbench.go.model;

import boardbench.i18n.Message;

/** The colour of a stone or a player. */
public enum StoneColour {
    BLACK,
    WHITE;

    public Message title() {
        return Message.of(this == BLACK ? "go.black" : "go.white");
    }

    public StoneColour opponent() {
        return this == BLACK ? WHITE : BLACK;
    }
}
