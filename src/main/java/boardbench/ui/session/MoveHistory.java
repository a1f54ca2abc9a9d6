package boardbench.ui.session;

/** The moves of a game that is played on a copy of the board. While it lasts, Undo takes these back instead of edits. */
public interface MoveHistory {
    boolean canUndo();

    void undo();
}
