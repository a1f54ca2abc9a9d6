package boardbench.ui.tab;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.puzzle.code.Algorithm;
import boardbench.puzzle.grading.GradedPuzzle;
import boardbench.ui.control.Actions;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import boardbench.ui.tool.BoardTool;
import java.util.List;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;

/** Runs a puzzle's sample program on the board, line by line, and shows what a judge sends and expects. */
final class CodeMode<B> implements ModeView {
    private final TabContext<B, ?> context;
    private final Session<B, ?> session;
    private final CodePage<B> source;
    private final List<Action> testActions;
    private final Runnable saveAnswer;
    private boolean active;

    CodeMode(
            TabContext<B, ?> context,
            List<? extends Algorithm<B>> algorithms,
            PuzzleTab<B> tab,
            WindowCommands commands) {
        this.context = context;
        session = context.session();
        source = new CodePage<>(context, algorithms);
        saveAnswer = () -> commands.saveAnswer(tab);
        testActions = session.puzzle() instanceof GradedPuzzle<?>
                ? List.of(
                        Actions.of("ui.test", "Shortcut+T", () -> commands.testProgram(tab)),
                        Actions.of("ui.checkAnswer", "Shortcut+K", () -> commands.checkAnswer(tab)))
                : List.of();
        // A change of the board returns the player to the solution.
        context.onChange(() -> {
            if (active && session.showsSolution()) {
                source.run();
            }
        });
    }

    @Override
    public void setActive(boolean now) {
        active = now;
        if (active) {
            source.run();
        } else {
            session.goTo(session.step());
        }
    }

    @Override
    public BoardTool tool() {
        return new InspectTool(session.player());
    }

    @Override
    public List<Node> createTools() {
        return testActions.stream().<Node>map(Actions::button).toList();
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(
                new SidePage("code", "code.code", source),
                new SidePage(
                        "judge", "ui.inputAndOutput", new JudgePage<>(context, new AnswerView(context, saveAnswer))));
    }

    @Override
    public List<Action> createActions() {
        return testActions;
    }

    @Override
    public List<Action> createSteppingActions() {
        return source.actions();
    }

    /** A click goes to the line that fills a cell, if the trace can tell. */
    private record InspectTool(Player player) implements BoardTool {
        @Override
        public Message status() {
            return Message.of("code.status");
        }

        @Override
        public void put(List<Cell> stroke) {
            inspect(stroke.get(stroke.size() - 1));
        }

        @Override
        public void inspect(Cell cell) {
            player.trace().stepThatFills(cell).ifPresent(player::seek);
        }
    }
}
