package boardbench.app.code;

import boardbench.grading.TestReport;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.code.CodeListing;
import boardbench.puzzle.code.CodeState;
import boardbench.puzzle.code.CodeTrace;
import boardbench.puzzle.trace.ProgramText;
import boardbench.puzzle.trace.ProgramTrace;
import boardbench.text.TextPreview;
import boardbench.ui.control.Actions;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.Player;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The page that lists the sample program or the user's own, above the call stack and the variables. */
final class SourcePage<B> extends VBox {
    /** A sample's trace can have millions of steps, so the search for a line that never runs must end. */
    private static final int MAX_SEARCHED_STEPS = 200_000;

    private final Player player;
    private final SampleRunner<B> sample;
    private final ProgramSession<B> program;
    private final ObservableValue<CodeListing> sampleListing;
    private final SourceList list;
    private final CodeStateView stateView;
    private final Label name = CjkFont.follow(Controls.styled(new Label(), "caption"));
    private final Label note = CjkFont.follow(Controls.note(""));
    private final TextArea diagnostics = Controls.styled(CjkFont.follow(new TextArea()), "answer", "diagnostics");
    private final List<Action> actions;

    SourcePage(
            TabContext<B, ?> context,
            SampleRunner<B> sample,
            ProgramSession<B> program,
            ProgramActions<B> programActions) {
        this.sample = sample;
        this.program = program;
        player = context.session().player();
        sampleListing = sample.watchListing();
        list = new SourceList(context, this::goToLine);
        stateView = new CodeStateView(context);
        BooleanSupplier canStep = () -> player.trace() instanceof CodeTrace
                && player.step() < player.trace().length();
        actions = List.of(
                context.action("code.over", "F8", () -> jump(CodeTrace::stepOver), canStep),
                context.action("code.out", "Shift+F8", () -> jump(CodeTrace::stepOut), canStep),
                context.action(
                        "code.fault",
                        "Shortcut+J",
                        () -> lines().ifPresent(lines -> player.seek(lines.faultStep())),
                        () -> lines().flatMap(ProgramTrace::fault).isPresent()));
        diagnostics.setEditable(false);
        diagnostics.setPrefHeight(150);
        diagnostics.setAccessibleText(Messages.format("code.diagnostics"));
        getStyleClass().add("section");
        setVgrow(list, Priority.ALWAYS);
        setVgrow(stateView, Priority.SOMETIMES);
        setVgrow(diagnostics, Priority.SOMETIMES);
        getChildren()
                .addAll(
                        context.shownWhen(sample.createControls(), program::showsSample),
                        context.shownWhen(createCaseRow(programActions), () -> !program.showsSample()),
                        list,
                        context.shownWhen(createSteppingRow(context), () -> player.trace() instanceof CodeTrace),
                        note,
                        diagnostics,
                        stateView);
        // A mapped value is cached only while it is observed.
        context.observe(sampleListing, listing -> {});
        context.onRefresh(context.newThrottle(this::update));
    }

    /** Step Over, Step Out and Go to the Fault, for the Steps menu. */
    List<Action> actions() {
        return actions;
    }

    private Node createCaseRow(ProgramActions<B> programActions) {
        HBox row = Controls.styled(new HBox(name, Controls.spacer()), "row", "case-row");
        for (Action action : List.of(programActions.showFailure, programActions.addCase, programActions.showOwnBoard)) {
            Hyperlink link = Actions.link(action);
            link.disableProperty().subscribe(disabled -> Controls.setShown(link, !disabled));
            row.getChildren().add(link);
        }
        return row;
    }

    private Node createSteppingRow(TabContext<B, ?> context) {
        SegmentedChoice<ProgramTrace.Stepping> unit = new SegmentedChoice<>(
                List.of(ProgramTrace.Stepping.values()),
                each -> new ToggleButton(
                        Messages.format(each == ProgramTrace.Stepping.LINE ? "code.byLine" : "code.byWrite")),
                program.cases()::setStepping);
        unit.showValue(program.cases().stepping());
        FlowPane row = Actions.buttons(actions);
        context.shownWhen(
                row.getChildren().get(2),
                () -> lines().flatMap(ProgramTrace::fault).isPresent());
        row.getChildren().add(context.shownWhen(Controls.styled(unit, "segments"), () -> lines().isPresent()));
        return row;
    }

    private Optional<ProgramTrace> lines() {
        return player.trace() instanceof ProgramTrace lines ? Optional.of(lines) : Optional.empty();
    }

    private void jump(BiFunction<CodeTrace, Integer, Integer> target) {
        if (player.trace() instanceof CodeTrace trace) {
            player.seek(target.apply(trace, player.step()));
        }
    }

    /** Goes to the next run of a line, and after its last run, to its first. */
    private void goToLine(int index) {
        int from = player.step();
        if (player.trace() instanceof ProgramTrace lines) {
            lines.nextRunOf(index + 1, from).ifPresent(player::seek);
        } else if (player.trace() instanceof CodeTrace trace && program.showsSample()) {
            String label = sampleListing.getValue().lines().get(index).label();
            IntStream.range(0, label.isEmpty() ? 0 : Math.min(trace.length(), MAX_SEARCHED_STEPS))
                    .map(offset -> (from + offset) % trace.length() + 1)
                    .filter(step -> trace.codeState(step).label().equals(label))
                    .findFirst()
                    .ifPresent(player::seek);
        }
    }

    private void update() {
        CodeState state =
                player.trace() instanceof CodeTrace trace ? trace.codeState(player.step()) : CodeState.NOT_RUNNING;
        Optional<Message> remark = program.showsSample() ? showSample(state) : showProgram();
        note.setText(remark.map(Messages::format).orElse(""));
        Controls.setShown(note, remark.isPresent());
        String errors =
                TextPreview.of(program.report().map(TestReport::diagnostics).orElse(""));
        if (!errors.equals(diagnostics.getText())) {
            diagnostics.setText(errors);
        }
        Controls.setShown(diagnostics, !errors.isEmpty());
        Controls.setShown(list, !list.getItems().isEmpty());
        Controls.setShown(stateView, player.trace() instanceof CodeTrace);
        stateView.show(state);
    }

    private Optional<Message> showSample(CodeState state) {
        CodeListing listing = sampleListing.getValue();
        list.setLines(listing.lines(), index -> Integer.toString(index + 1));
        list.mark(listing.indexOf(state.label()), List.of(), false);
        return sample.unsupportedReason();
    }

    private Optional<Message> showProgram() {
        ProgramText text =
                lines().map(ProgramTrace::text).or(program.cases()::text).orElse(null);
        name.setText(Stream.concat(
                        program.student().map(row -> row.name().student()).stream(),
                        Stream.ofNullable(text).map(this::currentFile))
                .collect(Collectors.joining(" · ")));
        if (text == null) {
            list.setLines(List.of(), index -> "");
            return Optional.of(Message.of(
                    program.isClass() && program.student().isEmpty() ? "code.source.class" : "code.source.none"));
        }
        list.setLines(
                text.listing().lines(),
                index -> Integer.toString(text.place(index + 1).number()));
        list.mark(
                lines().map(lines -> lines.line(player.step()) - 1).orElse(-1),
                lines().flatMap(ProgramTrace::fault).stream()
                        .flatMap(fault -> fault.suspects().stream())
                        .map(line -> line - 1)
                        .toList(),
                lines().filter(lines -> lines.faultStep() == player.step()).isPresent());
        return Optional.empty();
    }

    private String currentFile(ProgramText text) {
        return lines().map(lines -> lines.line(player.step()))
                .filter(line -> line > 0)
                .map(line -> text.place(line).file())
                .orElse(text.name());
    }
}
