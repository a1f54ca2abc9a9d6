package boardbench.export.layout;

import boardbench.core.TaskMonitor;
import boardbench.draw.BoardRenderer;
import boardbench.draw.Picture;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.export.ExportOptions;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.puzzle.SideFigure;
import boardbench.puzzle.Trace;
import boardbench.puzzle.code.ComplexityAnalysis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts that layouts arrange for each selected step: its picture, its texts and its side figures. A picture can
 * hold a whole board, so layouts keep none, and ask for it again when a page is painted.
 *
 * @param steps the steps in ascending order
 * @param requestedCount how many steps were asked for. If they were too many, {@code steps} is a sample of them
 * @param reason why the board has no solution, or an empty string. It is shown in place of the caption unless the user
 *     has switched captions on or off.
 * @param codeState what is shown below the code, or null if the steps are not those of a program
 */
record StepContent(
        Trace trace,
        List<Integer> steps,
        int requestedCount,
        OptionValues optionValues,
        PageBuilder pageBuilder,
        String reason,
        @Nullable CodeStateFigure codeState) {
    /** The width at which a code listing looks best. */
    static final double CODE_WIDTH = 440;

    private static final double MAX_CELL_SIZE = 96;

    /** Text fills only this fraction of the available width, because an SVG viewer may substitute a wider font. */
    private static final double TEXT_WIDTH_FRACTION = 0.88;

    private static final double NOTE_INDENT = 14;

    /** This content under a board's name, which follows the user's title if there is one. */
    StepContent named(String name) {
        String title = optionValues.get(ExportOptions.TITLE);
        OptionValues titled = optionValues.with(ExportOptions.TITLE, title.isBlank() ? name : title + " – " + name);
        return new StepContent(trace, steps, requestedCount, titled, pageBuilder, reason, codeState);
    }

    int first() {
        return steps.get(0);
    }

    /** The notice that steps were left out, if any were. */
    Optional<Message> samplingNotice() {
        return steps.size() < requestedCount
                ? Optional.of(Message.of("export.sampled", steps.size(), requestedCount))
                : Optional.empty();
    }

    Picture picture(int step) {
        return steps().size() == 1 ? trace.exportPicture(step) : trace.picture(step, 1);
    }

    /** Steps can be cropped differently, so the largest picture determines the room for the board. */
    Picture largestPicture(TaskMonitor monitor) {
        return steps().stream()
                .map(step -> {
                    monitor.throwIfCancelled();
                    return picture(step);
                })
                .max(Comparator.comparingLong(picture -> (long) picture.rows() * picture.columns()))
                .orElseThrow();
    }

    /** The viewport of a picture whose longer side is at most {@code maxSize} pixels, without the margins. */
    Viewport viewport(Picture picture, double maxSize) {
        double cell = Math.min(MAX_CELL_SIZE, maxSize / Math.max(picture.rows(), picture.columns()));
        return renderer(picture).viewportAtScale(cell >= 5 ? Math.floor(cell) : cell);
    }

    /** A step's board in the area of a viewport. */
    LayoutBlock board(int step, Viewport area) {
        return new LayoutBlock(area.height(), (surface, x, y) -> {
            BoardRenderer renderer = renderer(picture(step));
            boolean sameSize = renderer.viewportAtScale(area.scale()).equals(area);
            PageBuilder.board(renderer, sameSize ? area : renderer.fit(area.width(), area.height()))
                    .paint(surface, x, y);
        });
    }

    private BoardRenderer renderer(Picture picture) {
        return new BoardRenderer(picture, pageBuilder.palette(), hasRulers());
    }

    boolean hasRulers() {
        return optionValues.get(ExportOptions.RULERS);
    }

    boolean hasCaptions() {
        return optionValues.get(ExportOptions.CAPTIONS);
    }

    /** The user's title, or else the picture's own, or else the fallback. */
    String titleOr(String fallback) {
        String title = optionValues.get(ExportOptions.TITLE);
        return title.isBlank()
                ? picture(first()).defaultTitle().map(Messages::format).orElse(fallback)
                : title;
    }

    String counter(int step) {
        return Messages.format("export.step", step, trace.length());
    }

    String caption(int step) {
        return Messages.format(trace.caption(step));
    }

    /** The kinds of side figure that the trace has, whether or not the user has included them. */
    Set<SideFigure.Kind> availableFigures() {
        return trace.sideFigures(first()).stream().map(SideFigure::kind).collect(Collectors.toSet());
    }

    boolean includes(SideFigure.Kind kind) {
        return optionValues.get(ExportOptions.including(kind))
                && availableFigures().contains(kind);
    }

    /** A step's side figure, or an empty block if it is not included. Its height is the same at every step. */
    LayoutBlock figure(SideFigure.Kind kind, int step, double width) {
        if (!optionValues.get(ExportOptions.including(kind))) {
            return LayoutBlock.space(0);
        }
        LayoutBlock block = trace.sideFigures(step).stream()
                .filter(figure -> figure.kind() == kind)
                .findFirst()
                .map(figure -> figure.layOut(pageBuilder, width))
                .orElse(LayoutBlock.space(0));
        return kind == SideFigure.Kind.CODE && codeState != null
                ? LayoutBlock.stack(List.of(block, codeState.layOut(step, pageBuilder, width)))
                : block;
    }

    /** The analysis that follows the steps, if they have one and it is included. */
    Optional<ComplexityAnalysis> analysis() {
        return optionValues.get(ExportOptions.ANALYSIS) && trace instanceof ComplexityAnalysis.Source source
                ? Optional.of(source.analysis())
                : Optional.empty();
    }

    /** Side figures one below the other, each with a gap above it. */
    LayoutBlock figures(List<SideFigure.Kind> kinds, int step, double width, double gap) {
        return LayoutBlock.stack(kinds.stream()
                .map(kind -> figure(kind, step, width))
                .filter(block -> block.height() > 0)
                .flatMap(block -> Stream.of(LayoutBlock.space(gap), block))
                .toList());
    }

    /** The notes that belong to a step's picture, such as footnotes. */
    LayoutBlock notes(int step, double width, double size) {
        return LayoutBlock.stack(
                trace instanceof Trace.Annotated annotated
                        ? annotated.notes(step, pageBuilder, width, size)
                        : List.of());
    }

    LayoutBlock centredTitle(double width, double size) {
        return centred(titleOr(""), size, true, ThemeColour.TEXT, width);
    }

    LayoutBlock notesAndCentredCaption(int step, double width, double size) {
        List<LayoutBlock> parts = new ArrayList<>();
        parts.add(notes(step, width - 2 * NOTE_INDENT, size).indented(NOTE_INDENT));
        if (hasCaptions()) {
            parts.add(centred(counter(step), size * 0.85, true, ThemeColour.MUTED, width));
            parts.add(centred(caption(step), size, false, ThemeColour.TEXT, width));
        } else if (!optionValues.has(ExportOptions.CAPTIONS)) {
            parts.add(centred(reason, size, false, ThemeColour.TEXT, width));
        }
        return LayoutBlock.stack(parts);
    }

    private LayoutBlock centred(String text, double size, boolean bold, ThemeColour colour, double width) {
        TextStyle style = pageBuilder.textStyle(size, bold, colour, TextStyle.Anchor.MIDDLE);
        return LayoutBlock.stack(pageBuilder.paragraph(text, style, width * TEXT_WIDTH_FRACTION))
                .indented(width * (1 - TEXT_WIDTH_FRACTION) / 2);
    }

    /** Lays out one block for each selected step. */
    List<LayoutBlock> forEachStep(IntFunction<LayoutBlock> layout, TaskMonitor monitor) {
        List<LayoutBlock> blocks = new ArrayList<>();
        for (int step : steps()) {
            monitor.throwIfCancelled();
            blocks.add(layout.apply(step));
        }
        return blocks;
    }
}
