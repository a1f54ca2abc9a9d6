package boardbench.go.model;

import boardbench.i18n.Message;
import java.util.List;

/** Builds and recognises warnings about one game of a collection. */
public final class GameWarnings {
    private static final String KEY = "go.inGame";

    private GameWarnings() {}

    /** Prefixes a warning with the number and the players of its game, unless the game is the only one. */
    public static Message about(List<Game> games, int index, Message warning) {
        if (games.size() == 1) {
            return warning;
        }
        GameInfo info = games.get(index).info();
        String players = info.playerNames();
        String name = players.isEmpty() ? info.event() : players;
        return Message.of(name.isEmpty() ? KEY : "go.inGame.named", index + 1, warning, name);
    }

    /** Whether a warning, or one that it wraps, names a game other than the one with this number. */
    public static boolean isAboutOtherGame(Message warning, int number) {
        return warning.key().startsWith(KEY)
                ? !warning.arguments().get(0).equals(number)
                : warning.arguments().stream()
                        .anyMatch(argument -> argument instanceof Message inner && isAboutOtherGame(inner, number));
    }
}
