package boardbench.latin.ui;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.latin.solve.generate.LatinGenerator;
import boardbench.latin.view.LatinTrace;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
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

/** The actions that change a square's order or alphabet, or generate puzzles and random complete squares. */
final class LatinActions {
    private static final int MAX_PUZZLES = 100;

    private final TabContext<LatinSquare, LatinTrace> context;
    private final Session<LatinSquare, LatinTrace> session;
    private final NotificationCard notifications;
    private final LatestJob<List<LatinSquare>> latestJob;
    private OptionValues generatorOptions = OptionValues.DEFAULTS;

    LatinActions(TabContext<LatinSquare, LatinTrace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        latestJob = context.newLatestJob("ui.job.generate", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.onChange(latestJob::cancel);
    }

    MenuButton createOrderMenu() {
        MenuButton menu = Controls.styled(new MenuButton(), "order");
        for (int order : new int[] {3, 4, 5, 6, 7, 8, 9, 12, 16}) {
            menu.getItems()
                    .add(Controls.menuItem(
                            Messages.format("latin.ui.order.value", order),
                            () -> session.edit(session.board().resized(order))));
        }
        MenuItem letters = Controls.menuItem(
                Messages.format("latin.ui.letters"),
                () -> session.edit(session.board().withAlphabet(Alphabet.LETTERS)));
        MenuItem numbers = Controls.menuItem(
                Messages.format("latin.ui.numbers"),
                () -> session.edit(session.board().withAlphabet(Alphabet.NUMBERS)));
        menu.getItems()
                .addAll(
                        Controls.menuItem(Messages.format("latin.ui.order.other"), () -> showOrderDialog(menu)),
                        new SeparatorMenuItem(),
                        letters,
                        numbers);
        context.onChange(() -> {
            LatinSquare square = session.board();
            menu.setText(Messages.format("latin.ui.order.value", square.order()));
            letters.setDisable(square.notation().alphabet() == Alphabet.LETTERS
                    || square.order() > Alphabet.LETTERS.maxSingleCharacterOrder());
            numbers.setDisable(square.notation().alphabet() == Alphabet.NUMBERS);
        });
        return menu;
    }

    private void showOrderDialog(Node owner) {
        FormDialog form = new FormDialog(Messages.format("latin.ui.order"));
        IntSpinner order = form.addSpinner(
                "latin.ui.order", 1, LatinSquare.MAX_ORDER, session.board().order());
        if (form.showAndConfirm(owner)) {
            session.edit(session.board().resized(order.getValue()));
        }
    }

    void showNewPuzzleDialog(Node owner) {
        FormDialog form = new FormDialog(Messages.format("latin.ui.generate.title"));
        IntSpinner order = form.addSpinner(
                "latin.ui.order",
                1,
                LatinSquare.MAX_ORDER,
                session.board().order() <= 3 ? 6 : session.board().order());
        ObservableValue<OptionValues> optionValues = form.addOptions(new LatinGenerator().options(), generatorOptions);
        IntSpinner count = form.addSpinner("latin.ui.howMany", 1, MAX_PUZZLES, 1);
        IntSpinner seed = form.addSeedSpinner();
        CheckBox letters =
                form.addCheckBox("latin.ui.letters", session.board().notation().alphabet() == Alphabet.LETTERS);
        if (form.showAndConfirm(owner)) {
            generatorOptions = optionValues.getValue();
            generate(order.getValue(), generatorOptions, count.getValue(), seed.getValue(), letters.isSelected());
        }
    }

    private void generate(int order, OptionValues optionValues, int count, int seed, boolean inLetters) {
        boolean letters = inLetters && order <= Alphabet.LETTERS.maxSingleCharacterOrder();
        JobRunner.Work<List<LatinSquare>> work = monitor -> {
            Random random = Generator.seeded(seed);
            List<LatinSquare> squares = new ArrayList<>();
            while (squares.size() < count) {
                LatinSquare square = new LatinGenerator()
                        .generate(new Size(order, order), optionValues, random, monitor)
                        .orElseThrow(() -> new BadInputException(Message.of("puzzle.notFound")));
                squares.add((letters ? square.withAlphabet(Alphabet.LETTERS) : square)
                        .withPlayState(PlayState.NONE.withPlaying(!optionValues.isOn(LatinGenerator.FULL))));
            }
            return squares;
        };
        Consumer<List<LatinSquare>> show = squares -> {
            session.view().setOption(LatinPuzzle.REVEAL, Option.Flag.OFF);
            session.openDocument()
                    .addBoards(
                            new Document<>(session.puzzle(), session.document().format(), squares, 0));
        };
        latestJob.start(work, show, problem -> notifications.showWarning(Message.of("ui.notMade", problem.message())));
    }
}
