package boardbench.ui.tab;

import boardbench.document.Document;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.puzzle.code.Algorithm;
import boardbench.puzzle.code.CodeFigure;
import boardbench.puzzle.code.CodeLanguage;
import boardbench.puzzle.code.CodeListing;
import boardbench.puzzle.code.CodeState;
import boardbench.puzzle.code.CodeTrace;
import boardbench.puzzle.code.SampleProgram;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import boardbench.ui.session.TraceSource;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/**
 * The side page that lists a puzzle's algorithm with its current line highlighted, above the variables and the call
 * stack.
 */
final class CodePage<B> extends VBox {

    private static final double MIN_LISTING_HEIGHT = 110;

    private final Session<B, ?> session;
    private final List<Algorithm<B>> algorithms;
    private final FigureView listingView;
    private final ScrollPane listingPane;
    private final CodeStateView stateView = new CodeStateView();
    private final Label note = Controls.note("");
    private final BooleanProperty canStep = new SimpleBooleanProperty();
    private final List<Action> actions = List.of(
            Actions.of("code.over", "F8", () -> jump(CodeTrace::stepOver), canStep),
            Actions.of("code.out", "Shift+F8", () -> jump(CodeTrace::stepOut), canStep));

    /** The index of the chosen algorithm. It is a view option, so that it survives a change of language. */
    private final Option<Integer> method;

    private @Nullable Message unsupportedReason;

    /** A page for one algorithm, or for several between which the user chooses. */
    CodePage(TabContext<B, ?> context, List<? extends Algorithm<B>> algorithms) {
        session = context.session();
        this.algorithms = List.copyOf(algorithms);
        method = Option.integer("method", "code.method", 0, algorithms.size() - 1, 0);
        getStyleClass().addAll("section", "code-page");
        listingView = Controls.styled(new FigureView(context, ThemeColour.PAGE), "listing");
        listingView.setMinHeight(USE_PREF_SIZE);
        listingPane = createListingPane();
        Node stepping = Actions.buttons(actions);
        VBox.setVgrow(stateView, Priority.ALWAYS);
        if (algorithms.size() > 1) {
            getChildren().add(createMethodChoice(context));
        }
        getChildren().addAll(createLanguageRow(context), listingPane, stepping, note, stateView);

        context.onTrace(trace -> {
            unsupportedReason = algorithm()
                    .unsupportedReason(session.displayedDocument().board())
                    .orElse(null);
            updateControls();
        });
        context.onStep(this::updateControls);
        context.onStep(context.newThrottle(this::showState));
    }

    /** Step Over and Step Out, for the Steps menu. */
    List<Action> actions() {
        return actions;
    }

    /** Plays the program from its start. Nothing starts on a board that the algorithm refuses. */
    void run() {
        if (unsupportedReason == null) {
            session.play(lineTracer(session, algorithms, method));
        }
    }

    /** The player keeps the result after this page is disposed, so it must not refer to the page. */
    private static <B> TraceSource lineTracer(
            Session<B, ?> session, List<Algorithm<B>> algorithms, Option<Integer> method) {
        Document<B> document = session.displayedDocument();
        return subscriber -> session.view()
                .optionsProperty()
                .subscribe(view -> subscriber.accept(
                        algorithms.get(view.get(method)).trace(document.board(), document.format(), view)));
    }

    /**
     * The pane is as high as the listing if there is room, and scrolls otherwise. The listing keeps its width under a
     * scroll bar, because its width decides its height.
     */
    private ScrollPane createListingPane() {
        ScrollPane pane = new ScrollPane(listingView);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        pane.setMinHeight(MIN_LISTING_HEIGHT);
        pane.setHmax(0);
        listingView.prefWidthProperty().bind(pane.widthProperty());
        listingView
                .heightProperty()
                .subscribe(() -> Platform.runLater(() -> pane.setPrefHeight(listingView.getHeight() + 2)));
        return pane;
    }

    private Node createMethodChoice(TabContext<B, ?> context) {
        SegmentedChoice<Algorithm<B>> choice = new SegmentedChoice<>(
                algorithms,
                each -> Controls.styled(
                        new ToggleButton(Messages.format(each.title())), "method-" + algorithms.indexOf(each)),
                each -> session.view().setOption(method, algorithms.indexOf(each)));
        context.observe(session.view().optionsProperty(), options -> choice.showValue(algorithm()));
        return Controls.styled(choice, "segments");
    }

    private Node createLanguageRow(TabContext<B, ?> context) {
        SegmentedChoice<CodeLanguage> choice = new SegmentedChoice<>(
                List.of(CodeLanguage.values()),
                each -> Controls.styled(
                        new ToggleButton(Messages.format(CodeLanguage.OPTION.title(each))),
                        "language-" + CodeLanguage.OPTION.type().format(each)),
                each -> session.view().setOption(CodeLanguage.OPTION, each));
        context.observe(session.view().optionsProperty(), options -> choice.showValue(language()));
        Action copy = Actions.of("code.copy-program", "", () -> {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(DataFormat.PLAIN_TEXT, listing().program()));
            context.notifications()
                    .showInfo(Message.of(
                            language() == CodeLanguage.PSEUDOCODE ? "code.copied.pseudocode" : "code.copied"));
        });
        HBox row = new HBox(Controls.styled(choice, "segments"), Controls.spacer(), Actions.link(copy));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private Algorithm<B> algorithm() {
        return algorithms.get(session.view().options().get(method));
    }

    private CodeLanguage language() {
        return session.view().options().get(CodeLanguage.OPTION);
    }

    private SampleProgram program() {
        return algorithm().program(session.document().format());
    }

    private CodeListing listing() {
        return program().listing(language(), Messages::format);
    }

    private void jump(BiFunction<CodeTrace, Integer, Integer> target) {
        Player player = session.player();
        if (player.trace() instanceof CodeTrace trace) {
            player.seek(target.apply(trace, player.step()));
        }
    }

    private void updateControls() {
        Player player = session.player();
        canStep.set(player.trace() instanceof CodeTrace
                && player.step() < player.trace().length());
        note.setText(Messages.format(unsupportedReason == null ? Message.of("code.start") : unsupportedReason));
    }

    private void showState() {
        Player player = session.player();
        CodeState state =
                player.trace() instanceof CodeTrace trace ? trace.codeState(player.step()) : CodeState.NOT_RUNNING;
        Controls.setShown(note, state.stack().isEmpty() && (session.showsSolution() || player.step() == 0));
        stateView.show(state);
        CodeFigure figure = new CodeFigure(program(), language(), state.label());
        if (!figure.equals(listingView.figure())) {
            listingView.show(figure);
            showCurrentLine(listing(), state.label());
        }
    }

    /** Scrolls in proportion to the line's position, which keeps any line in view, and tells a screen reader the line. */
    private void showCurrentLine(CodeListing listing, String label) {
        int index = listing.indexOf(label);
        listingView.setAccessibleText(
                index < 0 ? "" : listing.lines().get(index).text().strip());
        listingPane.setVvalue(
                Math.max(0, Math.min(1, (index - 1.0) / (listing.lines().size() - 4))));
    }
}
