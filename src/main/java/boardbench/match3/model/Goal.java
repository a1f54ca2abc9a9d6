package boardbench.match3.model;

import boardbench.i18n.Message;
import java.util.OptionalInt;

/**
 * Something that a player must clear to win a level.
 *
 * @param target a colour, whose tiles are counted, or {@link #JELLY} or {@link #CRATES}, whose layers are
 */
public record Goal(int target, int count) {
    public static final int JELLY = -1;
    public static final int CRATES = -2;
    public static final int MAX_COUNT = 99_999;

    /** The target as files and the command line write it. */
    public String id() {
        return switch (target) {
            case JELLY -> "jelly";
            case CRATES -> "crates";
            default -> Integer.toString(target);
        };
    }

    /** Reads the target from an {@link #id}. */
    public static OptionalInt parseTarget(String id) {
        return switch (id) {
            case "jelly" -> OptionalInt.of(JELLY);
            case "crates" -> OptionalInt.of(CRATES);
            default -> id.matches("[1-9]\\d{0,3}") ? OptionalInt.of(Integer.parseInt(id)) : OptionalInt.empty();
        };
    }

    /** A description such as "12 layers of jelly". */
    public Message description() {
        return switch (target) {
            case JELLY -> Message.of("match3.goal.jelly", count);
            case CRATES -> Message.of("match3.goal.crates", count);
            default -> Message.of("match3.goal.colour", count, target);
        };
    }
}
