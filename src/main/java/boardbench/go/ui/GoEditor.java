package boardbench.go.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Style;
import boardbench.go.figure.FigureOptions;
import boardbench.go.figure.Marks;
import boardbench.go.figure.Token;
import boardbench.go.record.Game;
import boardbench.go.record.Place;
import boardbench.go.record.Sequence;
import boardbench.go.record.Stone;
import boardbench.puzzle.Format;
import boardbench.ui.Action;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.Form;
import boardbench.ui.Notices;
import boardbench.ui.OptionControls;
import boardbench.ui.Session;
import boardbench.ui.Toggles;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Plays, sets up, marks and corrects a game by clicks on the board. */
public final class GoEditor implements Editor {
    private final Session<Game> session;
    private final Desk desk;
    private final GameActions actions;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PLAY);
    private final StringProperty hint = new SimpleStringProperty("");
    private final MenuButton more = Controls.styled(new MenuButton(), "more-tools");
    private final Action pass;
    private final Action editInfo;
    private String judge = "";

    /** The move whose stone is being carried to another point; 0 for none. */
    private int carried;

    private enum Tool {
        PLAY(""),
        BLACK(""),
        WHITE(""),
        TRIANGLE("TR"),
        SQUARE("SQ"),
        CIRCLE("CR"),
        CROSS("MA"),
        LETTER("LB"),
        LABEL("LB"),
        INSERT(""),
        MOVE("");

        private final String mark;

        Tool(String mark) {
            this.mark = mark;
        }

        String title() {
            return Words.of("go.ui.tool." + name().toLowerCase(Locale.ROOT));
        }
    }

    public GoEditor(Session<Game> session, Notices notices) {
        this.session = session;
        desk = new Desk(session, notices);
        actions = new GameActions(desk);
        pass = new Action("go.ui.pass", "P", () -> desk.play(null, tool.get() == Tool.INSERT));
        editInfo = new Action("go.ui.info", "Shortcut+I", () -> InfoForm.ask(desk, more)).editing(session);
        session.player().watch(() -> carry(0));
        tool.subscribe(() -> carry(0));
        session.watch(this::followJudge);
        session.onLoad(() -> session.view().set(session.view().get().without(FigureOptions.MOVES)));
    }

    private void carry(int move) {
        carried = move;
        Sequence line = desk.line();
        int step = desk.step();
        String name = !tool.get().mark.isEmpty()
                ? "mark"
                : tool.get() == Tool.PLAY && step < line.length()
                        ? "branch"
                        : tool.get().name().toLowerCase(Locale.ROOT);
        hint.set(
                move > 0
                        ? Words.of("go.ui.hint.carry", line.number(move))
                        : Words.of(
                                "go.ui.hint." + name,
                                line.playerAfter(step).title(),
                                line.number(line.played(step)) + 1));
    }

    /** Choosing a judge turns the rulers to its coordinates; the user can still turn them back. */
    private void followJudge() {
        Format<Game> format = session.document().format();
        if (!format.id().equals(judge)) {
            judge = format.id();
            session.choose(
                    FigureOptions.COORDINATES, format.equals(session.puzzle().plain()) ? "letters" : "numbers");
        }
    }

    @Override
    public List<Node> tools() {
        List<Tool> usual = List.of(Tool.PLAY, Tool.BLACK, Tool.WHITE);
        Toggles<Tool> tools = Toggles.of("go.ui.tool.", usual, tool);
        for (Tool other : EnumSet.range(Tool.TRIANGLE, Tool.MOVE)) {
            more.getItems().add(Controls.item(other.title(), () -> tool.set(other)));
        }
        more.getItems().add(more.getItems().size() - 2, new SeparatorMenuItem());
        more.getItems().add(actions.deleteMove.item());
        tool.subscribe(chosen -> {
            more.setText(usual.contains(chosen) ? Words.of("go.ui.more") : chosen.title());
            more.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), !usual.contains(chosen));
        });
        tools.getChildren().addAll(more, pass.button(), actions.takeBack.button());
        FigureMenu figures = new FigureMenu(desk);
        return List.of(tools, OptionControls.ofView(session).toggles(FigureOptions.VIEW), figures, figures.slider());
    }

    @Override
    public Node panel() {
        return new GamePanel(desk, editInfo, List.of(actions.promote, actions.deleteVariation));
    }

    @Override
    public List<Action> actions() {
        return Stream.concat(Stream.of(editInfo, pass), actions.all().stream()).toList();
    }

    @Override
    public ObservableValue<String> hint() {
        return hint;
    }

    @Override
    public boolean paints() {
        return false;
    }

    @Override
    public boolean grabs(Cell cell) {
        if (tool.get() != Tool.PLAY && (tool.get() != Tool.MOVE || carried > 0)) {
            return false;
        }
        carry(desk.moveAt(desk.point(cell)));
        return carried > 0;
    }

    @Override
    public void drop(Cell from, @Nullable Cell to) {
        int move = carried;
        carry(0);
        if (from.equals(to)) {
            put(List.of(from));
        } else if (to != null && move > 0) {
            desk.apply(desk.place().relocate(move, desk.point(to)));
        }
    }

    @Override
    public void put(List<Cell> stroke) {
        Cell point = desk.point(stroke.get(0));
        switch (tool.get()) {
            case PLAY, INSERT -> desk.play(point, tool.get() == Tool.INSERT);
            case BLACK -> desk.setUp(point, Stone.BLACK);
            case WHITE -> desk.setUp(point, Stone.WHITE);
            case MOVE -> {
                int move = carried;
                carry(move == 0 ? desk.moveAt(point) : 0);
                if (move > 0) {
                    desk.apply(desk.place().relocate(move, point));
                }
            }
            case LABEL -> askForLabel(point);
            default ->
                desk.apply(desk.place().mark(point, tool.get().mark, marks().containsKey(point) ? "" : freeLetter()));
        }
    }

    private Map<Cell, Marks.Mark> marks() {
        return Marks.of(desk.place().node(), session.board().size());
    }

    private String freeLetter() {
        Set<String> used = marks().values().stream().map(Marks.Mark::label).collect(Collectors.toSet());
        return IntStream.rangeClosed('a', 'z')
                .mapToObj(Character::toString)
                .filter(letter -> !used.contains(letter))
                .findFirst()
                .orElse("?");
    }

    private void askForLabel(Cell point) {
        // A dialog must not open while the button is still down on the board.
        Platform.runLater(() -> {
            Form form = new Form(Tool.LABEL.title());
            TextField text = form.add(
                    "go.ui.tool.label",
                    new TextField(
                            marks().getOrDefault(point, new Marks.Mark("", "")).label()));
            if (form.ask(more)) {
                desk.apply(desk.place().mark(point, "LB", text.getText().strip()));
            }
        });
    }

    @Override
    public void remove(List<Cell> stroke) {
        Cell point = desk.point(stroke.get(0));
        switch (tool.get()) {
            case PLAY -> actions.takeBack.run().run();
            case BLACK, WHITE -> desk.setUp(point, null);
            case INSERT, MOVE -> {
                if (desk.moveAt(point) > 0) {
                    desk.apply(new Place(desk.line(), desk.line().stepOf(desk.moveAt(point))).deleteMove());
                }
            }
            default -> desk.apply(desk.place().mark(point, "", ""));
        }
    }

    @Override
    public Message describe(Cell cell) {
        Token token = desk.trace().board(desk.step()).stones().apply(desk.point(cell));
        return token == null
                ? Message.of("ui.cell.empty")
                : Message.of("go.ui.stone", token.stone().title(), token.label());
    }

    @Override
    public void preview(Pen pen, Cell cell) {
        Stone stone = carried > 0
                ? desk.line().move(carried).stone()
                : switch (tool.get()) {
                    case PLAY, INSERT -> desk.line().playerAfter(desk.step());
                    case BLACK -> Stone.BLACK;
                    case WHITE -> Stone.WHITE;
                    default -> null;
                };
        if (stone != null) {
            pen.disc(
                    cell.column() + 0.5,
                    cell.row() + 0.5,
                    0.46,
                    Style.fill(Argb.faded(pen.colour(stone.ink()), carried > 0 ? 0.7 : 0.35)));
        }
    }
}
