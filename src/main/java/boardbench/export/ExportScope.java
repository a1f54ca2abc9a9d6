package boardbench.export;

import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;

/** What an export shows. */
public enum ExportScope {
    /** One step. */
    STEP,
    /** A numbered file for each step. */
    SEPARATE_FILES,
    /** A frame for each step. */
    ANIMATION,
    /** A page for a browser that plays the steps. */
    WEB_PAGE,
    /** Several captioned steps to a page. */
    HANDOUT,
    /** A 16:9 page for each step. */
    SLIDES,
    /** All boards as numbered exercises. */
    WORKSHEET,
    /** The puzzle's own {@link boardbench.puzzle.PrintLayout}. */
    BOOK;

    /** The scope that the options select, or otherwise the default scope for the file format. */
    public static ExportScope of(ExportFormat format, Puzzle<?> puzzle, OptionValues optionValues) {
        return switch (format) {
            case GIF -> ANIMATION;
            case HTML -> WEB_PAGE;
            case SVG, PNG -> pictureScope(optionValues);
            case PDF -> pdfScope(puzzle, optionValues);
        };
    }

    private static ExportScope pictureScope(OptionValues optionValues) {
        return optionValues.isOn(ExportOptions.SEPARATE_FILES) ? SEPARATE_FILES : STEP;
    }

    private static ExportScope pdfScope(Puzzle<?> puzzle, OptionValues optionValues) {
        boolean hasBook = puzzle.printLayout().isPresent();
        if (optionValues.has(ExportOptions.LAYOUT)) {
            ExportScope chosen = optionValues.constant(ExportOptions.LAYOUT, ExportScope.class);

            return chosen == STEP ? pictureScope(optionValues) : chosen;
        }
        if (optionValues.isOn(ExportOptions.SEPARATE_FILES)) {
            return SEPARATE_FILES;
        }
        if (optionValues.has(ExportOptions.ANSWERS)) {
            return WORKSHEET;
        }
        boolean stepsRequested = optionValues.has(ExportOptions.STEP) || optionValues.has(ExportOptions.STEPS);
        if (hasBook && !stepsRequested && !ExportOptions.fitsPaperToPicture(optionValues)) {
            return BOOK;
        }
        return optionValues.has(ExportOptions.STEPS) || optionValues.has(ExportOptions.PER_PAGE) ? HANDOUT : STEP;
    }

    /** Whether the export shows steps of the selected board, as opposed to all boards of the document. */
    public boolean showsSteps() {
        return this != WORKSHEET && this != BOOK;
    }

    /** Whether the export shows the figures of the puzzle's print layout, in a book or as separate files. */
    boolean usesPrintLayout(Puzzle<?> puzzle) {
        return (this == BOOK || this == SEPARATE_FILES) && puzzle.printLayout().isPresent();
    }
}
