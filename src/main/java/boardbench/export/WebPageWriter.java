package boardbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.TaskMonitor;
import boardbench.draw.Palette;
import boardbench.draw.Picture;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.i18n.Language;
import boardbench.i18n.Messages;
import boardbench.puzzle.SideFigure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes steps as one HTML file that plays them and needs nothing else.
 *
 * <p>Every step is drawn here, as SVG, so the page's script knows nothing about any puzzle. Consecutive steps share most
 * of their shapes. Each distinct shape is therefore stored once, and a step lists the numbers of its shapes.
 */
final class WebPageWriter {
    /** Drawn at this size, a board's labels are still readable on a phone. Larger screens scale it up. */
    private static final double BOARD_SIZE = 440;

    /** A board with more cells than this on a side is drawn larger, so that its cells remain shapes. */
    private static final int MAX_SMALL_SIDE = 32;

    private static final double LARGE_BOARD_SIZE = 720;
    private static final double FIGURE_WIDTH = 400;
    private static final int MAX_SHAPE_BYTES = 12 << 20;
    private static final int MIN_STEPS = 10;

    /** The panels that a wide screen shows to the left of the controls. */
    private static final Set<String> STAGE_PANELS = Set.of("board", "legend");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([\\w.]+)}}");

    private final StepContent content;
    private final ExportFonts exportFonts;
    private final List<Panel> panels = new ArrayList<>();

    /** An area of the page that has its own SVG element. */
    private record Panel(String name, double width, double height, IntFunction<LayoutBlock> ofStep) {}

    WebPageWriter(StepContent content, ExportFonts exportFonts, TaskMonitor monitor) {
        this.content = content;
        this.exportFonts = exportFonts;
        Viewport view = viewport(content, content.largestPicture(monitor));
        panels.add(new Panel("board", view.width(), view.height(), step -> content.board(step, view)));
        IntFunction<LayoutBlock> notes = step -> content.notes(step, FIGURE_WIDTH, 13);
        panels.add(new Panel("notes", FIGURE_WIDTH, StepContent.maxHeight(content.forEachStep(notes, monitor)), notes));
        for (SideFigure.Kind kind : SideFigure.Kind.values()) {
            double width = kind == SideFigure.Kind.CODE ? StepContent.CODE_WIDTH : FIGURE_WIDTH;
            IntFunction<LayoutBlock> figure = step -> content.figure(kind, step, width);
            double height = figure.apply(content.selection().first()).height();
            panels.add(new Panel(kind.name().toLowerCase(Locale.ROOT), width, height, figure));
        }
        panels.removeIf(panel -> panel.height() == 0);
    }

    private static Viewport viewport(StepContent content, Picture picture) {
        boolean small = Math.max(picture.rows(), picture.columns()) <= MAX_SMALL_SIDE;
        return content.viewport(picture, small ? BOARD_SIZE : LARGE_BOARD_SIZE);
    }

    /**
     * How many steps keep the page small enough to open on a phone, estimated from what changes between two steps in the
     * middle. It matters for large boards, where every step is a new raster image.
     */
    static int maxSteps(StepContent content, ExportFonts exportFonts) {
        List<Integer> steps = content.steps();
        if (steps.size() <= MIN_STEPS) {
            return MIN_STEPS;
        }
        int middle = steps.size() / 2;
        Viewport view = viewport(content, content.picture(steps.get(middle)));
        Set<String> added = new HashSet<>(SvgSurface.elements(content.board(steps.get(middle + 1), view), exportFonts));
        SvgSurface.elements(content.board(steps.get(middle), view), exportFonts).forEach(added::remove);
        int bytes = added.stream().mapToInt(String::length).sum();
        return Math.max(MIN_STEPS, MAX_SHAPE_BYTES / Math.max(1, bytes));
    }

    void write(String title, TaskMonitor monitor, OutputStream out) throws IOException {
        Map<String, Integer> shapeNumbers = new LinkedHashMap<>();
        StringBuilder steps = new StringBuilder();
        for (int i = 0; i < content.steps().size(); i++) {
            monitor.reportProgress((double) i / content.steps().size());
            steps.append(listItem(content.steps().get(i), shapeNumbers));
        }
        Map<String, String> values = new HashMap<>();
        values.put("language", Language.current().locale().toLanguageTag());
        values.put("title", SvgSurface.escaped(title));
        values.put(
                "notice",
                content.selection()
                        .samplingNotice()
                        .map(Messages::format)
                        .map(SvgSurface::escaped)
                        .orElse(""));
        values.put("speed", content.optionValues().get(ExportOptions.SPEED));
        values.put("captions", content.hasCaptions() ? "" : " hidden");
        values.put("colours", colourVariables());
        values.put("fonts", SvgSurface.FONTS);
        values.put("stage", svgElements(panel -> STAGE_PANELS.contains(panel.name())));
        values.put("figures", svgElements(panel -> !STAGE_PANELS.contains(panel.name())));
        values.put("steps", steps.toString());
        values.put("shapes", String.join("\n", shapeNumbers.keySet()));
        values.put("style", resource("player.css"));
        values.put("script", resource("player.js"));
        // One pass fills all placeholders, so that one in the user's own text is left alone.
        String page = PLACEHOLDER
                .matcher(resource("player.html"))
                .replaceAll(found -> Matcher.quoteReplacement(
                        values.containsKey(found.group(1))
                                ? values.get(found.group(1))
                                : SvgSurface.escaped(Messages.format("export.player." + found.group(1)))));
        out.write(page.getBytes(UTF_8));
    }

    /** A step's entry in the list of steps, which also holds the numbers of its shapes for each panel. */
    private String listItem(int step, Map<String, Integer> shapeNumbers) {
        StringBuilder item = new StringBuilder("<li data-step=\"" + step + "\"");
        for (Panel panel : panels) {
            List<Integer> numbers = new ArrayList<>();
            for (String shape : SvgSurface.elements(panel.ofStep().apply(step), exportFonts)) {
                numbers.add(shapeNumbers.computeIfAbsent(shape, unused -> shapeNumbers.size()));
            }
            item.append(" data-" + panel.name() + "=\"" + asRanges(numbers) + "\"");
        }
        return item + "><a href=\"#step=" + step + "\">" + SvgSurface.escaped(content.counter(step))
                + "</a> <span dir=\"auto\">" + SvgSurface.escaped(content.caption(step)) + "</span></li>\n";
    }

    /** Writes numbers in their order, and consecutive ones as a range: {@code 0-5 9 7-8}. */
    private static String asRanges(List<Integer> numbers) {
        StringJoiner ranges = new StringJoiner(" ");
        int start = 0;
        for (int i = 1; i <= numbers.size(); i++) {
            if (i == numbers.size() || numbers.get(i) != numbers.get(i - 1) + 1) {
                ranges.add(numbers.get(start) + (start == i - 1 ? "" : "-" + numbers.get(i - 1)));
                start = i;
            }
        }
        return ranges.toString();
    }

    private String svgElements(Predicate<Panel> selected) {
        return panels.stream()
                .filter(selected)
                .map(panel -> "<svg id=\"%s\" role=\"img\" aria-label=\"%s\" viewBox=\"-1 -1 %s %s\"></svg>"
                        .formatted(
                                panel.name(),
                                Messages.format("export.player." + panel.name()),
                                (int) Math.ceil(panel.width()) + 2,
                                (int) Math.ceil(panel.height()) + 2))
                .collect(Collectors.joining("\n"));
    }

    private String colourVariables() {
        Palette palette = content.pageBuilder().palette();
        return Stream.of(ThemeColour.PAGE, ThemeColour.TEXT, ThemeColour.MUTED, ThemeColour.LINE, ThemeColour.ACCENT)
                        .map(colour -> "--%s: #%06x;"
                                .formatted(colour.name().toLowerCase(Locale.ROOT), colour.resolve(palette) & 0xFFFFFF))
                        .collect(Collectors.joining(" "))
                + (palette == Palette.DARK ? " color-scheme: dark;" : "");
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(WebPageWriter.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
