package boardbench.latin.ui;

import boardbench.i18n.Messages;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.view.LatinTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DropDown;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The symbol that a click puts: a row of buttons, or for a large order a list. */
final class SymbolPicker extends HBox {
    private static final int MAX_BUTTONS = 9;

    private final IntegerProperty symbol = new SimpleIntegerProperty(1);
    private IntConsumer show = chosen -> {};
    private List<String> names = List.of();

    SymbolPicker(TabContext<LatinSquare, LatinTrace> context) {
        context.onChange(() -> offer(context.session().board()));
        symbol.subscribe(chosen -> show.accept(chosen.intValue()));
    }

    IntegerProperty symbol() {
        return symbol;
    }

    private void offer(LatinSquare square) {
        List<Integer> values = IntStream.rangeClosed(1, square.order() + 1)
                .map(each -> each % (square.order() + 1))
                .boxed()
                .toList();
        List<String> now = values.stream().map(square::name).toList();
        if (now.equals(names)) {
            return;
        }
        names = now;
        if (square.order() <= MAX_BUTTONS) {
            SegmentedChoice<Integer> buttons = new SegmentedChoice<>(
                    values,
                    each -> Controls.withTooltip(
                            Controls.styled(new ToggleButton(square.name(each)), "symbol", "symbol-" + each),
                            title(square, each)),
                    symbol::set);
            show = buttons::showValue;
            getChildren().setAll(buttons);
        } else {
            DropDown<Integer> list = new DropDown<>(values, each -> title(square, each), symbol::set);
            show = list::showValue;
            getChildren().setAll(list);
        }
        symbol.set(Math.min(symbol.get(), square.order()));
        show.accept(symbol.get());
    }

    private static String title(LatinSquare square, int symbol) {
        return Messages.format(symbol == LatinSquare.BLANK ? "latin.ui.blank" : "latin.ui.symbol", square.name(symbol));
    }
}
