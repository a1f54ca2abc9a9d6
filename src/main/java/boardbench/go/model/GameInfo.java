package boardbench.go.model;

import boardbench.i18n.Message;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the players, event, date, result and komi from a game's root. A missing value is an empty string. */
public record GameInfo(GameNode root) {
    /** Matches a komi such as 6.5, .5, 6 1/2, 6目半 or 3又3/4子. */
    private static final Pattern NUMBER =
            Pattern.compile("(?<sign>-)?(?=[.,]?\\d)(?<number>(?!\\d/)\\d{0,4}(?:[.,]\\d{1,4})?)?"
                    + "(?:[ 又+]*(?<above>\\d)/(?<below>[1-9]))?(?<unit>[目집子])?(?<half>[半반])?");

    public static GameInfo of(Game game) {
        return new GameInfo(game.root());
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

    public String event() {
        return text("EV", "TE", "GN");
    }

    public String date() {
        return text("DT", "RD");
    }

    public String result() {
        return text("RE");
    }

    /**
     * Returns the komi (White's compensation for moving second) in points. The Fox server writes hundredths of a point,
     * or under Chinese rules hundredths of a stone. A stone is worth two points.
     */
    public Optional<BigDecimal> komi() {
        // Without the added space, Unicode normalization would turn 5½ into 51/2.
        String text = Normalizer.normalize(
                text("KM", "KO").replace("¼", " ¼").replace("½", " ½").replace("¾", " ¾"), Normalizer.Form.NFKC);
        Matcher number = NUMBER.matcher(text.replace('⁄', '/'));
        if (!number.find()) {
            return Optional.empty();
        }
        double komi = points(number);
        if (root.text("AP").contains("foxwq") && Math.abs(komi) >= 25) {
            boolean stones = komi % 50 != 0 || (komi == 350 && text("RU").equalsIgnoreCase("Chinese"));
            komi /= stones ? 50 : 100;
        }
        return Optional.of(
                new BigDecimal(BigDecimal.valueOf(komi).stripTrailingZeros().toPlainString()));
    }

    /** Converts a matched komi to points. The unit 子 means stones, each worth two points. */
    private static double points(Matcher komi) {
        String whole = komi.group("number");
        double amount = whole == null ? 0 : Double.parseDouble("0" + whole.replace(',', '.'));
        if (komi.group("above") != null) {
            amount += Double.parseDouble(komi.group("above")) / Double.parseDouble(komi.group("below"));
        }
        amount += komi.group("half") == null ? 0 : 0.5;
        return amount * ("子".equals(komi.group("unit")) ? 2 : 1) * (komi.group("sign") == null ? 1 : -1);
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
