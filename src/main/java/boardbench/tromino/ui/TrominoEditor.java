package boardbench.tromino.ui;

import boardbench.board.Cell;
import boardbench.board.Words;
import boardbench.tromino.Call;
import boardbench.tromino.Floor;
import boardbench.tromino.Recursion;
import boardbench.tromino.Tromino;
import boardbench.ui.Chooser;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.OptionControls;
import boardbench.ui.RowList;
import boardbench.ui.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.jspecify.annotations.Nullable;

/** Moves the hole, and lists the calls that are under way at the step on show. */
public final class TrominoEditor implements Editor {
    private final Session<Floor> session;

    public TrominoEditor(Session<Floor> session) {
        this.session = session;
    }

    @Override
    public List<Node> tools() {
        List<Integer> sides = IntStream.iterate(1, side -> side <= Floor.LONGEST_SIDE, side -> 2 * side)
                .boxed()
                .toList();
        Chooser<Integer> side = new Chooser<>(
                sides, String::valueOf, chosen -> session.edit(session.board().withSide(chosen)));
        session.watch(() -> side.showValue(session.board().side()));

        ToggleButton numbers = OptionControls.ofView(session).toggle(Tromino.NUMBERS);
        return List.of(Controls.captioned("tromino.ui.side", Controls.styled(side, "side")), numbers);
    }

    @Override
    public Node panel() {
        RowList list = new RowList(session, "tromino.ui.calls.none");
        session.player().watch(() -> {
            int step = session.player().step();
            List<Call> stack =
                    step == 0 ? List.of() : new Recursion(session.board(), Recursion.ANTICLOCKWISE).stack(step);
            List<RowList.Row> rows = new ArrayList<>();
            for (int depth = 0; depth < stack.size(); depth++) {
                rows.add(row(stack.get(depth), depth == 0 ? null : stack.get(depth - 1)));
            }
            list.show(Words.of("tromino.ui.calls"), rows);
        });
        return list;
    }

    private static RowList.Row row(Call call, @Nullable Call parent) {
        String text = parent == null
                ? Words.of("tromino.ui.call.root", call.side())
                : Words.of(
                        "tromino.ui.call",
                        call.side(),
                        parent.quadrantOf(call.top(), call.left()).title());
        String numbers = Words.of(
                call.level() == 1 ? "tromino.ui.call.piece" : "tromino.ui.call.pieces",
                call.number(),
                call.lastNumber());
        return new RowList.Row(null, text, numbers, call.piece().cells(), call.number());
    }

    @Override
    public ObservableValue<String> hint() {
        return new SimpleStringProperty(Words.of("tromino.ui.hint"));
    }

    @Override
    public void put(List<Cell> stroke) {
        session.editAtStep(session.board().withHole(stroke.get(stroke.size() - 1)));
    }
}
