package boardbench.puzzle;

import boardbench.draw.Picture;
import boardbench.i18n.Message;

/** Describes a board briefly, for the list of boards. The methods are called on the UI thread, and must be fast. */
public interface BoardSummarizer<B> {
    /** A picture that is recognisable at about 80 pixels. */
    Picture thumbnail(B board);

    /** A few words that tell a board from others, such as its size or a game's players. */
    Message description(B board);

    /** Whether the board holds nothing that the user made, so that a pasted board may take its place. */
    boolean isEmpty(B board);

    /** The summarizer of boards that hold their own names. The document keeps the names of other boards. */
    interface Naming<B> extends BoardSummarizer<B> {
        /** The name, or an empty string. */
        String storedName(B board);

        B withStoredName(B board, String name);
    }
}
