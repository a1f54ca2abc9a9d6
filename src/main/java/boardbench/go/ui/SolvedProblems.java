package boardbench.go.ui;

import boardbench.go.model.Game;
import boardbench.go.model.GameNode;
import boardbench.go.view.Problem;
import boardbench.i18n.Message;
import boardbench.settings.Settings;
import boardbench.ui.tab.BoardListExtension;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.WeakHashMap;

/** Remembers in the settings which problems the user has solved. A problem is known by its position, not by its file. */
final class SolvedProblems {
    private static final String KEY_PREFIX = "go.solved.";

    private final Settings settings;

    /** The ids of the problems in each record, by its root. The list of games asks for all of them when it sorts. */
    private final Map<GameNode, List<String>> ids = new WeakHashMap<>();

    SolvedProblems(Settings settings) {
        this.settings = settings;
    }

    boolean contains(Problem problem) {
        return isSolved(problem.id());
    }

    void add(Problem problem) {
        if (!contains(problem)) {
            settings.set(KEY_PREFIX + problem.id(), true);
            settings.storeInBackground();
        }
    }

    /** Returns what the list of games says about a record, which is nothing until one of its problems is solved. */
    Optional<BoardListExtension.Note> note(Game game) {
        List<String> all = ids.computeIfAbsent(
                game.root(),
                root -> Problem.isSolvable(game)
                        ? Problem.allOf(game).stream().map(Problem::id).toList()
                        : List.of());
        long solved = all.stream().filter(this::isSolved).count();
        Message text = solved == all.size()
                ? Message.of("go.play.solved")
                : Message.of("go.play.solved.some", solved, all.size());
        return solved == 0 ? Optional.empty() : Optional.of(new BoardListExtension.Note(text, OptionalDouble.empty()));
    }

    private boolean isSolved(String id) {
        return settings.getBoolean(KEY_PREFIX + id, false);
    }
}
