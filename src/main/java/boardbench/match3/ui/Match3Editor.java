package boardbench.match3.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.match3.Match3;
import boardbench.match3.RoundsTrace;
import boardbench.match3.Swap;
import boardbench.match3.Tiles;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Option;
import boardbench.ui.Action;
import boardbench.ui.Chip;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.Form;
import boardbench.ui.Notices;
import boardbench.ui.NumberBox;
import boardbench.ui.OptionControls;
import boardbench.ui.Session;
import boardbench.ui.Toggles;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Paints and floods tiles, or plays the board by swapping them. */
public final class Match3Editor implements Editor {
    private final Session<Tiles> session;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PAINT);
    private final IntegerProperty content = new SimpleIntegerProperty(1);
    private final BooleanProperty changed = new SimpleBooleanProperty();
    private final StringProperty hint = new SimpleStringProperty("");
    private final Swapping swapping;
    private final Designing designing;
    private final Match3Panel lists;
    private final Action keep;
    private final Action level;
    private final Action shuffle;

    private enum Tool {
        PAINT,
        FILL,
        SWAP
    }

    public Match3Editor(Session<Tiles> session, Notices notices) {
        this.session = session;
        swapping = new Swapping(session);
        designing = new Designing(session, notices);
        keep = new Action("match3.ui.keep", "K", designing::keepShown, changed);
        shuffle = new Action(
                "match3.ui.shuffle",
                "",
                () -> designing.shuffle(tool.get() == Tool.SWAP ? swapping.board() : session.board()));
        lists = new Match3Panel(session, swapping, tool.map(Tool.SWAP::equals), shuffle, this::play);
        level = new Action("match3.ui.level", "Shortcut+Shift+N", () -> designing.askForLevel(lists));
        session.player().watch(() -> changed.set(session.player().step() > 1));
        tool.subscribe((before, now) -> changeTool(now));
        content.subscribe(this::showHint);
        showHint();
    }

    /** Swaps are made on a board that has come to rest, and painting on the board as it was entered or played. */
    private void changeTool(Tool now) {
        swapping.stop();
        if (now == Tool.SWAP && session.player().trace().length() > 1) {
            if (!session.document().format().choices().isOn(Match3.CASCADE)) {
                session.tune(Match3.CASCADE, Option.Flag.ON);
            }
            session.player().toggle();
        } else {
            swapping.settle();
            session.player().go(session.player().trace().editingStep());
        }
        showHint();
    }

    /** A swap from the list is made on the board that was ranked. */
    private void play(Swap swap) {
        if (tool.get() == Tool.SWAP) {
            swapping.swap(swap.from(), swap.to());
        } else {
            session.edit(session.board().exchanging(swap.from(), swap.to()));
        }
    }

    private void showHint() {
        hint.set(Words.of("match3.ui.hint." + tool.get().name().toLowerCase(Locale.ROOT), name(content.get())));
    }

    private static Message name(int content) {
        return Message.of(
                content == Tiles.GAP
                        ? "match3.ui.gap"
                        : content == Tiles.EMPTY ? "match3.ui.empty" : "match3.ui.colour",
                content);
    }

    @Override
    public List<Node> tools() {
        Toggles<Integer> swatches = new Toggles<>(
                List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, Tiles.EMPTY, Tiles.GAP), Match3Editor::swatch, this::choose);
        content.subscribe(chosen -> swatches.showValue(chosen.intValue()));
        Node whole = Controls.styled(
                new HBox(designing.sizeButton(), designing.randomMenu(List.of(level, shuffle))), "toggles");
        return List.of(
                Toggles.of("match3.ui.tool.", List.of(Tool.values()), tool),
                Controls.styled(swatches, "swatches"),
                whole);
    }

    private void choose(int chosen) {
        content.set(chosen);
        tool.set(tool.get() == Tool.SWAP ? Tool.PAINT : tool.get());
    }

    private static ToggleButton swatch(int content) {
        return Controls.tip(
                Controls.styled(new ToggleButton("", chip(content)), "swatch", "colour-" + content),
                Words.of(name(content)));
    }

    static Node chip(int content) {
        return content > Tiles.EMPTY
                ? new Chip(Integer.toString(content), Match3.ink(content))
                : new Chip(content == Tiles.GAP ? "#" : "0", content == Tiles.GAP ? Ink.LINE : Ink.FAINT_LINE);
    }

    @Override
    public Node panel() {
        Toggles<Boolean> rule = new Toggles<>(
                List.of(false, true),
                cascade -> Controls.styled(
                        new ToggleButton(Words.of(cascade ? Match3.CASCADE.key() : "match3.ui.once")),
                        cascade ? "cascade" : "once"),
                cascade -> {
                    Choices off = Choices.DEFAULTS.with(Match3.CASCADE, cascade).with(Match3.REFILL, false);
                    session.replace(
                            session.document().in(session.document().format().with(off)));
                });
        session.watch(() -> rule.showValue(Stream.of(Match3.CASCADE, Match3.REFILL)
                .anyMatch(session.document().format().choices()::isOn)));
        rule.getChildren().add(OptionControls.ofFormat(session).toggle(Match3.REFILL));
        rule.disableProperty().bind(session.locked());
        VBox.setVgrow(lists, Priority.ALWAYS);
        return Controls.styled(
                new VBox(
                        Controls.styled(
                                new HBox(
                                        Controls.styled(rule, "segments"),
                                        Controls.spring(),
                                        keep.editing(session).link()),
                                "row"),
                        lists),
                "column");
    }

    @Override
    public List<Action> actions() {
        return List.of(level, shuffle, keep, new Action("match3.ui.other", "", this::askForColour));
    }

    private void askForColour() {
        Form form = new Form(Words.of("match3.ui.other.title"));
        NumberBox colour = form.number("match3.ui.other.title", 1, Tiles.MOST_COLOURS, Math.max(10, content.get()));
        if (form.ask(lists)) {
            choose(colour.getValue());
        }
    }

    @Override
    public ObservableValue<String> hint() {
        return hint;
    }

    @Override
    public boolean paints() {
        return tool.get() == Tool.PAINT;
    }

    @Override
    public boolean grabs(Cell cell) {
        return tool.get() == Tool.SWAP;
    }

    @Override
    public void drop(Cell from, @Nullable Cell to) {
        if (from.equals(to)) {
            swapping.pick(from);
        } else if (to != null) {
            swapping.drag(from, to);
        }
    }

    @Override
    public void put(List<Cell> stroke) {
        if (tool.get() == Tool.SWAP) {
            swapping.pick(stroke.get(0));
        } else {
            paint(stroke, content.get());
        }
    }

    @Override
    public void remove(List<Cell> stroke) {
        if (tool.get() == Tool.SWAP) {
            swapping.stop();
        } else {
            paint(stroke, Tiles.EMPTY);
        }
    }

    @Override
    public boolean type(Cell cell, char key) {
        if (tool.get() == Tool.SWAP || (key != '#' && (key < '0' || key > '9'))) {
            return false;
        }
        int typed = key == '#' ? Tiles.GAP : key - '0';
        if (typed > Tiles.EMPTY) {
            content.set(typed);
        }
        paint(List.of(cell), typed);
        return tool.get() == Tool.PAINT;
    }

    private void paint(List<Cell> stroke, int painted) {
        Tiles tiles = session.board();
        for (Cell cell : stroke) {
            tiles = tool.get() == Tool.FILL ? tiles.flooded(cell, painted) : tiles.with(cell, painted);
        }
        session.edit(tiles);
    }

    @Override
    public Message describe(Cell cell) {
        return name(((RoundsTrace) session.player().trace()).at(session.player().step(), cell));
    }

    @Override
    public void overlay(Pen pen) {
        swapping.paint(pen);
        lists.preview(pen);
    }
}
