package boardbench.tromino.ui;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Pen;
import boardbench.tromino.Floor;
import boardbench.tromino.solve.HoleCounts;
import boardbench.tromino.solve.Peeling;
import boardbench.tromino.solve.Tilings;
import boardbench.tromino.view.Looks;
import boardbench.tromino.view.MosaicTrace;
import boardbench.tromino.view.PieceTrace;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.Walk;
import boardbench.ui.Action;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.Inquiry;
import boardbench.ui.Notices;
import boardbench.ui.OptionControls;
import boardbench.ui.RowList;
import boardbench.ui.Session;
import boardbench.ui.Toggles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.StackPane;

/** Moves the hole, finds a piece's step, or lays pieces by hand. */
public final class TrominoEditor implements Editor {
    private final Session<Floor> session;
    private final Notices notices;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.HOLE);
    private final BooleanProperty follows = new SimpleBooleanProperty();
    private final Debugger debugger;
    private final Handiwork hands;
    private final Inquiry<Optional<java.math.BigInteger>> counting;
    private final BooleanProperty countable = new SimpleBooleanProperty();

    private enum Tool {
        HOLE,
        FIND,
        HAND
    }

    public TrominoEditor(Session<Floor> session, Notices notices) {
        this.session = session;
        this.notices = notices;
        debugger = new Debugger(session);
        hands = new Handiwork(session);
        counting = new Inquiry<>(session.jobs(), Message.of("ui.job.count"), Budget.USUAL);
        tool.subscribe((before, now) -> session.choose(Looks.SHOW, now == Tool.HAND ? "hand" : "tiling"));
        session.watch(() -> {
            counting.drop();
            countable.set(Tilings.canCount(session.board()));
            if (tool.get() == Tool.HAND && !session.board().suitsHands()) {
                tool.set(Tool.HOLE);
            }
        });
        // Work that was saved while tiling by hand opens on its pieces.
        session.onLoad(() -> tool.set(session.board().laid().isEmpty() ? Tool.HOLE : Tool.HAND));
    }

    @Override
    public List<Node> tools() {
        Toggles<Tool> tools = Toggles.of("tromino.ui.tool.", List.of(Tool.values()), tool);
        session.watch(() -> tools.enable(Tool.HAND, session.board().suitsHands()));
        OptionControls view = OptionControls.ofView(session);
        return List.of(
                tools,
                Controls.tip(new SizeChoice(session, notices), Words.of("ui.size")),
                Controls.captioned("tromino.option.colour", view.control(Looks.COLOUR)),
                showMenu(view));
    }

    private Node showMenu(OptionControls view) {
        CheckMenuItem detailed = view.item(Looks.DETAILED);
        CheckMenuItem follow = new CheckMenuItem(Words.of("tromino.ui.follow"));
        follow.selectedProperty().bindBidirectional(follows);
        CheckMenuItem counts = new CheckMenuItem(Words.of(Looks.SHOW.title("counts")));
        counts.setOnAction(event -> {
            boolean wanted = counts.isSelected();
            tool.set(Tool.HOLE);
            session.choose(Looks.SHOW, wanted ? "counts" : "tiling");
        });
        List<MenuItem> walks = view.items(Looks.WALK);
        session.player().watch(() -> {
            Floor floor = session.board();
            boolean recursive = session.player().trace() instanceof RecursionTrace;
            detailed.setDisable(!recursive || floor.rows() > Walk.Detailed.LONGEST_SIDE);
            walks.forEach(item -> item.setDisable(!recursive || (detailed.isSelected() && !detailed.isDisable())));
            counts.setDisable(!HoleCounts.suit(floor));
            counts.setSelected(session.view().get().is(Looks.SHOW, "counts"));
        });
        MenuButton menu = Controls.styled(new MenuButton(Words.of("tromino.option.show")), "show");
        menu.getItems().addAll(walks);
        menu.getItems().addAll(detailed, new SeparatorMenuItem(), view.item(Looks.NUMBERS), follow, counts);
        return menu;
    }

    @Override
    public Node panel() {
        RowList strips = new RowList(session);
        Node byHand = hands.panel();
        session.player().watchTrace(trace -> {
            List<Peeling.Part> parts = trace instanceof MosaicTrace mosaic ? mosaic.parts() : List.of();
            strips.show(
                    Words.of("tromino.ui.parts"),
                    parts.stream().map(TrominoEditor::row).toList());
            Controls.reveal(debugger, trace instanceof RecursionTrace);
            Controls.reveal(strips, !parts.isEmpty());
            Controls.reveal(byHand, hands.isActive());
        });
        return new StackPane(debugger, strips, byHand);
    }

    private static RowList.Row row(Peeling.Part part) {
        String text = Words.of(
                part.isCore() ? "tromino.ui.core" : "tromino.ui.strip",
                part.region().rows(),
                part.region().columns());
        int last = part.firstPiece() + part.region().rows() * part.region().columns() / 3 - 1;
        return new RowList.Row(
                null, text, Words.of("tromino.ui.call.pieces", part.firstPiece(), last), List.of(), part.firstPiece());
    }

    @Override
    public List<Action> actions() {
        Action count = new Action("tromino.ui.count", "", this::count, countable);
        return Stream.of(debugger.actions(), hands.actions(), List.of(count))
                .flatMap(List::stream)
                .toList();
    }

    private void count() {
        Floor floor = session.board();
        counting.ask(
                budget -> Tilings.count(floor, budget),
                found -> notices.result(found.map(count -> Message.of("tromino.report.count", count))
                        .orElse(Message.of("puzzle.uncounted"))));
    }

    @Override
    public ObservableValue<String> hint() {
        return tool.map(chosen -> Words.of("tromino.ui.status." + chosen.name().toLowerCase(Locale.ROOT)));
    }

    @Override
    public ObservableValue<Boolean> follows() {
        return follows;
    }

    @Override
    public boolean paints() {
        return tool.get() != Tool.HAND;
    }

    @Override
    public void put(List<Cell> stroke) {
        Cell cell = stroke.get(stroke.size() - 1);
        switch (tool.get()) {
            case HOLE -> session.editAtStep(session.board().withHole(cell));
            case FIND -> inspect(cell);
            case HAND -> hands.put(cell);
        }
    }

    @Override
    public void remove(List<Cell> stroke) {
        Cell cell = stroke.get(stroke.size() - 1);
        if (tool.get() == Tool.HAND) {
            hands.remove(cell);
        } else {
            inspect(cell);
        }
    }

    /** Goes to the step that places the piece on a cell, whether or not it lies there yet. */
    @Override
    public void inspect(Cell cell) {
        if (session.player().trace() instanceof PieceTrace trace) {
            int number = trace.tiling().numberAt(cell.row(), cell.column());
            session.player().go(number == 0 ? 0 : trace.stepOf(number));
        }
    }

    @Override
    public Message describe(Cell cell) {
        int number = session.player().trace() instanceof PieceTrace trace
                ? trace.tiling().numberAt(cell.row(), cell.column())
                : 0;
        return number > 0
                ? Message.of("tromino.ui.call.piece", number)
                : Message.of(cell.equals(session.board().hole()) ? "tromino.ui.cell.hole" : "ui.cell.empty");
    }

    @Override
    public void preview(Pen pen, Cell cell) {
        if (tool.get() == Tool.HAND) {
            hands.preview(pen, cell);
        }
    }
}
