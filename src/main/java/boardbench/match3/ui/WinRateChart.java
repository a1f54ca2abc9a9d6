package boardbench.match3.ui;

import boardbench.i18n.Messages;
import boardbench.match3.solve.Playtest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.input.MouseEvent;

/** Each player's win rate against the move limit, with a vertical line at the level's limit. */
final class WinRateChart extends LineChart<Number, Number> {
    private static final int MAX_TICKS = 9;

    private final NumberAxis moveAxis;
    private final Series<Number, Number> limitLine = new Series<>();
    private final IntegerProperty pointedLimit = new SimpleIntegerProperty();

    /** {@code onChosen} receives the move limit that the user clicks. */
    WinRateChart(IntConsumer onChosen) {
        super(new NumberAxis(0, 1, 1), new NumberAxis(0, 100, 25));
        moveAxis = (NumberAxis) getXAxis();
        moveAxis.setLabel(Messages.format("match3.option.move-limit"));
        moveAxis.setMinorTickVisible(false);
        NumberAxis rateAxis = (NumberAxis) getYAxis();
        rateAxis.setTickLabelFormatter(new NumberAxis.DefaultFormatter(rateAxis, null, "%"));
        rateAxis.setMinorTickVisible(false);
        getStyleClass().add("win-rates");
        setAccessibleText(Messages.format("match3.rating.chart"));
        setAnimated(false);
        setCreateSymbols(false);
        setLegendVisible(false);
        getData().add(limitLine);
        setOnMouseMoved(event -> pointedLimit.set(limitAt(event)));
        setOnMouseExited(event -> pointedLimit.set(0));
        setOnMouseClicked(event -> onChosen.accept(limitAt(event)));
    }

    /** The move limit under the pointer, or 0 if the pointer is not over the chart. */
    ReadOnlyIntegerProperty pointedLimitProperty() {
        return pointedLimit;
    }

    private int limitAt(MouseEvent event) {
        double x = moveAxis.sceneToLocal(event.getSceneX(), event.getSceneY()).getX();
        return (int) Math.round(Math.max(
                1,
                Math.min(
                        moveAxis.getUpperBound(), moveAxis.getValueForDisplay(x).doubleValue())));
    }

    /** Shows a line for each player. The line's number among the chart's series selects its style. */
    void showResults(Collection<Playtest> playtests, int maxMoves) {
        moveAxis.setUpperBound(maxMoves);
        moveAxis.setTickUnit(IntStream.of(1, 2, 5, 10, 20, 50, 100)
                .filter(unit -> maxMoves / unit <= MAX_TICKS)
                .findFirst()
                .orElse(200));
        List<Series<Number, Number>> lines = new ArrayList<>();
        for (Playtest playtest : playtests) {
            Series<Number, Number> line = new Series<>();
            for (int moves = 0; moves <= maxMoves; moves++) {
                line.getData()
                        .add(new Data<>(moves, 100 * playtest.winRate(moves).value()));
            }
            lines.add(line);
        }
        getData().remove(1, getData().size());
        getData().addAll(lines);
    }

    void showLimit(int limit) {
        limitLine.getData().setAll(List.of(new Data<>(limit, 0), new Data<>(limit, 100)));
    }
}
