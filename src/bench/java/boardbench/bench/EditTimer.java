package boardbench.bench;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.document.Document;
import boardbench.document.DocumentReader;
import boardbench.document.Example;
import boardbench.go.GoPuzzle;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.ui.GoEditor;
import boardbench.i18n.Message;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.ui.LatinEditor;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;
import boardbench.match3.ui.Match3Editor;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Solver;
import boardbench.puzzle.Trace;
import boardbench.text.DecodedText;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.ui.TrominoEditor;
import boardbench.ui.control.Theme;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.NoWindowCommands;
import boardbench.ui.tab.PuzzleTab;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tab.ViewSettings;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Measures how long one edit of the largest boards blocks the UI thread, beside an edit of a small board. */
public final class EditTimer extends Application {
    private static final int WARM_UP_EDITS = 10;
    private static final int MEASURED_EDITS = 30;

    private final Deque<Scenario> scenarios = new ArrayDeque<>();
    private final Scene scene = new Scene(new Pane(), 1280, 800);

    /** {@code prepareEdit} gets the number of the edit, and returns the part that is timed. */
    private record Scenario(String name, Runnable load, IntFunction<Runnable> prepareEdit) {}

    static void run() throws IOException, InterruptedException {
        ProcessTimer.runInNewJvm(List.of("@src/dist/window.options", "-Dprism.order=sw"), Launcher.class);
    }

    /** A separate main class, because JavaFX does not start from the class path if the main class is an Application. */
    public static final class Launcher {
        private Launcher() {}

        public static void main(String[] arguments) {
            Logger.getLogger("").setLevel(Level.SEVERE);
            launch(EditTimer.class);
        }
    }

    @Override
    public void start(Stage stage) throws BadInputException {
        Theme.LIGHT.apply();
        scene.getStylesheets().add(Theme.stylesheet());
        stage.setScene(scene);
        stage.show();
        for (int side : new int[] {8, Match3Board.MAX_SIDE}) {
            Match3Board tiles = Match3Board.empty(side, side).filledRandomly(5, new Random(1));
            add(
                    "match 3, side " + side,
                    new Match3Puzzle(),
                    new Match3Puzzle(),
                    Match3Editor::new,
                    tiles,
                    (board, i) -> board.with(new Cell(i % 8, i / 8), 6));
        }
        for (int percentGiven : new int[] {0, 50, 90}) {
            Random random = new Random(1);
            int order = LatinSquare.MAX_ORDER;
            Grid givens = Grid.of(
                    order,
                    order,
                    (row, column) -> row > 0 && random.nextInt(100) < percentGiven ? 1 + (row + column) % order : 0);
            add(
                    "Latin square, order 128, " + percentGiven + "% given",
                    new LatinPuzzle(),
                    new LatinPuzzle(),
                    LatinEditor::new,
                    new LatinSquare(givens, Notation.NUMBERS),
                    (board, i) -> board.with(new Cell(0, i), i + 1));
        }
        for (int side : new int[] {TrominoBoard.MAX_SIDE, TrominoBoard.MAX_RECTANGLE_SIDE - 1}) {
            add(
                    "tromino, side " + side,
                    new TrominoPuzzle(),
                    new TrominoPuzzle(),
                    TrominoEditor::new,
                    new TrominoBoard(side, side, new Cell(0, 0)),
                    (board, i) -> board.withHole(new Cell(i + 1, 7)));
        }
        Game longest = DocumentReader.plain(new GoPuzzle())
                .read(DecodedText.of(GoBench.deepTree(Game.MAX_MOVES).toString()))
                .document()
                .board();
        addGoEdit(
                "a comment",
                longest,
                (game, i) -> game.withRoot(game.size(), game.root().withText("C", "edit " + i)));
        addGoEdit("the last move", longest, (game, i) -> withStoneMoved(game, Game.MAX_MOVES, i));
        addGoEdit("the first move", longest, (game, i) -> withStoneMoved(game, 1, i));
        measureNext();
    }

    private void addGoEdit(String what, Game start, BiFunction<Game, Integer, Game> edit) {
        add("Go, " + what + " of 100,000 moves", new GoPuzzle(), new GoPuzzle(), GoEditor::new, start, edit);
    }

    private static Game withStoneMoved(Game game, int move, int editNumber) {
        return new GameCursor(game.mainLine(), 0)
                .moveStone(move, new Cell(editNumber / 19, editNumber % 19))
                .game();
    }

    private <B, T extends Trace> void add(
            String name,
            Puzzle<B> puzzle,
            Solver<B, T> solver,
            Function<TabContext<B, T>, Editor> editor,
            B start,
            BiFunction<B, Integer, B> edit) {
        Session<B, T> session = new Session<>(solver, Example.of(puzzle).get(0), new JobRunner());
        PuzzleTab<B> tab = new PuzzleTab<>(session, editor, ViewSettings.defaults(), new NoWindowCommands());
        Runnable load = () -> {
            if (scene.getRoot() instanceof PuzzleTab<?> previous) {
                previous.disposeControls();
                previous.session().dispose();
            }
            scene.setRoot(tab);
            tab.load(new Document<>(puzzle, puzzle.plainFormat(), List.of(start), 0), null, Message.verbatim(name));
        };
        scenarios.add(new Scenario(name, load, i -> {
            B edited = edit.apply(session.board(), i);
            return () -> session.edit(edited);
        }));
    }

    /** Edits follow each other as fast as quick clicks do. */
    private void measureNext() {
        Scenario scenario = scenarios.poll();
        if (scenario == null) {
            Platform.exit();
            return;
        }
        scenario.load().run();
        List<Long> times = new ArrayList<>();
        Timeline edits = new Timeline(new KeyFrame(Duration.millis(200), event -> {
            Runnable edit = scenario.prepareEdit().apply(times.size());
            long start = System.nanoTime();
            edit.run();
            times.add(System.nanoTime() - start);
        }));
        edits.setCycleCount(WARM_UP_EDITS + MEASURED_EDITS);
        edits.setOnFinished(event -> {
            ProcessTimer.report(
                    "%s: %s", scenario.name(), ProcessTimer.percentiles(times.subList(WARM_UP_EDITS, times.size())));
            Platform.runLater(this::measureNext);
        });
        edits.play();
    }
}
