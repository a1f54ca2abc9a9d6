package boardbench.go.view.book;

import boardbench.draw.ShapeStyle;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.go.model.GameInfo;
import boardbench.go.model.GameInfoNormalizer;
import boardbench.go.model.Handicap;
import boardbench.go.model.StoneColour;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.GoBoardPicture;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.PrintLayout;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The heading of a game in a book: its title, its players, and a line of facts. */
record GameHeading(GameInfo info, PrintLayout.Request request) {
    private static final Pattern WIN = Pattern.compile("([BW])\\+(\\d+(?:\\.\\d+)?|R|T|F|)(?:esign|ime|orfeit)?");
    private static final int MAX_LINES = 4;

    private String format(Message message) {
        return request.pageBuilder().measurer().format(message);
    }

    /** Returns the event and the players, for a bookmark or a running head. */
    static String name(GameInfo info, OptionValues options) {
        return Stream.of(options.get(FigureOptions.NAMES) ? info.playerNames() : "", info.event())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /**
     * Lays the heading out.
     *
     * @param title a title that replaces the event, or an empty string
     * @param size the size of the title's text
     */
    LayoutBlock block(String title, double width, double size) {
        List<LayoutBlock> lines =
                new ArrayList<>(centred(title.isBlank() ? info.event() : title, size, true, ThemeColour.TEXT, width));
        if (request.optionValues().get(FigureOptions.NAMES)
                && !info.playerNames().isEmpty()) {
            lines.addAll(playerLines(width, Math.max(12, 0.66 * size)));
        }
        lines.addAll(centred(facts(!title.isBlank()), Math.max(9.5, 0.46 * size), false, ThemeColour.MUTED, width));
        if (!lines.isEmpty()) {
            ShapeStyle rule = ShapeStyle.fill(
                    ThemeColour.TEXT.resolve(request.pageBuilder().palette()));
            lines.add(new LayoutBlock(
                    size, (surface, x, y) -> surface.rectangle(x, y + 0.35 * size, width, 0.7, 0, rule)));
        }
        return LayoutBlock.stack(lines);
    }

    private List<LayoutBlock> centred(String text, double size, boolean bold, ThemeColour colour, double width) {
        PageBuilder pages = request.pageBuilder();
        return pages.paragraph(text, pages.textStyle(size, bold, colour, TextStyle.Anchor.MIDDLE), width).stream()
                .limit(MAX_LINES)
                .toList();
    }

    /** Returns the players, each after a stone of their colour, or in words if they do not fit one line. */
    private List<LayoutBlock> playerLines(double width, double size) {
        PageBuilder pages = request.pageBuilder();
        TextStyle style = pages.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.START);
        double stoneRoom = 1.3 * size;
        double blackWidth = stoneRoom + pages.width(info.player(StoneColour.BLACK), style) + 1.6 * size;
        double total = blackWidth + stoneRoom + pages.width(info.player(StoneColour.WHITE), style);
        if (total > width
                || Stream.of(StoneColour.values())
                        .anyMatch(colour -> info.name(colour).isEmpty())) {
            return centred(info.players().map(this::format).orElse(""), size, false, ThemeColour.TEXT, width);
        }
        return List.of(new LayoutBlock(1.7 * size, (surface, x, y) -> {
            for (StoneColour colour : StoneColour.values()) {
                double left = x + (width - total) / 2 + (colour == StoneColour.BLACK ? 0 : blackWidth);
                ShapeStyle stone =
                        ShapeStyle.fill(GoBoardPicture.themeColour(colour).resolve(pages.palette()));
                surface.disc(left + 0.45 * size, y + 0.85 * size, 0.42 * size, stone.outlined(style.colour(), 0.8));
                surface.text(info.player(colour), left + stoneRoom, style.baseline(y + 0.85 * size), style);
            }
        }));
    }

    private String facts(boolean withEvent) {
        String round = info.text("RO");
        return Stream.of(
                        withEvent ? info.event() : "",
                        round.matches("\\d.*") ? labelled("go.book.round", round) : round,
                        info.date(),
                        info.text("PC"),
                        labelled("go.book.handicap", Handicap.of(info) < 2 ? "" : info.text("HA")),
                        labelled("go.book.komi", info.komiText()),
                        result(),
                        labelled("go.book.annotator", info.text("AN")))
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining("  ·  "));
    }

    private String labelled(String key, String value) {
        return value.isEmpty() ? "" : format(Message.of(key, value));
    }

    private String result() {
        String result = GameInfoNormalizer.result(info.result()).orElse(info.result());
        Matcher win = WIN.matcher(result);
        if (!win.matches()) {
            return switch (result) {
                case "0", "Draw" -> format(Message.of("go.book.draw"));
                case "Void" -> format(Message.of("go.book.void"));
                case "?" -> "";
                default -> labelled("go.book.result", result);
            };
        }
        Message winner = (win.group(1).equals("B") ? StoneColour.BLACK : StoneColour.WHITE).title();
        return format(
                switch (win.group(2)) {
                    case "R" -> Message.of("go.book.win.resignation", winner);
                    case "T" -> Message.of("go.book.win.time", winner);
                    case "F" -> Message.of("go.book.win.forfeit", winner);
                    case "" -> Message.of("go.book.win", winner);
                    default -> {
                        String points = new BigDecimal(win.group(2))
                                .stripTrailingZeros()
                                .toPlainString();
                        yield Message.of(
                                points.equals("1") ? "go.book.win.point" : "go.book.win.points", winner, points);
                    }
                });
    }
}
