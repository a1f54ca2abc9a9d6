package boardbench.ui.tab;

import boardbench.text.FieldWriter;

/** The dialogs that a tab can open. The window provides them, since they need its files and settings. */
public interface TabDialogs {
    /** Saves an answer that is too long for the clipboard. */
    void saveAnswer(PuzzleTab<?> tab);

    void exportBook(PuzzleTab<?> tab);

    void exportCsv(PuzzleTab<?> tab, String nameEnding, FieldWriter.Content table);

    void checkAnswer(PuzzleTab<?> tab);

    void testProgram(PuzzleTab<?> tab);
}
