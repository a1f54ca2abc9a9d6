package boardbench.go.view;

import boardbench.go.model.Game;
import boardbench.puzzle.BoardSummarizer;
import java.util.List;

/** Summarizes a game by its players, its date and its result. Its name is the SGF property GN. */
public final class GoSummarizer implements BoardSummarizer.Naming<Game> {

    @Override
    public String nounId() {
        return "game";
    }

    @Override
    public List<Column<Game>> columns() {
        return List.of(
                new Column<>(
                        "boards.column.players",
                        Column.Kind.LONG,
                        (game, monitor) -> Fact.ofText(game.info().playerNames())),
                Column.of("boards.column.date", game -> Fact.ofText(game.info().date())),
                Column.of(
                        "boards.column.result", game -> Fact.ofText(game.info().result())));
    }

    @Override
    public boolean isEmpty(Game board) {
        return board.equals(Game.EMPTY);
    }

    @Override
    public String storedName(Game board) {
        return board.info().text("GN");
    }

    @Override
    public Game withStoredName(Game board, String name) {
        return board.withRoot(board.size(), board.root().withText("GN", name));
    }
}
