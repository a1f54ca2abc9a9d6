package boardbench.ui.tab;

/** What a tab asks of the window, since it takes files or dialogs of the window's. */
public interface TabDialogs {
    /** For an answer that is too long for the clipboard. */
    void saveAnswer(PuzzleTab<?> tab);

    void exportBook(PuzzleTab<?> tab);

    void checkAnswer(PuzzleTab<?> tab);

    void testProgram(PuzzleTab<?> tab);
}
