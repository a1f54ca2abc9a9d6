package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.ModeView;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tool.BoardTool;
import boardbench.ui.tool.PlayTool;
import java.util.List;
import java.util.Optional;

/** The user guesses each next move of the record. */
record GuessMode(GoSession goSession) implements ModeView, PlayTool {
    @Override
    public BoardTool tool() {
        return this;
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("guess", "ui.mode.play", Controls.note(Messages.format(status()))));
    }

    @Override
    public Message status() {
        return Message.of("go.ui.guess");
    }

    @Override
    public Gesture gesture() {
        return Gesture.SINGLE_CLICK;
    }

    @Override
    public void put(List<Cell> stroke) {
        if (!goSession.followContinuation(goSession.point(stroke.get(0)))) {
            goSession.notifications().showInfo(Message.of("go.ui.guess.wrong"));
        }
    }

    @Override
    public Optional<Verdict> verdict() {
        return Optional.empty();
    }

    @Override
    public boolean canHint() {
        return !goSession.isAtEnd();
    }

    @Override
    public void hint() {
        goSession.session().player().forward();
    }

    @Override
    public boolean canRestart() {
        return goSession.step() > 0;
    }

    @Override
    public void restart() {
        goSession.session().goTo(0);
    }
}
