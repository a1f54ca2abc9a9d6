package boardbench.go.record;

import boardbench.board.Message;
import boardbench.draw.Ink;

/** The colour of a stone, and of the player who has it. */
public enum Stone {
    BLACK,
    WHITE;

    public Message title() {
        return Message.of(this == BLACK ? "go.black" : "go.white");
    }

    public Ink ink() {
        return this == BLACK ? Ink.BLACK_STONE : Ink.WHITE_STONE;
    }

    public Stone other() {
        return this == BLACK ? WHITE : BLACK;
    }
}
