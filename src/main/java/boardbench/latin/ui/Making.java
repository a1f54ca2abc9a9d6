package boardbench.latin.ui;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.board.Words;
import boardbench.document.Document;
import boardbench.latin.Alphabet;
import boardbench.latin.Attempt;
import boardbench.latin.Latin;
import boardbench.latin.Square;
import boardbench.latin.make.PuzzleMaker;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import boardbench.ui.Controls;
import boardbench.ui.Form;
import boardbench.ui.Inquiry;
import boardbench.ui.Jobs;
import boardbench.ui.Notices;
import boardbench.ui.NumberBox;
import boardbench.ui.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** New squares: another order or alphabet, generated puzzles, and random full squares. */
final class Making {
    private static final int MOST_PUZZLES = 100;

    private final Session<Square> session;
    private final Notices notices;
    private final Inquiry<List<Square>> inquiry;
    private Choices level = Choices.DEFAULTS;

    Making(Session<Square> session, Notices notices) {
        this.session = session;
        this.notices = notices;
        inquiry = new Inquiry<>(session.jobs(), Message.of("ui.job.generate"), Budget.USUAL);
        session.watch(inquiry::drop);
    }

    MenuButton orderMenu() {
        MenuButton menu = Controls.styled(new MenuButton(), "order");
        for (int order : new int[] {3, 4, 5, 6, 7, 8, 9, 12, 16}) {
            menu.getItems()
                    .add(Controls.item(
                            Words.of("latin.ui.order.value", order),
                            () -> session.edit(session.board().resized(order))));
        }
        MenuItem letters = Controls.item(
                Words.of("latin.ui.letters"), () -> session.edit(session.board().writtenIn(Alphabet.LETTERS)));
        MenuItem numbers = Controls.item(
                Words.of("latin.ui.numbers"), () -> session.edit(session.board().writtenIn(Alphabet.NUMBERS)));
        menu.getItems()
                .addAll(
                        Controls.item(Words.of("latin.ui.order.other"), () -> askForOrder(menu)),
                        new SeparatorMenuItem(),
                        letters,
                        numbers);
        session.watch(() -> {
            Square square = session.board();
            menu.setText(Words.of("latin.ui.order.value", square.order()));
            letters.setDisable(square.notation().alphabet() == Alphabet.LETTERS
                    || square.order() > Alphabet.LETTERS.singleCharacters());
            numbers.setDisable(square.notation().alphabet() == Alphabet.NUMBERS);
        });
        return menu;
    }

    private void askForOrder(Node near) {
        Form form = new Form(Words.of("latin.ui.order"));
        NumberBox order = form.number(
                "latin.ui.order", 1, Square.LARGEST_ORDER, session.board().order());
        if (form.ask(near)) {
            session.edit(session.board().resized(order.getValue()));
        }
    }

    void askForPuzzles(Node near) {
        Form form = new Form(Words.of("latin.ui.generate.title"));
        NumberBox order = form.number(
                "latin.ui.order",
                1,
                Square.LARGEST_ORDER,
                session.board().order() <= 3 ? 6 : session.board().order());
        ObservableValue<Choices> choices = form.options(new PuzzleMaker().options(), level);
        NumberBox count = form.number("latin.ui.howMany", 1, MOST_PUZZLES, 1);
        NumberBox seed = form.seed();
        CheckBox letters =
                form.check("latin.ui.letters", session.board().notation().alphabet() == Alphabet.LETTERS);
        if (form.ask(near)) {
            level = choices.getValue();
            generate(order.getValue(), level, count.getValue(), seed.getValue(), letters.isSelected());
        }
    }

    private void generate(int order, Choices choices, int count, int seed, boolean inLetters) {
        boolean letters = inLetters && order <= Alphabet.LETTERS.singleCharacters();
        Jobs.Work<List<Square>> work = budget -> {
            Random random = Generator.seeded(seed);
            List<Square> made = new ArrayList<>();
            while (made.size() < count) {
                Square square = new PuzzleMaker()
                        .generate(new Size(order, order), choices, random, budget)
                        .orElseThrow(() -> new BadInputException(Message.of("puzzle.notFound")));
                made.add((letters ? square.writtenIn(Alphabet.LETTERS) : square)
                        .with(Attempt.NONE.playing(!choices.isOn(PuzzleMaker.FULL))));
            }
            return made;
        };
        Consumer<List<Square>> show = made -> {
            session.choose(Latin.REVEAL, Option.Flag.OFF);
            session.substitute(
                    new Document<>(session.puzzle(), session.document().format(), made, 0));
        };
        inquiry.ask(work, show, problem -> notices.warning(Message.of("ui.notMade", problem.message())));
    }
}
