package boardbench.latin.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.latin.Notation;
import boardbench.latin.Square;
import boardbench.latin.SquareTrace;
import boardbench.ui.Chooser;
import boardbench.ui.Controls;
import boardbench.ui.Editor;
import boardbench.ui.RowList;
import boardbench.ui.Session;
import boardbench.ui.Toggles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Enters symbols and blanks, and lists the steps of the reasoning. */
public final class LatinEditor implements Editor {
    /** Larger orders choose their symbol from a list. */
    private static final int MOST_BUTTONS = 12;

    private final Session<Square> session;
    private final IntegerProperty symbol = new SimpleIntegerProperty(1);
    private final StringProperty hint = new SimpleStringProperty("");
    private final HBox symbols = Controls.styled(new HBox(), "row");
    private IntConsumer showSymbol = chosen -> {};
    private List<String> names = List.of();

    public LatinEditor(Session<Square> session) {
        this.session = session;
        session.watch(this::offerSymbols);
        symbol.subscribe(chosen -> showChoice());
    }

    private void offerSymbols() {
        Square square = session.board();
        List<Integer> values = IntStream.rangeClosed(1, square.order() + 1)
                .map(each -> each % (square.order() + 1))
                .boxed()
                .toList();
        List<String> now = values.stream().map(square::name).toList();
        if (now.equals(names)) {
            return;
        }
        names = now;
        if (square.order() <= MOST_BUTTONS) {
            Toggles<Integer> buttons = new Toggles<>(values, each -> button(square, each), symbol::set);
            showSymbol = buttons::showValue;
            symbols.getChildren().setAll(buttons);
        } else {
            Chooser<Integer> list = new Chooser<>(values, each -> title(square, each), symbol::set);
            showSymbol = list::showValue;
            symbols.getChildren().setAll(list);
        }
        symbol.set(Math.min(symbol.get(), square.order()));
        showChoice();
    }

    private void showChoice() {
        showSymbol.accept(symbol.get());
        hint.set(Words.of(
                symbol.get() == Square.BLANK ? "latin.ui.hint.blank" : "latin.ui.hint",
                session.board().name(symbol.get())));
    }

    private static ToggleButton button(Square square, int symbol) {
        ToggleButton button = Controls.styled(new ToggleButton(square.name(symbol)), "symbol", "symbol-" + symbol);
        return Controls.tip(button, title(square, symbol));
    }

    private static String title(Square square, int symbol) {
        return Words.of(symbol == Square.BLANK ? "latin.ui.blank" : "latin.ui.symbol", square.name(symbol));
    }

    @Override
    public List<Node> tools() {
        return List.of(symbols);
    }

    @Override
    public Node panel() {
        RowList list = new RowList(session);
        session.watch(() -> {
            List<RowList.Row> rows = new ArrayList<>();
            if (session.player().trace() instanceof SquareTrace trace) {
                for (SquareTrace.Step step : trace.steps()) {
                    rows.add(new RowList.Row(null, Words.of(step.title()), "", step.focus(), rows.size()));
                }
            }
            list.show(Words.of("latin.ui.steps"), rows);
        });
        return list;
    }

    @Override
    public ObservableValue<String> hint() {
        return hint;
    }

    @Override
    public void put(List<Cell> stroke) {
        enter(stroke, symbol.get());
    }

    @Override
    public void remove(List<Cell> stroke) {
        enter(stroke, Square.BLANK);
    }

    @Override
    public boolean type(Cell cell, char key) {
        Square square = session.board();
        int typed = square.notation().alphabet().typed(key, square.order());
        if (typed == Square.BLANK && !Notation.isBlankMark(key)) {
            return false;
        }
        enter(List.of(cell), typed);
        return true;
    }

    private void enter(List<Cell> stroke, int entered) {
        Square square = session.board();
        for (Cell cell : stroke) {
            square = square.with(cell, entered);
        }
        session.edit(square);
    }

    @Override
    public Message describe(Cell cell) {
        return Message.verbatim(session.board().name(session.board().grid().get(cell)));
    }
}
