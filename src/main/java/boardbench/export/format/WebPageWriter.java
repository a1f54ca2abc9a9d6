package boardbench.export.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.TaskMonitor;
import boardbench.draw.Palette;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.i18n.Language;
import boardbench.i18n.Messages;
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
public record WebPageWriter(List<Panel> panels, Palette palette, ExportFonts exportFonts) {
    /** The panels that a wide screen shows to the left of the controls. */
    private static final Set<String> STAGE_PANELS = Set.of("board", "legend");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([\\w.]+)}}");

    /** An area of the page that has its own SVG element. */
    public record Panel(String name, double width, double height, IntFunction<LayoutBlock> ofStep) {}

    /** A step, with the texts that the list of steps shows for it. */
    public record Step(int number, String counter, String caption) {}

    /** How many bytes a page grows by if it shows one block after another. */
    public static int addedBytes(LayoutBlock before, LayoutBlock after, ExportFonts exportFonts) {
        Set<String> added = new HashSet<>(SvgSurface.elements(after, exportFonts));
        SvgSurface.elements(before, exportFonts).forEach(added::remove);
        return added.stream().mapToInt(String::length).sum();
    }

    /** Writes the page. {@code texts} has the values of the template's title, notice, speed and captions. */
    public void write(List<Step> steps, Map<String, String> texts, TaskMonitor monitor, OutputStream out)
            throws IOException {
        Map<String, Integer> shapeNumbers = new LinkedHashMap<>();
        StringBuilder items = new StringBuilder();
        for (int i = 0; i < steps.size(); i++) {
            monitor.reportProgress((double) i / steps.size());
            items.append(listItem(steps.get(i), shapeNumbers));
        }
        Map<String, String> values = new HashMap<>();
        texts.forEach((name, text) -> values.put(name, SvgSurface.escaped(text)));
        values.put("language", Language.current().locale().toLanguageTag());
        values.put("colours", colourVariables());
        values.put("fonts", SvgSurface.FONTS);
        values.put("stage", svgElements(panel -> STAGE_PANELS.contains(panel.name())));
        values.put("figures", svgElements(panel -> !STAGE_PANELS.contains(panel.name())));
        values.put("steps", items.toString());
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
    private String listItem(Step step, Map<String, Integer> shapeNumbers) {
        StringBuilder item = new StringBuilder("<li data-step=\"" + step.number() + "\"");
        for (Panel panel : panels) {
            List<Integer> numbers = new ArrayList<>();
            for (String shape : SvgSurface.elements(panel.ofStep().apply(step.number()), exportFonts)) {
                numbers.add(shapeNumbers.computeIfAbsent(shape, unused -> shapeNumbers.size()));
            }
            item.append(" data-" + panel.name() + "=\"" + asRanges(numbers) + "\"");
        }
        return item + "><a href=\"#step=" + step.number() + "\">" + SvgSurface.escaped(step.counter())
                + "</a> <span dir=\"auto\">" + SvgSurface.escaped(step.caption()) + "</span></li>\n";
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
