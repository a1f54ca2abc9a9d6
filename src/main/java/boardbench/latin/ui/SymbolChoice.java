package boardbench.latin.ui;

import boardbench.board.Words;
import boardbench.latin.Square;
import boardbench.ui.Chooser;
import boardbench.ui.Controls;
import boardbench.ui.Session;
import boardbench.ui.Toggles;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The symbol that a click puts: a row of buttons, or for a large order a list. */
final class SymbolChoice extends HBox {
    private static final int MOST_BUTTONS = 9;

    private final IntegerProperty symbol = new SimpleIntegerProperty(1);
    private IntConsumer show = chosen -> {};
    private List<String> names = List.of();

    SymbolChoice(Session<Square> session) {
        session.watch(() -> offer(session.board()));
        symbol.subscribe(chosen -> show.accept(chosen.intValue()));
    }

    IntegerProperty symbol() {
        return symbol;
    }

    private void offer(Square square) {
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
            Toggles<Integer> buttons = new Toggles<>(
                    values,
                    each -> Controls.tip(
                            Controls.styled(new ToggleButton(square.name(each)), "symbol", "symbol-" + each),
                            title(square, each)),
                    symbol::set);
            show = buttons::showValue;
            getChildren().setAll(buttons);
        } else {
            Chooser<Integer> list = new Chooser<>(values, each -> title(square, each), symbol::set);
            show = list::showValue;
            getChildren().setAll(list);
        }
        symbol.set(Math.min(symbol.get(), square.order()));
        show.accept(symbol.get());
    }

    private static String title(Square square, int symbol) {
        return Words.of(symbol == Square.BLANK ? "latin.ui.blank" : "latin.ui.symbol", square.name(symbol));
    }
}
