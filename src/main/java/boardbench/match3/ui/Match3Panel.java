package boardbench.match3.ui;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Axes;
import boardbench.draw.Pen;
import boardbench.match3.Elimination;
import boardbench.match3.Match;
import boardbench.match3.RoundsTrace;
import boardbench.match3.Swap;
import boardbench.match3.TileArt;
import boardbench.match3.Tiles;
import boardbench.ui.Action;
import boardbench.ui.Controls;
import boardbench.ui.Inquiry;
import boardbench.ui.Jobs;
import boardbench.ui.RowList;
import boardbench.ui.Session;
import boardbench.ui.Throttle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists the matches of the round on show and the swaps that could be made. Both are worked out in the background. */
final class Match3Panel extends VBox {
    private static final int MOST_LISTED = 500;

    private final Session<Tiles> session;
    private final Swapping swapping;
    private final ObservableValue<Boolean> playing;
    private final RowList matches;
    private final RowList swaps;
    private final Button shuffle;
    private final Inquiry<List<Match>> matching;
    private final Inquiry<Ranking> ranking;
    private @Nullable Elimination listed;
    private @Nullable Ranking ranked;

    /** The swaps of a board, if it is small enough to rank them, and whether there is any. */
    private record Ranking(Tiles tiles, Optional<List<Swap>> swaps, boolean alive) {}

    Match3Panel(
            Session<Tiles> session,
            Swapping swapping,
            ObservableValue<Boolean> playing,
            Action shuffling,
            Consumer<Swap> chosen) {
        this.session = session;
        this.swapping = swapping;
        this.playing = playing;
        getStyleClass().add("column");
        matches = Controls.styled(new RowList(session, "match3.ui.matches.none"), "matches");
        swaps = Controls.styled(new RowList(session), "swaps");
        swaps.onVisit(index ->
                Optional.ofNullable(ranked).flatMap(Ranking::swaps).ifPresent(all -> chosen.accept(all.get(index))));
        shuffle = shuffling.editing(session).button();
        matching = new Inquiry<>(session.jobs(), Message.of("match3.ui.job"), Budget.USUAL);
        ranking = new Inquiry<>(session.jobs(), Message.of("match3.ui.job"), Budget.USUAL);
        VBox.setVgrow(matches, Priority.ALWAYS);
        VBox.setVgrow(swaps, Priority.ALWAYS);
        getChildren().addAll(matches, swaps, shuffle);
        Controls.reveal(shuffle, false);
        session.player().watch(new Throttle(this::listMatches));
        Throttle rank = new Throttle(this::rank);
        Runnable outdate = () -> {
            ranked = null;
            ranking.drop();
            rank.run();
        };
        session.watch(outdate);
        playing.subscribe(outdate);
    }

    private void listMatches() {
        Elimination elimination = ((RoundsTrace) session.player().trace())
                .elimination(session.player().step());
        if (!elimination.equals(listed)) {
            listed = elimination;
            matching.ask(
                    budget -> Match.all(elimination, MOST_LISTED),
                    found -> matches.show(
                            Words.of(
                                    found.size() == MOST_LISTED ? "match3.ui.matches.first" : "match3.ui.matches",
                                    MOST_LISTED),
                            found.stream().map(Match3Panel::row).toList()));
        }
    }

    private static RowList.Row row(Match match) {
        List<Cell> lit = match.cells().subList(0, Math.min(match.cells().size(), MOST_LISTED));
        return new RowList.Row(
                () -> Match3Editor.chip(match.colour()),
                Words.of(match.title()),
                Words.of(Axes.countingFrom(1).name(lit.get(0))),
                lit,
                RowList.Row.NO_STEP);
    }

    private void rank() {
        Tiles tiles = playing.getValue() ? swapping.board() : session.board();
        Jobs.Work<Ranking> work = budget -> new Ranking(
                tiles, Swap.canRank(tiles) ? Swap.ranked(tiles, budget) : Optional.empty(), Swap.exists(tiles));
        ranking.ask(work, found -> {
            ranked = found;
            List<RowList.Row> rows = found.swaps().orElse(List.of()).stream()
                    .limit(MOST_LISTED)
                    .map(Match3Panel::row)
                    .toList();
            swaps.show(Words.of("match3.ui.swaps"), rows, found.alive() ? "match3.alive" : "match3.dead");
            Controls.reveal(shuffle, !found.alive() && tiles.colours().length > 0);
        });
    }

    private static RowList.Row row(Swap swap) {
        String text = Words.of(
                "match3.ui.swap",
                swap.from().row() + 1,
                swap.from().column() + 1,
                swap.to().row() + 1,
                swap.to().column() + 1);
        return new RowList.Row(
                null,
                text,
                Words.of("match3.ui.swap.clears", swap.cleared()),
                List.of(swap.from(), swap.to()),
                RowList.Row.NO_STEP);
    }

    /** Shows the swap that is pointed at as if it were made, with the runs that it makes. Only a swap lights two cells. */
    void preview(Pen pen) {
        List<Cell> pair = session.lit().get();
        if (ranked == null || pair.size() != 2) {
            return;
        }
        if (pen.drawsShapes()) {
            TileArt.marked(ranked.tiles().exchanging(pair.get(0), pair.get(1))).paint(pen);
        }
    }
}
