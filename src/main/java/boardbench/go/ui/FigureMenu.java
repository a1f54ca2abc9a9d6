package boardbench.go.ui;

import boardbench.board.Words;
import boardbench.go.figure.FigureOptions;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Range;
import boardbench.ui.Controls;
import boardbench.ui.Form;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import org.controlsfx.control.RangeSlider;

/** Chooses how the game is cut into figures, and holds the slider for a range of moves. */
final class FigureMenu extends MenuButton {
    private final Desk desk;
    private final RangeSlider slider = Controls.styled(new RangeSlider(), "moves");
    private boolean following;

    FigureMenu(Desk desk) {
        this.desk = desk;
        getStyleClass().add("figures");
        getItems().add(Controls.item(Words.of("go.ui.split.one"), () -> split(Choices.DEFAULTS)));
        for (int moves : new int[] {10, 25, 50, 100}) {
            getItems()
                    .add(Controls.item(
                            Words.of("go.ui.split.every", moves),
                            () -> split(Choices.DEFAULTS.with(FigureOptions.PER_FIGURE, moves))));
        }
        getItems()
                .addAll(
                        Controls.item(
                                Words.of(FigureOptions.BREAKS.title()),
                                () -> split(Choices.DEFAULTS.with(FigureOptions.BREAKS, true))),
                        Controls.item(
                                Words.of("go.ui.split.range"),
                                () -> choose(Math.max(1, played() - 19), Math.max(1, played()))),
                        new SeparatorMenuItem(),
                        Controls.item(Words.of("go.ui.split.more"), this::askForMore));
        slider.setPrefWidth(260);
        slider.setBlockIncrement(1);
        slider.setAccessibleText(Words.of(FigureOptions.MOVES.title()));
        Stream.of(slider.lowValueProperty(), slider.highValueProperty())
                .forEach(end -> end.subscribe((before, now) -> {
                    if (!following) {
                        choose((int) Math.round(slider.getLowValue()), (int) Math.round(slider.getHighValue()));
                    }
                }));
        desk.session().player().watchTrace(trace -> follow());
    }

    RangeSlider slider() {
        return slider;
    }

    private int played() {
        return desk.line().played(desk.step());
    }

    private void choose(int first, int last) {
        split(Choices.DEFAULTS.with(FigureOptions.MOVES, new Range(first, last).toString()));
        desk.session().player().go(desk.trace().resultStep());
    }

    private void split(Choices how) {
        Choices view = desk.session().view().get();
        desk.session()
                .view()
                .set(view.without(FigureOptions.PER_FIGURE)
                        .without(FigureOptions.BREAKS)
                        .without(FigureOptions.MOVES)
                        .and(how));
    }

    private void askForMore() {
        Form form = new Form(Words.of("go.ui.list.figures"));
        ObservableValue<Choices> choices = form.options(
                FigureOptions.ALL.subList(1, FigureOptions.ALL.size()),
                desk.session().view().get());
        if (form.ask(this)) {
            desk.session().view().set(choices.getValue());
        }
    }

    private void follow() {
        Choices view = desk.session().view().get();
        Optional<Range> range = view.range(FigureOptions.MOVES);
        int every = view.number(FigureOptions.PER_FIGURE);
        setText(range.map(moves -> Words.of("go.ui.split.moves", moves.first(), moves.last()))
                .orElse(
                        every > 0
                                ? Words.of("go.ui.split.every", every)
                                : Words.of(
                                        view.isOn(FigureOptions.BREAKS)
                                                ? FigureOptions.BREAKS.key()
                                                : "go.ui.split.one")));
        Controls.reveal(slider, range.isPresent());
        if (range.isPresent() && !slider.isLowValueChanging() && !slider.isHighValueChanging()) {
            following = true;
            slider.setMax(Math.max(2, desk.line().moves()));
            slider.setMin(1);
            slider.setLowValue(1);
            slider.setHighValue(range.get().last());
            slider.setLowValue(range.get().first());
            following = false;
        }
    }
}
