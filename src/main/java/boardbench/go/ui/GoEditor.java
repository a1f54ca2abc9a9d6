package boardbench.go.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Style;
import boardbench.go.Coordinates;
import boardbench.go.Game;
import boardbench.go.Numbering;
import boardbench.puzzle.Format;
import boardbench.ui.Chip;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.Notices;
import boardbench.ui.OptionControls;
import boardbench.ui.RowList;
import boardbench.ui.Session;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** Plays and takes back moves, and lists those that share a point. */
public final class GoEditor implements Editor {
    /** A longer line would not fit; the answer has all of it. */
    private static final int LONGEST_LINE = 200;

    private final Session<Game> session;
    private final Notices notices;
    private final StringProperty hint = new SimpleStringProperty("");
    private String judge = "";

    public GoEditor(Session<Game> session, Notices notices) {
        this.session = session;
        this.notices = notices;
        session.player().watch(this::updateHint);
        session.watch(this::followJudge);
    }

    private void updateHint() {
        Game game = session.board();
        int next = game.moves() + 1;
        String key = session.player().step() < game.moves() ? "go.ui.hint.earlier" : "go.ui.hint";
        hint.set(Words.of(key, game.player(next).title(), next));
    }

    /** Choosing a judge turns the rulers to its coordinates; the user can still turn them back. */
    private void followJudge() {
        Format<Game> format = session.document().format();
        if (!format.id().equals(judge)) {
            judge = format.id();
            session.choose(Coordinates.OPTION, format.equals(session.puzzle().plain()) ? "letters" : "numbers");
        }
    }

    @Override
    public List<Node> tools() {
        Button takeBack = Controls.tip(
                Controls.button(Words.of("go.ui.takeBack"), this::takeBack), Words.of("go.ui.takeBack.tip"));
        session.watch(() -> takeBack.setDisable(session.board().moves() == 0));
        Node rulers = OptionControls.ofView(session).toggles(Coordinates.OPTION);
        return List.of(takeBack, Controls.captioned("go.ui.rulers", rulers));
    }

    @Override
    public Node panel() {
        RowList list = new RowList(session, "go.ui.repeats.none");
        Runnable follow = () -> list.show(
                Words.of("go.ui.repeats"),
                new Numbering(session.board()).repeats().stream().map(this::row).toList());
        session.watch(follow);
        session.view().subscribe(view -> follow.run());
        return list;
    }

    private RowList.Row row(Numbering.Repeat repeat) {
        int first = repeat.moves().get(0);
        Ink ink = session.board().player(first).ink();
        String line = repeat.line();
        return new RowList.Row(
                () -> Chip.round(Integer.toString(first), ink),
                line.substring(0, Math.min(line.length(), LONGEST_LINE)),
                Words.of(Coordinates.of(session.view().get()).name(repeat.point())),
                List.of(repeat.point()),
                repeat.moves().get(1));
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
    public void put(List<Cell> stroke) {
        if (session.board().moves() == Game.MOST_MOVES) {
            notices.warning(Message.of("go.ui.full", Game.MOST_MOVES));
        } else {
            session.edit(session.board().play(stroke.get(0)));
        }
    }

    @Override
    public void remove(List<Cell> stroke) {
        takeBack();
    }

    @Override
    public void preview(Pen pen, Cell cell) {
        Game game = session.board();
        int colour = pen.colour(game.player(game.moves() + 1).ink());
        pen.disc(cell.column() + 0.5, cell.row() + 0.5, 0.46, Style.fill(Argb.faded(colour, 0.35)));
    }

    private void takeBack() {
        session.edit(session.board().takeBack());
    }

    @Override
    public Message describe(Cell cell) {
        return Message.verbatim(new Numbering(session.board()).at(cell));
    }
}
