package boardbench.go.view.book;

import boardbench.core.CellRange;
import boardbench.go.model.FigureProperty;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.SgfPoints;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What the user chose for a figure or diagram of a book. It is stored in the record's {@code FG} and {@code VW}.
 *
 * @param name the caption, or an empty string for the automatic one
 */
public record FigureChoice(boolean included, String name, CellRange area) {
    public static FigureChoice of(BookEntry entry) {
        return new FigureChoice(
                !FigureProperty.of(entry.line().node(entry.steps().first())).isHidden(), entry.name(), entry.area());
    }

    /** Stores choices in the game that the entries were made from. The choices are in the order of the entries. */
    public static Game storeAll(Game game, List<BookEntry> entries, List<FigureChoice> choices) {
        Game edited = game;
        // Going backwards lets a figure see whether the next one has a crop of its own.
        for (int i = entries.size() - 1; i >= 0; i--) {
            edited = choices.get(i).store(edited, entries.get(i));
        }
        return edited;
    }

    private Game store(Game game, BookEntry entry) {
        FigureChoice old = of(entry);
        Game edited = game;
        int first = entry.steps().first();
        int next = entry.steps().last() + 1;
        if (included != old.included || !name.equals(old.name)) {
            edited = edit(
                    edited,
                    entry,
                    first,
                    node -> FigureProperty.of(node)
                            .withHidden(!included)
                            .withName(name)
                            .storeIn(node));
            // A break at the next figure keeps this one's extent under other options.
            edited = edit(edited, entry, next, node -> FigureProperty.of(node).storeIn(node));
        }
        if (!area.equals(old.area)) {
            // A crop is inherited by later nodes, so the next figure must restore what it had.
            List<String> later = entry.isDiagram() ? List.of() : entry.line().inheritedValues("VW", next - 1);
            edited = edit(
                    edited,
                    entry,
                    next,
                    node -> node.has("VW") ? node : node.with("VW", later.isEmpty() ? List.of("") : later));
            for (int step = first + 1; step < next; step++) {
                if (entry.line().node(step).has("VW")) {
                    edited = edit(edited, entry, step, node -> node.with("VW", List.of()));
                }
            }
            edited = edit(
                    edited,
                    entry,
                    first,
                    node -> node.with("VW", List.of(area.equals(entry.defaultArea()) ? "" : SgfPoints.format(area))));
        }
        return edited;
    }

    private static Game edit(Game game, BookEntry entry, int step, UnaryOperator<GameNode> change) {
        GameLine line = GameLine.of(game, entry.line().variation());
        return step > line.length()
                ? game
                : new GameCursor(line, step)
                        .replaceNode(change.apply(line.node(step)))
                        .game();
    }
}
