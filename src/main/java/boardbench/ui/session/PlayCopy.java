package boardbench.ui.session;

import boardbench.document.Document;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * The positions of a game that is played on a copy of the selected board. Playing never changes the document, and any
 * change of the document ends the game.
 */
public final class PlayCopy<B> {
    private final Deque<Document<B>> positions = new ArrayDeque<>();
    private final Runnable onChanged;

    PlayCopy(Runnable onChanged) {
        this.onChanged = onChanged;
    }

    /** The latest position, or nothing if no game is under way. */
    public Optional<Document<B>> current() {
        return Optional.ofNullable(positions.peek());
    }

    public void push(Document<B> position) {
        positions.push(position);
        onChanged.run();
    }

    /** Takes back the latest position. */
    public void pop() {
        if (positions.poll() != null) {
            onChanged.run();
        }
    }

    /** Ends the game, so that the document is displayed again. */
    public void stop() {
        if (!positions.isEmpty()) {
            positions.clear();
            onChanged.run();
        }
    }

    /** Ends the game without notifying, for a caller that is about to display the document. */
    void clear() {
        positions.clear();
    }
}
