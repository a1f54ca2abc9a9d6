package boardbench.export.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.TaskMonitor;
import boardbench.draw.Palette;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.i18n.Language;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.code.ComplexityAnalysis;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the steps of some boards as one HTML file that plays them and needs nothing else.
 *
 * <p>Every step is drawn here, as SVG, so the page's script knows nothing about any puzzle. Consecutive steps share most
 * of their shapes. Each distinct shape is therefore stored once, and a step lists the numbers of its shapes.
 */
public record WebPageWriter(List<Board> boards, Palette palette, ExportFonts exportFonts) {
    /** The panels that a wide screen shows to the left of the controls. */
    private static final Set<String> STAGE_PANELS = Set.of("board", "legend");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([\\w.]+)}}");

    /**
     * One board of the page.
     *
     * @param name an empty string if the page has no other board
     * @param notice says that steps are left out, or is empty
     */
    public record Board(
            String name, String notice, List<Panel> panels, List<Step> steps, Optional<ComplexityAnalysis> analysis) {}

    /** An area of the page that has its own SVG element. */
    public record Panel(String name, double width, double height, IntFunction<LayoutBlock> ofStep) {}

    /** A step, with the texts that the list of steps shows for it. */
    public record Step(int number, String counter, String caption) {}

    /** How many bytes a page grows by if it shows one block after another. */
    public static int addedBytes(LayoutBlock before, LayoutBlock after, ExportFonts exportFonts) {
        Map<String, Integer> shapeNumbers = new LinkedHashMap<>();
        ShapeRecorder recorder = new ShapeRecorder(shapeNumbers, exportFonts);
        recorder.record(before);
        int known = shapeNumbers.size();
        recorder.record(after);
        return shapeNumbers.keySet().stream()
                .skip(known)
                .mapToInt(String::length)
                .sum();
    }

    /** Writes the page. {@code texts} has the values of the template's title, speed and captions. */
    public void write(Map<String, String> texts, TaskMonitor monitor, OutputStream out) throws IOException {
        Map<String, Integer> shapeNumbers = new LinkedHashMap<>();
        StringBuilder items = new StringBuilder();
        for (int i = 0; i < boards.size(); i++) {
            appendList(i, items, shapeNumbers, monitor);
        }
        Map<String, String> values = new HashMap<>();
        texts.forEach((name, text) -> values.put(name, SvgSurface.escaped(text)));
        values.put("language", Language.current().locale().toLanguageTag());
        values.put("colours", colourVariables());
        values.put("fonts", SvgSurface.FONTS);
        values.put("stage", svgElements(STAGE_PANELS::contains));
        values.put("figures", svgElements(name -> !STAGE_PANELS.contains(name)));
        values.put("steps", items.toString());
        values.put("shapes", String.join("", shapeNumbers.keySet()));
        values.put(
                "analyses",
                boards.stream()
                        .map(board -> "<article hidden>"
                                + board.analysis().map(WebPageWriter::html).orElse("") + "</article>\n")
                        .collect(Collectors.joining()));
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

    /** Appends a board's steps. The list has the size of each panel, and an entry has the numbers of its shapes. */
    private void appendList(int index, StringBuilder html, Map<String, Integer> shapeNumbers, TaskMonitor monitor) {
        Board board = boards.get(index);
        Map<Panel, ShapeRecorder> recorders = new LinkedHashMap<>();
        html.append("<div><h2 dir=\"auto\">" + SvgSurface.escaped(board.name()) + "</h2><p class=\"note\">"
                + SvgSurface.escaped(board.notice()) + "</p><ol");
        for (Panel panel : board.panels()) {
            recorders.put(panel, new ShapeRecorder(shapeNumbers, exportFonts));
            html.append(" data-" + panel.name() + "=\"-1 -1 " + ((int) Math.ceil(panel.width()) + 2) + " "
                    + ((int) Math.ceil(panel.height()) + 2) + "\"");
        }
        html.append(">\n");
        String address = boards.size() == 1 ? "#step=" : "#board=" + (index + 1) + "&amp;step=";
        for (int i = 0; i < board.steps().size(); i++) {
            monitor.reportProgress((index + (double) i / board.steps().size()) / boards.size());
            Step step = board.steps().get(i);
            html.append("<li data-step=\"" + step.number() + "\"");
            recorders.forEach((panel, recorder) -> html.append(" data-" + panel.name() + "=\""
                    + asRanges(recorder.record(panel.ofStep().apply(step.number()))) + "\""));
            html.append("><a href=\"" + address + step.number() + "\">" + SvgSurface.escaped(step.counter())
                    + "</a> <span dir=\"auto\">" + SvgSurface.escaped(step.caption()) + "</span></li>\n");
        }
        html.append("</ol></div>\n");
    }

    private static String html(ComplexityAnalysis analysis) {
        StringBuilder html = new StringBuilder(element("h2", Message.of("export.option.analysis")) + "<table>");
        for (int row = 0; row < analysis.table().size(); row++) {
            String tag = row == 0 ? "th" : "td";
            html.append(analysis.table().get(row).stream()
                    .map(cell -> element(tag, cell))
                    .collect(Collectors.joining("", "<tr>", "</tr>")));
        }
        html.append("</table>");
        for (ComplexityAnalysis.Section section : analysis.sections()) {
            html.append(element("h3", section.heading()));
            section.formula().ifPresent(formula -> html.append(element("var", formula)));
            html.append(element("p", section.text()));
        }
        return html.toString();
    }

    private static String element(String tag, Message text) {
        return "<" + tag + ">" + SvgSurface.escaped(Messages.format(text)) + "</" + tag + ">";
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

    private String svgElements(Predicate<String> selected) {
        return boards.stream()
                .flatMap(board -> board.panels().stream())
                .map(Panel::name)
                .distinct()
                .filter(selected)
                .map(name -> "<svg id=\"%s\" role=\"img\" aria-label=\"%s\"></svg>"
                        .formatted(name, Messages.format("export.player." + name)))
                .collect(Collectors.joining("\n"));
    }

    private String colourVariables() {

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
