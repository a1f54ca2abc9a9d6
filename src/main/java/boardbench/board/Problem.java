package boardbench.board;

/** An error or a warning about an input. Lines and columns count from 1; 0 means that there is none to name. */
public record Problem(Message message, int line, int column) {
    /** A problem with an input as a whole. */
    public static Problem of(Message message) {
        return new Problem(message, 0, 0);
    }

    /** The message, led by the name of the input and the place in it. */
    public Message in(Object source) {
        if (line == 0) {
            return Message.of("board.at.file", source, message);
        }
        return column == 0
                ? Message.of("board.at.line", source, line, message)
                : Message.of("board.at.column", source, line, column, message);
    }

    /** The message, led by its line if it has one. */
    public Message located() {
        return line == 0 ? message : Message.of("board.at.onlyLine", line, message);
    }
}
