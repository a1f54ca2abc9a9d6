package boardbench.text;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;

/** Thrown when a text holds more than {@link LineReader#MAX_BOARDS}. No other reading of the text is then tried. */
public final class TooManyBoardsException extends BadInputException {
    TooManyBoardsException() {
        super(Message.of("core.read.tooManyBoards", LineReader.MAX_BOARDS));
    }
}
