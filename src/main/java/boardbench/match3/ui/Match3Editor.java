package boardbench.match3.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Axes;
import boardbench.match3.Elimination;
import boardbench.match3.Match3;
import boardbench.match3.Run;
import boardbench.match3.Tiles;
import boardbench.ui.Chip;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.NumberBox;
import boardbench.ui.RowList;
import boardbench.ui.Session;
import boardbench.ui.Toggles;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;

/** Paints tiles, and lists the runs that they make. */
public final class Match3Editor implements Editor {
    private static final int COLOURS = 9;
    private static final int MOST_LISTED = 500;

    private final Session<Tiles> session;
    private final IntegerProperty colour = new SimpleIntegerProperty(1);
    private final Random random = new Random();

    public Match3Editor(Session<Tiles> session) {
        this.session = session;
    }

    @Override
    public List<Node> tools() {
        Toggles<Integer> swatches =
                new Toggles<>(IntStream.rangeClosed(1, COLOURS).boxed().toList(), Match3Editor::swatch, colour::set);
        colour.subscribe(chosen -> swatches.showValue(chosen.intValue()));
        return List.of(Controls.styled(swatches, "swatches"), size(), randomFill());
    }

    private static ToggleButton swatch(int colour) {
        ToggleButton button = Controls.styled(new ToggleButton("", chip(colour)), "swatch", "colour-" + colour);
        return Controls.tip(button, Words.of("match3.ui.colour", colour));
    }

    private static Node chip(int colour) {
        return new Chip(Integer.toString(colour), Match3.ink(colour));
    }

    private Node size() {
        NumberBox rows = new NumberBox(
                1, Tiles.LONGEST_SIDE, count -> resize(count, session.board().columns()));
        NumberBox columns = new NumberBox(
                1, Tiles.LONGEST_SIDE, count -> resize(session.board().rows(), count));
        Controls.tip(Controls.styled(rows, "row-count"), Words.of("match3.ui.rows"));
        Controls.tip(Controls.styled(columns, "column-count"), Words.of("match3.ui.columns"));
        session.watch(() -> {
            rows.showValue(session.board().rows(), Tiles.LONGEST_SIDE);
            columns.showValue(session.board().columns(), Tiles.LONGEST_SIDE);
        });
        return Controls.captioned("match3.ui.size", rows, Controls.styled(new Label("×"), "caption"), columns);
    }

    private void resize(int rows, int columns) {
        session.edit(session.board().resized(rows, columns));
    }

    private Node randomFill() {
        MenuButton button = Controls.styled(new MenuButton(Words.of("match3.ui.random")), "random");
        for (int colours = 2; colours <= COLOURS; colours++) {
            int count = colours;
            MenuItem item = new MenuItem(Words.of("match3.ui.random.colours", count));
            item.setOnAction(event -> session.edit(session.board().filled(count, random)));
            button.getItems().add(item);
        }
        return Controls.tip(button, Words.of("match3.ui.random.tip"));
    }

    @Override
    public Node panel() {
        RowList list = new RowList(session, "match3.ui.runs.none");
        session.watch(() -> {
            Elimination elimination = new Elimination(session.board());
            String title = Words.of(
                    elimination.runCount() > MOST_LISTED ? "match3.ui.runs.first" : "match3.ui.runs", MOST_LISTED);
            list.show(
                    title,
                    elimination.runs(MOST_LISTED).stream()
                            .map(Match3Editor::row)
                            .toList());
        });
        return list;
    }

    private static RowList.Row row(Run run) {
        return new RowList.Row(
                () -> chip(run.colour()),
                Words.of(run.across() ? "match3.ui.run.across" : "match3.ui.run.down", run.length()),
                Words.of(Axes.countingFrom(1).name(run.start())),
                run.cells(),
                RowList.Row.NO_STEP);
    }

    @Override
    public ObservableValue<String> hint() {
        return colour.map(chosen -> Words.of("match3.ui.hint", chosen));
    }

    @Override
    public void put(List<Cell> stroke) {
        paint(stroke, colour.get());
    }

    @Override
    public void remove(List<Cell> stroke) {
        paint(stroke, Tiles.EMPTY);
    }

    @Override
    public boolean type(Cell cell, char key) {
        if (key != '#' && (key < '0' || key > '9')) {
            return false;
        }
        int content = key == '#' ? Tiles.GAP : key - '0';
        if (content > Tiles.EMPTY) {
            colour.set(content);
        }
        paint(List.of(cell), content);
        return true;
    }

    private void paint(List<Cell> stroke, int content) {
        Tiles tiles = session.board();
        for (Cell cell : stroke) {
            tiles = tiles.with(cell, content);
        }
        session.edit(tiles);
    }

    @Override
    public Message describe(Cell cell) {
        return Message.verbatim(session.board().grid().get(cell));
    }
}
