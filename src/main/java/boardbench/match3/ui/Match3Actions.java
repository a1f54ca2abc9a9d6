package boardbench.match3.ui;

import boardbench.core.BadInputException;
import boardbench.document.Document;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Match3Generator;
import boardbench.match3.view.Match3Trace;
import boardbench.puzzle.Generator;
import boardbench.puzzle.OptionValues;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import org.controlsfx.control.action.Action;

/** The commands that replace the whole board: resize, fill randomly, new level, shuffle, and keep the current step. */
final class Match3Actions {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private final TabContext<Match3Board, Match3Trace> context;
    private final Session<Match3Board, Match3Trace> session;
    private final NotificationCard notifications;
    private final LatestJob<Match3Board> generation;
    private final Random random = new Random();
    private OptionValues levelOptions = OptionValues.DEFAULTS;

    Match3Actions(TabContext<Match3Board, Match3Trace> context) {
        this.context = context;
        session = context.session();
        notifications = context.notifications();
        generation = context.newLatestJob("ui.job.generate", TIME_LIMIT);
        context.onChange(generation::cancel);
    }

    Button sizeButton() {
        Button button = Controls.withTooltip(Controls.styled(new Button(), "size"), Messages.format("ui.size"));
        context.onChange(() -> button.setText(Messages.format(
                "ui.size.value", session.board().rows(), session.board().columns())));
        button.setOnAction(event -> {
            FormDialog form = new FormDialog(Messages.format("ui.size"));
            IntSpinner rows = form.addSpinner(
                    "ui.size.rows", 1, Match3Board.MAX_SIDE, session.board().rows());
            IntSpinner columns = form.addSpinner(
                    "ui.size.columns", 1, Match3Board.MAX_SIDE, session.board().columns());
            if (form.showAndConfirm(button)) {
                session.edit(session.board().resized(rows.getValue(), columns.getValue()));
            }
        });
        return button;
    }

    MenuButton randomMenu(List<Action> extraActions) {
        MenuButton button = Controls.styled(new MenuButton(Messages.format("match3.ui.random")), "random");
        for (int count = 2; count <= ThemeColour.SERIES.size(); count++) {
            int chosen = count;
            button.getItems()
                    .add(Controls.menuItem(
                            Messages.format("match3.ui.random.colours", count),
                            () -> session.edit(session.board().filledRandomly(chosen, random))));
        }
        button.getItems().add(new SeparatorMenuItem());
        extraActions.forEach(action -> button.getItems().add(Actions.toolItem(action)));
        return button;
    }

    void askForLevel(Node owner) {
        FormDialog form = new FormDialog(Messages.format("match3.ui.level.title"));
        ObservableValue<OptionValues> optionValues = form.addOptions(List.of(Match3Generator.COLOURS), levelOptions);
        IntSpinner seed = form.addSeedSpinner();
        if (form.showAndConfirm(owner)) {
            levelOptions = optionValues.getValue();
            Match3Board shape = session.board();
            int count = levelOptions.number(Match3Generator.COLOURS);
            Random seeded = Generator.seeded(seed.getValue());
            generateInBackground(
                    this::addLevel,
                    monitor -> Match3Generator.generateLevel(shape, count, seeded, monitor)
                            .orElseThrow(() -> new BadInputException(Message.of("puzzle.notFound"))));
        }
    }

    void shuffle(Match3Board board, Consumer<Match3Board> onShuffled) {
        generateInBackground(onShuffled, monitor -> Match3Generator.shuffle(board, random, monitor));
    }

    private void generateInBackground(Consumer<Match3Board> onSuccess, JobRunner.Work<Match3Board> work) {
        generation.start(
                work, onSuccess, problem -> notifications.showWarning(Message.of("ui.notMade", problem.message())));
    }

    private void addLevel(Match3Board level) {
        session.openDocument()
                .addBoards(new Document<>(session.puzzle(), session.document().format(), List.of(level), 0));
    }

    void keepCurrentStep() {
        session.edit(session.player().trace().board(session.player().step()));
    }
}
