package boardbench.match3.ui;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.draw.Ink;
import boardbench.match3.Dealer;
import boardbench.match3.RoundsTrace;
import boardbench.match3.Tiles;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Generator;
import boardbench.ui.Action;
import boardbench.ui.Controls;
import boardbench.ui.Form;
import boardbench.ui.Inquiry;
import boardbench.ui.Jobs;
import boardbench.ui.Notices;
import boardbench.ui.NumberBox;
import boardbench.ui.Session;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;

/** Changes to a whole board: its size, new tiles, a shuffle, and keeping what is shown. */
final class Designing {
    private static final Duration SHUFFLE_LIMIT = Duration.ofSeconds(10);

    private final Session<Tiles> session;
    private final Notices notices;
    private final Inquiry<Tiles> making;
    private final Random random = new Random();
    private Choices colours = Choices.DEFAULTS;

    Designing(Session<Tiles> session, Notices notices) {
        this.session = session;
        this.notices = notices;
        making = new Inquiry<>(session.jobs(), Message.of("ui.job.generate"), SHUFFLE_LIMIT);
        session.watch(making::drop);
    }

    Button sizeButton() {
        Button button = Controls.tip(Controls.styled(new Button(), "size"), Words.of("ui.size"));
        session.watch(() -> button.setText(Words.of(
                "ui.size.value", session.board().rows(), session.board().columns())));
        button.setOnAction(event -> {
            Form form = new Form(Words.of("ui.size"));
            NumberBox rows = form.number(
                    "ui.size.rows", 1, Tiles.LONGEST_SIDE, session.board().rows());
            NumberBox columns = form.number(
                    "ui.size.columns", 1, Tiles.LONGEST_SIDE, session.board().columns());
            if (form.ask(button)) {
                session.edit(session.board().resized(rows.getValue(), columns.getValue()));
            }
        });
        return button;
    }

    MenuButton randomMenu(List<Action> more) {
        MenuButton button = Controls.styled(new MenuButton(Words.of("match3.ui.random")), "random");
        for (int count = 2; count <= Ink.SERIES.size(); count++) {
            int chosen = count;
            button.getItems()
                    .add(Controls.item(
                            Words.of("match3.ui.random.colours", count),
                            () -> session.edit(session.board().filled(chosen, random))));
        }
        button.getItems().add(new SeparatorMenuItem());
        more.forEach(action -> button.getItems().add(action.item()));
        return button;
    }

    void askForLevel(Node near) {
        Form form = new Form(Words.of("match3.ui.level.title"));
        ObservableValue<Choices> choices = form.options(List.of(Dealer.COLOURS), colours);
        NumberBox seed = form.seed();
        if (form.ask(near)) {
            colours = choices.getValue();
            Tiles shape = session.board();
            int count = colours.number(Dealer.COLOURS);
            Random seeded = Generator.seeded(seed.getValue());
            make(budget -> Dealer.deal(shape, count, seeded, budget)
                    .orElseThrow(() -> new BadInputException(Message.of("puzzle.notFound"))));
        }
    }

    void shuffle(Tiles tiles) {
        make(budget -> Dealer.shuffle(tiles, random, budget));
    }

    private void make(Jobs.Work<Tiles> work) {
        making.ask(work, session::edit, problem -> notices.warning(Message.of("ui.notMade", problem.message())));
    }

    void keepShown() {
        session.edit(
                ((RoundsTrace) session.player().trace()).board(session.player().step()));
    }
}
