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
    private final Deque<Position<B>> positions = new ArrayDeque<>();
    private final Runnable onChanged;

    /** A position of a game. A puzzle's own type adds what the board does not show, such as a score. */
    public interface Position<B> {
        /** What the tab displays and solves. */
        Document<B> document();
    }

    PlayCopy(Runnable onChanged) {
        this.onChanged = onChanged;
    }

    /** The latest position, or nothing if no game is under way. */
    public Optional<Position<B>> position() {
        return Optional.ofNullable(positions.peek());
    }

    /** The document of the latest position. */
    public Optional<Document<B>> current() {
        return position().map(Position::document);
    }

    /** Begins a new game, in place of any that is under way. */
    public void start(Position<B> position) {
        positions.clear();
        push(position);
    }

    /** Replaces the latest position, without adding a move that can be taken back. */
    public void replace(Position<B> position) {
        positions.pop();
        push(position);
    }

    public void push(Position<B> position) {
        positions.push(position);
        onChanged.run();
    }

    /** Whether the game has a move to take back. */
    boolean canPop() {
        return positions.size() > 1;
    }

    /** Takes back the latest move. */
    void pop() {
        if (canPop()) {
            positions.pop();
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
