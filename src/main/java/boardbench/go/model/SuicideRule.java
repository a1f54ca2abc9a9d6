package boardbench.go.model;

import java.util.regex.Pattern;

/** Whether a player may take the last liberty of their own chain. */
public enum SuicideRule {
    FORBIDDEN,
    /** The suicide of a single stone stays illegal, because it leaves the position unchanged. */
    SEVERAL_STONES,
    ALLOWED;

    /** SGF calls the Ing rules GOE, and KataGo writes sui1 for any rules that allow suicide. */
    private static final Pattern SEVERAL_STONES_RULES =
            Pattern.compile("(?i)^(?:tromp|tt\\b|goe\\b|ing(?:'?s)?\\b|[应應]氏)|sui1");

    private static final Pattern NEW_ZEALAND_RULES = Pattern.compile("(?i)nz\\b|new[ _-]?zealand");

    /** Returns the rule of the rule set that a record names in {@code RU}. */
    public static SuicideRule of(GameInfo info) {
        String rules = info.text("RU");
        if (NEW_ZEALAND_RULES.matcher(rules).lookingAt()) {
            return ALLOWED;
        }
        return SEVERAL_STONES_RULES.matcher(rules).find() ? SEVERAL_STONES : FORBIDDEN;
    }

    public boolean allows(int stones) {
        return this == ALLOWED || (this == SEVERAL_STONES && stones > 1);
    }
}
