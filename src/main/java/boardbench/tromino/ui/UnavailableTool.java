package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.puzzle.Verdict;
import boardbench.ui.tool.PlayTool;
import java.util.List;
import java.util.Optional;

/** The tool of Play on a board that can be neither tiled by hand nor predicted. It says so. */
record UnavailableTool() implements PlayTool {
    @Override
    public Optional<Verdict> verdict() {
        return Optional.of(Verdict.undecided(Message.of("tromino.play.none"), status()));
    }

    @Override
    public Message status() {
        return Message.of("tromino.play.none.detail");
    }

    @Override
    public void put(List<Cell> stroke) {}

    @Override
    public boolean canHint() {
        return false;
    }

    @Override
    public void hint() {}

    @Override
    public boolean canRestart() {
        return false;
    }

    @Override
    public void restart() {}
}
