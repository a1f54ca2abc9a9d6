package boardbench.go.view.book;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.page.Page;
import boardbench.draw.page.TextMeasurer;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.GameWarnings;
import boardbench.go.model.VariationPath;
import boardbench.go.solve.Replay;
import boardbench.go.view.FigureSplitter;
import boardbench.i18n.Message;
import boardbench.puzzle.PrintLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * One game of a book.
 *
 * @param number the game's place in its file, from 1
 */
record Chapter(int number, Game game, GameHeading heading, BookEntries entries) {
    /** Returns the chosen games, and reports their illegal moves and omitted variations. */
    static List<Chapter> of(List<Game> games, PrintLayout.Request request, TaskMonitor monitor)
            throws BadInputException {
        List<Chapter> chapters = new ArrayList<>();
        for (int i = 0; i < games.size(); i++) {
            if (i != request.selected() && request.optionValues().is(BookOptions.GAMES, BookOptions.Games.CURRENT)) {
                continue;
            }
            Game game = i == request.selected() && request.optionValues().get(BookOptions.FOLLOW_VARIATION)
                    ? withMainLine(games.get(i), request.optionValues().get(BookOptions.SHOWN_VARIATION))
                    : games.get(i);
            Replay mainLine = new Replay(game.mainLine());
            FigureSplitter.requireMoves(mainLine.line(), request.optionValues());
            List<Replay.IllegalMove> illegal = mainLine.illegalMoves();
            if (!illegal.isEmpty()) {
                Message warning = Message.of(
                        "go.book.illegalMoves", illegal.size(), illegal.get(0).describe(mainLine.line()));
                request.warnings().accept(GameWarnings.about(games, i, warning));
            }
            BookEntries entries = new BookEntries(mainLine, request.optionValues(), false, monitor);
            if (entries.isTruncated()) {
                request.warnings()
                        .accept(GameWarnings.about(games, i, Message.of("go.book.tooMany", BookEntries.MAX_DIAGRAMS)));
            }
            chapters.add(new Chapter(i + 1, game, new GameHeading(game.info(), request), entries));
        }
        if (chapters.stream().allMatch(chapter -> chapter.entries().all().isEmpty())) {
            throw new BadInputException(Message.of("go.book.empty"));
        }
        return chapters;
    }

    /** Puts a variation in place of the moves that it replaces. The game's result goes with them. */
    private static Game withMainLine(Game game, VariationPath variation) {
        GameLine line = GameLine.of(game, variation);
        if (line.variation().equals(VariationPath.MAIN)) {
            return game;
        }
        return line.withNodesEdited((step, node) -> {
            List<GameNode> children = new ArrayList<>(node.children());
            int chosen = line.variation().childAt(step + 1);
            if (chosen > 0) {
                children.set(0, children.remove(chosen));
            }
            return node.withChildren(children).with("RE", List.of());
        });
    }

    Page.Bookmark bookmark() {
        String name = GameHeading.name(game.info(), heading.request().optionValues());
        TextMeasurer measurer = heading.request().pageBuilder().measurer();
        return new Page.Bookmark(name.isEmpty() ? measurer.format(Message.of("go.book.game", number)) : name, false);
    }
}
