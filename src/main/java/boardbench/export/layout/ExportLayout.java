package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.Palette;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PaperSize;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFonts;
import boardbench.export.format.ExportFormat;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A kind of export, with its own options, defaults and pages. An instance holds the user's choices for one export. */
public abstract sealed class ExportLayout permits StepLayout, WorksheetLayout, BookLayout, FigureFilesLayout {
    final ExportFormat format;
    final OptionValues chosen;
    final OptionValues values;
    final ExportFonts fonts = new ExportFonts();
    final PageBuilder pageBuilder;
    private final Set<Option> offered = new HashSet<>();

    ExportLayout(ExportFormat format, OptionValues chosen, OptionValues defaults) {
        this.format = format;
        this.chosen = chosen;
        values = defaults.overriddenBy(chosen);
        PaperSize paper = fitsPaper(values) ? PaperSize.A4 : values.constant(ExportOptions.PAPER, PaperSize.class);
        pageBuilder = new PageBuilder(fonts, values.constant(ExportOptions.PALETTE, Palette.class), paper);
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
                switch (pdfName(puzzle.printLayout().isPresent(), chosen)) {
                    case "handout" -> new HandoutLayout(chosen);
                    case "slides" -> new SlideLayout(chosen);
                    case "worksheet" -> new WorksheetLayout(chosen);
                    case "book" -> new BookLayout(puzzle, chosen);
                    default -> pictures(format, puzzle, chosen);
                };
        };
    }

    private static ExportLayout pictures(ExportFormat format, Puzzle<?> puzzle, OptionValues chosen) {
        if (!chosen.isOn(ExportOptions.SEPARATE_FILES)) {
            return new SingleStepLayout(format, chosen);
        }
        return puzzle.printLayout().isPresent()
                ? new FigureFilesLayout(format, chosen)
                : new StepFilesLayout(format, chosen);
    }

    private static String pdfName(boolean hasBook, OptionValues chosen) {
        if (chosen.has(ExportOptions.LAYOUT) || chosen.isOn(ExportOptions.SEPARATE_FILES)) {
            return chosen.get(ExportOptions.LAYOUT);
        }
        if (chosen.has(ExportOptions.ANSWERS)) {
            return "worksheet";
        }
        boolean asksForSteps = chosen.has(ExportOptions.STEP) || chosen.has(ExportOptions.STEPS) || fitsPaper(chosen);
        if (hasBook && !asksForSteps) {
            return "book";
        }
        return chosen.has(ExportOptions.STEPS) || chosen.has(ExportOptions.PER_PAGE) ? "handout" : "step";
    }

    /** The layout that puts several inputs into one file, if the options select one. */
    public static Optional<WorksheetLayout> forSeveralInputs(ExportFormat format, OptionValues chosen) {
        boolean selected = format == ExportFormat.PDF && pdfName(false, chosen).equals("worksheet");
        return selected ? Optional.of(new WorksheetLayout(chosen)) : Optional.empty();
    }

    /** The values of {@link ExportOptions#LAYOUT} that a puzzle has. The last is the usual one for printing. */
    public static List<String> names(Puzzle<?> puzzle) {
        return ExportOptions.LAYOUT.values().stream()
                .filter(name -> puzzle.printLayout().isPresent() || !name.equals("book"))
                .toList();
    }

    public abstract <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException;

    abstract List<Option> puzzleOptions(Puzzle<?> puzzle);

    /** Declares options that have an effect on this layout. Only a PDF has paper. */
    final void offer(Option... options) {
        Stream.of(options)
                .filter(option -> format == ExportFormat.PDF || !option.equals(ExportOptions.PAPER))
                .forEach(offered::add);
    }

    final boolean offers(Option option) {
        return offered.contains(option);
    }

    /** The options that have an effect. The puzzle's own come last. */
    public List<Option> options(Puzzle<?> puzzle) {
        return Stream.concat(ExportOptions.ALL.stream().filter(this::offers), puzzleOptions(puzzle).stream())
                .toList();
    }

    /** The user's choices, with this layout's defaults for the rest. */
    public OptionValues values() {
        return values;
    }

    /** The values of {@link ExportOptions#PAPER} that this layout allows. */
    public List<String> papers() {
        return ExportOptions.PAPER.values().stream()
                .filter(paper -> !printsAllBoards() || !paper.equals(ExportOptions.FIT))
                .toList();
    }

    static boolean fitsPaper(OptionValues values) {
        return values.is(ExportOptions.PAPER, ExportOptions.FIT);
    }

    /** Whether the export prints all boards on paper, as opposed to showing pictures like those of the window. */
    public boolean printsAllBoards() {
        return false;
    }

    /** Whether the export shows one step, as opposed to a range of steps or none. */
    public boolean showsOneStep() {
        return offers(ExportOptions.STEP) && !offers(ExportOptions.STEPS);
    }

    public boolean writesSeparateFiles() {
        return offers(ExportOptions.SEPARATE_FILES) && values.isOn(ExportOptions.SEPARATE_FILES);
    }
}
