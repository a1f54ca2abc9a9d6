package boardbench.export;

import boardbench.puzzle.Book;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Puzzle;

/** What an export shows. */
public enum Layout {
    /** One step. */
    STEP,
    /** A frame for each step. */
    ANIMATION,
    /** Several captioned steps to a page. */
    HANDOUT,
    /** The puzzle's own {@link boardbench.puzzle.Book}. */
    BOOK;

    /** The layout that the choices ask for, or else the usual one for the kind of file. */
    public static Layout of(PictureKind kind, Puzzle<?> puzzle, Choices choices) {
        if (kind != PictureKind.PDF) {
            return kind == PictureKind.GIF ? ANIMATION : STEP;
        }
        if (choices.has(ExportOptions.LAYOUT)) {
            return choices.constant(ExportOptions.LAYOUT, Layout.class);
        }
        boolean ofSteps = choices.has(ExportOptions.STEP) || choices.has(ExportOptions.STEPS);
        if (!ofSteps && puzzle.book().filter(Book::isUsual).isPresent()) {
            return BOOK;
        }
        return choices.has(ExportOptions.STEPS) || choices.has(ExportOptions.PER_PAGE) ? HANDOUT : STEP;
    }
}
