package boardbench.go.model;

import boardbench.i18n.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A judgement of a move. SGF allows one on a node. */
public enum MoveMark {
    VERY_GOOD("TE", "2", "!!"),
    GOOD("TE", "1", "!"),
    INTERESTING("IT", "", "!?"),
    DOUBTFUL("DO", "", "?!"),
    BAD("BM", "1", "?"),
    VERY_BAD("BM", "2", "??");

    private final String property;
    private final String value;
    private final String symbol;

    MoveMark(String property, String value, String symbol) {
        this.property = property;
        this.value = value;
        this.symbol = symbol;
    }

    /** Returns the mark of a node's move. */
    public static Optional<MoveMark> of(GameNode node) {
        return Stream.of(values())
                .filter(mark -> node.move() != null && node.has(mark.property))
                .filter(mark -> mark.value.isEmpty()
                        || mark.value.equals("2")
                                == node.text(mark.property).strip().equals("2"))
                .findFirst();
    }

    /** Returns a node with its mark replaced, or removed if {@code mark} is null. A node without a move has none. */
    public static GameNode set(GameNode node, @Nullable MoveMark mark) {
        if (node.move() == null) {
            return node;
        }
        GameNode cleared = node;
        for (MoveMark each : values()) {
            cleared = cleared.with(each.property, List.of());
        }
        return mark == null ? cleared : cleared.with(mark.property, List.of(mark.value));
    }

    /** The sign that annotators write after the move. */
    public String symbol() {
        return symbol;
    }

    public Message title() {
        return Message.of("go.moveMark." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
