package boardbench.go.ui;

import org.controlsfx.control.action.Action;
import boardbench.ui.control.Actions;
import boardbench.ui.tool.BoardTool;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.go.view.FigureOptions;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.view.GoTrace;
import javafx.scene.control.Label;
import java.util.List;
import boardbench.ui.tab.ModeView;
import javafx.scene.Node;
import java.util.Optional;
import boardbench.ui.session.PlayCopy;
import boardbench.go.view.Problem;
import javafx.scene.layout.Region;
import boardbench.ui.session.Session;
import boardbench.ui.tab.SidePage;
import java.util.stream.Stream;
import boardbench.ui.tab.TabContext;
import boardbench.ui.session.TracePosition;
import javafx.scene.layout.VBox;
import boardbench.go.view.VariationOption;

/** The mode in which the user solves a problem or guesses the moves of a game, on a copy of the record. */
final class PlayMode implements ModeView {


private final GoSession goSession;
private final Session<Game, GoTrace> session;
private final ProblemTool problems;
private final GuessTool guesses;
private final Action pass;
private GoPlayTool<?> tool;
private boolean active;


/** Where the document's game was when play began. */
private GameCursor origin;

PlayMode(GoSession goSession, SolvedProblems solved) {
this.goSession = goSession;
session = goSession.session();
problems = new ProblemTool(goSession, solved);
guesses = new GuessTool(goSession);
tool = guesses;
origin = goSession.cursor();
pass = goSession.context().action("go.ui.pass", "P", () -> tool.playAt(null), () -> tool.canPlay());
goSession.context().onChange(this::followSession);
goSession.context().onDispose(() -> {
if (active) {
setActive(false);
}
});
}

@Override
public void setActive(boolean now) {
active = now;
goSession.notifications().clear();
if (active) {
start(goSession.cursor());
} else {
GameCursor reached = guesses.place().orElse(origin);
stop();
session.goTo(TracePosition.at(VariationOption.selecting(reached.line().variation()), reached.step()));
}
}

private void start(GameCursor from) {
stop();
origin = from;
tool = Problem.isSolvable(from.line().game()) ? problems : guesses;
session.setMoveHistory(tool);
tool.start(from);
}

private void stop() {
tool.stop();
session.setMoveHistory(null);
}

/** The session shows the document again after it has changed, or after another game was selected. */
private void followSession() {
if (active && session.showsSolution()) {
start(goSession.cursor());
}
}

@Override
public BoardTool tool() {
return tool;
}

@Override
public List<Node> createTools() {
return List.of(Actions.button(pass));
}

@Override
public List<Action> createActions() {
return Stream.concat(Stream.of(pass), problems.actions().stream()).toList();
}

@Override
public List<SidePage> createPages() {
TabContext<Game, GoTrace> context = goSession.context();
VBox page = Controls.styled(new VBox(), "column");
for (GoPlayTool<?> each : List.of(problems, guesses)) {
each.createControls().forEach(control -> page.getChildren().add(context.shownWhen(control, () -> tool.equals(each))));
}
Label text = CjkFont.follow(Controls.styled(new Label(), "play-text"));
text.setWrapText(true);
text.setMinHeight(Region.USE_PREF_SIZE);
text.textProperty().bind(context.watch(() -> tool.text()));
page.getChildren().add(text);
return List.of(new SidePage("play", "ui.mode.play", page));
}
}
