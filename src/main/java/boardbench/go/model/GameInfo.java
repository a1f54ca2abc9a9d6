package boardbench.go.model;

import boardbench.i18n.Message;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a record says about its game, whichever server's properties it uses. Missing text is empty. */
public record GameInfo(GameNode root) {
    /** Such as 6.5, .5, 6 1/2, 6目半 or 3又3/4子. */
    private static final Pattern NUMBER =
            Pattern.compile("(?<sign>-)?(?=[.,]?\\d)(?<number>(?!\\d/)\\d{0,4}(?:[.,]\\d{1,4})?)?"
                    + "(?:[ 又+]*(?<above>\\d)/(?<below>[1-9]))?(?<unit>[目집子])?(?<half>[半반])?");

    public static GameInfo of(Game game) {
        return new GameInfo(game.root());
    }

    /** The first of some properties that has a value, on one line. */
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

    /** The name followed by the rank. */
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

    /** In points. Fox writes hundredths, and under Chinese rules hundredths of stones, which are worth two points. */
    public Optional<BigDecimal> komi() {
        // Normalising would join a fraction such as ½ to the digit before it.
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

    /** Chinese counts in stones, each worth two points. */
    private static double points(Matcher komi) {
        String whole = komi.group("number");
        double amount = whole == null ? 0 : Double.parseDouble("0" + whole.replace(',', '.'));
        if (komi.group("above") != null) {
            amount += Double.parseDouble(komi.group("above")) / Double.parseDouble(komi.group("below"));
        }
        amount += komi.group("half") == null ? 0 : 0.5;
        return amount * ("子".equals(komi.group("unit")) ? 2 : 1) * (komi.group("sign") == null ? 1 : -1);
    }

    /** "Black against White", if either has a name. */
    public Optional<Message> players() {
        return name(StoneColour.BLACK).isEmpty() && name(StoneColour.WHITE).isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of(
                        "go.players", playerWithColour(StoneColour.BLACK), playerWithColour(StoneColour.WHITE)));
    }

    /** The player with their colour, or the colour alone. */
    public Message playerWithColour(StoneColour stone) {
        return name(stone).isEmpty() ? stone.title() : Message.of("go.player", stone.title(), player(stone));
    }
}
