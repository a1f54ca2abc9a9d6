package boardbench.puzzle;

import boardbench.draw.Picture;
import boardbench.i18n.Message;
import java.util.Optional;

/** Describes a board briefly, for the list of boards. The methods are called on the UI thread, and must be fast. */
public interface BoardSummarizer<B> {
    /** A picture that is recognisable at about 80 pixels. */
    Picture thumbnail(B board);

    /** A few words that tell a board from others, such as its size or a game's players. */
    Message description(B board);

    /** Whether the board holds nothing that the user made, so that a pasted board may take its place. */
    boolean isEmpty(B board);

    /** The name that the board itself holds, as a Go record does; empty if there is none. */
    default String storedName(B board) {
        return "";
    }

    /** The board with another stored name. It is empty if boards hold no name, and the document then keeps it. */
    default Optional<B> withStoredName(B board, String name) {
        return Optional.empty();
    }
}
