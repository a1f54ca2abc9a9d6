package boardbench.go.model;

import boardbench.i18n.Message;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules by which a game is counted. */
public enum RuleSet {
    /** Korean rules count in the same way. */
    JAPANESE("^(?:japan|jpn?\\b|korea|kr\\b|territory|日本|日[韩韓]|[韩韓][国國]|한국|일본)|scoreTERRITORY"),
    CHINESE("^(?:chin(?:a|ese)|cn\\b|area|中[国國]|중국)|scoreAREA"),
    /** British and French rules count in the same way. */
    AGA("^(?:aga\\b|american|bga\\b|british|french)"),
    NEW_ZEALAND("^(?:nz\\b|new[ _-]?zealand)"),
    TROMP_TAYLOR("^(?:tromp|tt\\b)"),
    /** SGF calls these rules GOE. */
    ING("^(?:goe\\b|ing(?:'?s)?\\b|[应應]氏)");

    private final Pattern names;

    RuleSet(String names) {
        this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
    }

    /** Returns the rules that a record names in {@code RU}, if they are known. */
    public static Optional<RuleSet> named(GameInfo info) {
        String written = info.text("RU");
        return Stream.of(values())
                .filter(rules -> rules.names.matcher(written).find())
                .findFirst();
    }

    /** Returns the rules of a record, or else Japanese ones. */
    public static RuleSet of(GameInfo info) {
        return named(info).orElse(JAPANESE);
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Message title() {
        return Message.of("go.rules." + id());
    }

    /** Whether living stones count as points. Otherwise prisoners do. */
    public boolean countsArea() {
        return this != JAPANESE;
    }

    /** Returns the points that a player gets for the opponent's handicap stones when counting by area. */
    public int handicapPoints(GameInfo info, StoneColour player) {
        int stones = Handicap.of(info);
        // White has the handicap stones in a game whose colours were swapped.
        StoneColour receiver = info.root().has("AW") && !info.root().has("AB") ? StoneColour.WHITE : StoneColour.BLACK;
        if (player == receiver || stones < 2 || this == NEW_ZEALAND || this == TROMP_TAYLOR) {
            return 0;
        }
        return this == AGA ? stones - 1 : stones;
    }
}
