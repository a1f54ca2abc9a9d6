package boardbench.ui;

/** What a tab asks of the window, since it takes files or dialogs of the window's. */
public interface Services {
    /** For an answer that is too long for the clipboard. */
    void saveAnswer(Workbench<?> tab);

    void exportBook(Workbench<?> tab);

    void checkAnswer(Workbench<?> tab);

    void testProgram(Workbench<?> tab);
}
