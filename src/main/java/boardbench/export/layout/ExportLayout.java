package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PaperSize;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFonts;
import boardbench.export.format.ExportFormat;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Puzzle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A kind of export, with its own options, defaults and pages. An instance holds the user's choices for one export. */
public abstract sealed class ExportLayout permits StepLayout, WorksheetLayout, BookLayout, FigureFilesLayout {
    final ExportFormat format;
    final OptionValues chosen;
    final OptionValues values;
    final ExportFonts fonts = new ExportFonts();
    final PageBuilder pageBuilder;
    private final Set<Option<?>> offered = new HashSet<>();

    ExportLayout(ExportFormat format, OptionValues chosen, OptionValues defaults) {
        this.format = format;
        this.chosen = chosen;
        values = defaults.overriddenBy(chosen);
        PaperSize paper = switch (values.get(ExportOptions.PAPER)) {
            case A4, FIT -> PaperSize.A4;
            case A5 -> PaperSize.A5;
            case LETTER -> PaperSize.LETTER;
        };
        pageBuilder = new PageBuilder(fonts, values.get(ExportOptions.PALETTE), paper);
        offer(ExportOptions.PALETTE, ExportOptions.TITLE, ExportOptions.RULERS);
        switch (format) {
            case SVG -> offer(ExportOptions.TRANSPARENT);
            case PNG -> offer(ExportOptions.SIZE, ExportOptions.TRANSPARENT);
            case PDF -> offer(ExportOptions.LAYOUT);
            case GIF -> offer(ExportOptions.SIZE);
            case HTML -> {}
        }
    }

    /** The layout that the options select, or else the one that suits the format and the puzzle. */
    public static ExportLayout of(ExportFormat format, Puzzle<?> puzzle, OptionValues chosen) {
        return switch (format) {
            case GIF -> new AnimationLayout(chosen);
            case HTML -> new WebPageLayout(chosen);
            case SVG, PNG -> pictures(format, puzzle, chosen);
            case PDF ->
                switch (pdfLayout(puzzle.printLayout().isPresent(), chosen)) {
                    case HANDOUT -> new HandoutLayout(chosen);
                    case SLIDES -> new SlideLayout(chosen);
                    case WORKSHEET -> new WorksheetLayout(puzzle, chosen);
                    case BOOK -> new BookLayout(puzzle, chosen);
                    case STEP -> pictures(format, puzzle, chosen);
                };
        };
    }

    private static ExportLayout pictures(ExportFormat format, Puzzle<?> puzzle, OptionValues chosen) {
        if (!chosen.get(ExportOptions.SEPARATE_FILES)) {
            return new SingleStepLayout(format, chosen);
        }
        return puzzle.printLayout().isPresent()
                ? new FigureFilesLayout(format, chosen)
                : new StepFilesLayout(format, chosen);
    }

    private static ExportOptions.Layout pdfLayout(boolean hasBook, OptionValues chosen) {
        if (chosen.has(ExportOptions.LAYOUT) || chosen.get(ExportOptions.SEPARATE_FILES)) {
            return chosen.get(ExportOptions.LAYOUT);
        }
        if (chosen.has(ExportOptions.ANSWERS)) {
            return ExportOptions.Layout.WORKSHEET;
        }
        boolean asksForSteps = chosen.has(ExportOptions.STEP) || chosen.has(ExportOptions.STEPS) || fitsPaper(chosen);
        if (hasBook && !asksForSteps) {
            return ExportOptions.Layout.BOOK;
        }
        return chosen.has(ExportOptions.STEPS) || chosen.has(ExportOptions.PER_PAGE)
                ? ExportOptions.Layout.HANDOUT
                : ExportOptions.Layout.STEP;
    }

    /** Whether the options select a {@link WorksheetLayout}, which can put several inputs into one file. */
    public static boolean joinsInputs(ExportFormat format, OptionValues chosen) {
        return format == ExportFormat.PDF && pdfLayout(false, chosen) == ExportOptions.Layout.WORKSHEET;
    }

    /** The values of {@link ExportOptions#LAYOUT} that a puzzle has. The last is the usual one for printing. */
    public static List<ExportOptions.Layout> names(Puzzle<?> puzzle) {
        return ExportOptions.LAYOUT.choices().stream()
                .filter(name -> puzzle.printLayout().isPresent() || name != ExportOptions.Layout.BOOK)
                .filter(name -> puzzle.exerciseFactory().isPresent() || name != ExportOptions.Layout.WORKSHEET)
                .toList();
    }

    public abstract <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException;

    abstract List<Option<?>> puzzleOptions(Puzzle<?> puzzle);

    /** Declares options that have an effect on this layout. Only a PDF has paper. */
    final void offer(Option<?>... options) {
        Stream.of(options)
                .filter(option -> format == ExportFormat.PDF || !option.equals(ExportOptions.PAPER))
                .forEach(offered::add);
    }

    final boolean offers(Option<?> option) {
        return offered.contains(option);
    }

    /** The options that have an effect. The puzzle's own come last. */
    public List<Option<?>> options(Puzzle<?> puzzle) {
        return Stream.concat(ExportOptions.ALL.stream().filter(this::offers), puzzleOptions(puzzle).stream())
                .toList();
    }

    /** The user's choices, with this layout's defaults for the rest. */
    public OptionValues values() {
        return values;
    }

    /** The values of {@link ExportOptions#PAPER} that this layout allows. */
    public List<ExportOptions.Paper> papers() {
        return ExportOptions.PAPER.choices().stream()
                .filter(paper -> !printsAllBoards() || paper != ExportOptions.Paper.FIT)
                .toList();
    }

    static boolean fitsPaper(OptionValues values) {
        return values.is(ExportOptions.PAPER, ExportOptions.Paper.FIT);
    }

    /** Whether the export prints all boards on paper, as opposed to showing pictures like those of the window. */
    public boolean printsAllBoards() {
        return false;
    }

    /** Whether the export shows one step, as opposed to a range of steps or none. */
    public boolean showsOneStep() {
        return offers(ExportOptions.STEP) && !offers(ExportOptions.STEPS);
    }

    /** Whether the export is several files: one for each step or figure, or else, unless it is a PDF or a web page, for each board. */
    public boolean writesSeparateFiles(ExportSource<?> source) {
        return (offers(ExportOptions.SEPARATE_FILES) && values.get(ExportOptions.SEPARATE_FILES))
                || (format != ExportFormat.PDF
                        && format != ExportFormat.HTML
                        && !source.parts().isEmpty());
    }
}
