package boardbench.go.view;

import boardbench.draw.Picture;
import boardbench.go.model.Game;
import boardbench.go.model.GameInfo;
import boardbench.go.model.GameLine;
import boardbench.go.solve.Replay;
import boardbench.i18n.Message;
import boardbench.puzzle.BoardSummarizer;

/** Summarizes a game by its players, its date and its position. Its name is the SGF property GN. */
public final class GoSummarizer implements BoardSummarizer.Naming<Game> {
    @Override
    public Picture thumbnail(Game board) {
        GameLine line = board.mainLine();
        // The final position of a problem would give the answer away.
        boolean isProblem = board.isProblem() || board.root().has("AW");
        int step = isProblem ? line.stepBeforeFirstMove() : line.length();
        return new GoThumbnail(board.size(), new Replay(line).positionAfter(step));
    }

    @Override
    public Message description(Game board) {
        GameInfo info = board.info();
        String text = (info.playerNames() + "\n" + info.date()).strip();
        return text.isEmpty() ? Message.of("go.verdict.moves", board.mainLine().moveCount()) : Message.verbatim(text);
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
