package boardbench.export;

import boardbench.puzzle.OptionValues;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Puzzle;

/** What an export shows. */
public enum ExportScope {
    /** One step. */
    STEP,
    /** A frame for each step. */
    ANIMATION,
    /** Several captioned steps to a page. */
    HANDOUT,
    /** The puzzle's own {@link boardbench.puzzle.PrintLayout}. */
    BOOK;

    /** The scope that the options select, or otherwise the default scope for the file format. */
    public static ExportScope of(ExportFormat format, Puzzle<?> puzzle, OptionValues optionValues) {
        if (format != ExportFormat.PDF) {
            return format == ExportFormat.GIF ? ANIMATION : STEP;
        }
        if (optionValues.has(ExportOptions.LAYOUT)) {
            return optionValues.constant(ExportOptions.LAYOUT, ExportScope.class);
        }
        boolean stepsRequested = optionValues.has(ExportOptions.STEP) || optionValues.has(ExportOptions.STEPS);
        if (!stepsRequested
                && puzzle.printLayout().filter(PrintLayout::isDefaultForPdf).isPresent()) {
            return BOOK;
        }
        return optionValues.has(ExportOptions.STEPS) || optionValues.has(ExportOptions.PER_PAGE) ? HANDOUT : STEP;
    }
}
