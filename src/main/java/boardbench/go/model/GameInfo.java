package boardbench.go.model;

import boardbench.i18n.Message;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the players, event, date, result and komi of a game. A missing value is an empty string. */
public record GameInfo(GameNode root) {
    /** The properties that SGF classes as game information. */
    public static final Set<String> PROPERTIES = Set.of(
            "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW", "RE", "RO", "RU",
            "SO", "TM", "US", "WR", "WT");

    private static final Pattern COUNTED_RESULT = Pattern.compile("([BW])\\+(\\d+(?:\\.\\d+)?)|0|Draw");

    private static final Set<Double> USUAL_HUNDREDTHS = Set.of(275.0, 325.0, 375.0, 450.0, 550.0, 650.0, 750.0);

    /** Collects the information of a game. SGF lets it stand in any node, so the main line supplies what the root lacks. */
    static GameInfo collect(GameNode root) {
        GameNode merged = root;
        for (GameNode node = merged; !node.children().isEmpty(); ) {
            node = node.children().get(0);
            for (int i = 0; i < node.properties().size(); i++) {
                SgfProperty property = node.properties().get(i);
                if (PROPERTIES.contains(property.id())
                        && merged.text(property.id()).isBlank()) {
                    merged = merged.with(property.id(), property.values());
                }
            }
        }
        return new GameInfo(merged);
    }

    /** Whether the Fox server wrote the record. Its older records name only a program that Fox used. */
    public boolean isFromFox() {
        return Stream.of("foxwq", "YuanYu", "GNU Go:3.8").anyMatch(root.text("AP")::contains);
    }

    /** Returns the first non-empty value among the given properties, as a single line. */
    public String text(String... ids) {
        for (String id : ids) {
            String text = root.text(id).replace('\n', ' ').replace('\t', ' ').strip();
            if (!text.isEmpty()) {
                return text;
            }
        }
        return "";
    }

    public String name(StoneColour player) {
        return text(player == StoneColour.BLACK ? "PB" : "PW");
    }

    /** Returns a player's name followed by the rank. */
    public String player(StoneColour player) {
        return (name(player) + " " + text(player == StoneColour.BLACK ? "BR" : "WR")).strip();
    }

    /** Returns the players' names with a dash between them, Black first. A missing name is left out. */
    public String playerNames() {
        return Stream.of(StoneColour.values())
                .map(this::name)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(" – "));
    }

    public String event() {
        return text("EV", "TE", "GN");
    }

    public String date() {
        return text("DT", "RD");
    }

    public String result() {
        return text("RE");
    }

    /** Returns Black's lead in points, if the result is a count. */
    public Optional<Double> countedLead() {
        Matcher counted =
                COUNTED_RESULT.matcher(GameInfoNormalizer.result(result()).orElse(""));
        if (!counted.matches()) {
            return Optional.empty();
        }
        double margin = counted.group(1) == null ? 0 : Double.parseDouble(counted.group(2));
        // A margin that ends in a quarter is in stones, each worth two points.
        double points = margin % 0.5 == 0 ? margin : 2 * margin;
        return Optional.of("W".equals(counted.group(1)) ? -points : points);
    }

    /** Returns the komi (White's compensation for moving second) in points, if it is understood. */
    public Optional<BigDecimal> komi() {
        return GameInfoNormalizer.komi(text("KM", "KO")).map(BigDecimal::new).map(this::inPoints);
    }

    /** Returns the komi that a count uses: 0 if the record has none, and nothing unless it is a whole or half point. */
    public Optional<BigDecimal> komiForCounting() {
        return komiText().isEmpty()
                ? Optional.of(BigDecimal.ZERO)
                : komi().filter(points -> points.doubleValue() % 0.5 == 0);
    }

    /** Returns the komi for display: in points, or as written if it is not understood. */
    public String komiText() {
        return komi().map(BigDecimal::toPlainString).orElseGet(() -> text("KM", "KO"));
    }

    /**
     * Chinese rules give the komi in stones, each worth two points. The Fox server writes hundredths of a point or of a
     * stone. Its records often name another program, and are then recognized by the usual values.
     */
    private BigDecimal inPoints(BigDecimal written) {
        double komi = written.doubleValue();
        boolean chinese = RuleSet.of(this) == RuleSet.CHINESE;
        if (chinese && (komi == 2.75 || komi == 3.25 || komi == 3.75)) {
            return written.add(written).stripTrailingZeros();
        }
        boolean fox = root.text("AP").contains("foxwq") || root.text("AP").contains("YuanYu");
        boolean hundredths = fox || (isFromFox() && Math.abs(komi) > 200) || USUAL_HUNDREDTHS.contains(komi);
        if (!hundredths || komi % 25 != 0) {
            return written;
        }
        boolean stones = komi % 50 != 0 || (komi == 350 && chinese);
        return written.divide(BigDecimal.valueOf(stones ? 50 : 100));
    }

    /** Returns a heading that names both players, or nothing if neither has a name. */
    public Optional<Message> players() {
        return name(StoneColour.BLACK).isEmpty() && name(StoneColour.WHITE).isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of(
                        "go.players", playerWithColour(StoneColour.BLACK), playerWithColour(StoneColour.WHITE)));
    }

    /** Returns a player's name, rank and colour, or only the colour if the name is missing. */
    private Message playerWithColour(StoneColour stone) {
        return name(stone).isEmpty() ? stone.title() : Message.of("go.player", stone.title(), player(stone));
    }
}
