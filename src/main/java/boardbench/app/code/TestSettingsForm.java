package boardbench.app.code;

import boardbench.grading.TestPlan;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import boardbench.puzzle.grading.ConventionRules;
import boardbench.puzzle.grading.Grader;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DropDown;
import boardbench.ui.control.FormDialog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The settings of Test My Program that most users leave alone: the convention, and the number and size of the cases. */
final class TestSettingsForm<B> extends HBox {
    private static final Option<Integer> CASES =
            Option.integer("cases", "app.stress.cases", 1, 1_000_000, TestPlan.DEFAULT_CASES);
    private static final Option<Integer> SECONDS =
            Option.integer("seconds", "app.stress.seconds", 1, 600, TestPlan.DEFAULT_SECONDS);
    private static final Option<Integer> MEMORY = Option.integer("memory", "classroom.memory", 0, 65_536, 0);
    private static final Option<Integer> SEED = Option.integer("seed", "ui.seed", 0, Integer.MAX_VALUE, 0);
    private static final Option<Integer> MAX_SIZE = Option.integer("maxSize", "grading.form.maxSize", 0, 100_000, 0);
    private static final Option<Boolean> STRICT = Option.flag("strict", "app.judge.strict", false);
    private static final Option<String> FOLDER = Option.text("folder", "app.stress.folder");

    private final Puzzle<B> puzzle;
    private final Runnable onChanged;
    private final DropDown<Optional<Convention<B>>> conventions;
    private OptionValues values;
    private Convention<B> lastUsed;

    TestSettingsForm(Puzzle<B> puzzle, String folder, Runnable onChanged) {
        this.puzzle = puzzle;
        this.onChanged = onChanged;
        values = OptionValues.of(SEED, ThreadLocalRandom.current().nextInt(10_000))
                .with(FOLDER, folder);
        lastUsed = Grader.of(puzzle).conventions().candidates().get(0);
        List<Optional<Convention<B>>> choices = new ArrayList<>(List.of(Optional.empty()));
        puzzle.formats().forEach(format -> choices.add(Optional.of(Convention.exactly(format))));
        conventions = Controls.styled(new DropDown<>(choices, this::title, chosen -> onChanged.run()), "conventions");
        conventions.showValue(Optional.empty());
        getStyleClass().add("row");
        getChildren()
                .addAll(
                        Controls.captioned("grading.form.convention", conventions),
                        Controls.button(Messages.format("grading.form.change"), this::editConvention),
                        Controls.spacer(),
                        Controls.button(Messages.format("grading.form.options"), this::editPlan));
    }

    private String title(Optional<Convention<B>> choice) {
        return Messages.format(choice.map(convention ->
                        convention.exact() ? puzzle.title(convention.format()) : Message.of("grading.form.custom"))
                .orElse(Message.of("grading.form.automatic")));
    }

    /** The convention that the user has chosen, or null to find it. The tab's options apply to the tab's own format. */
    @Nullable
    Convention<B> convention(JudgeFormat<B> tabFormat) {
        Convention<B> chosen = conventions.getValue().orElse(null);
        boolean usesTabFormat = chosen == null
                ? values.get(STRICT)
                : chosen.exact() && chosen.format().id().equals(tabFormat.id());
        return usesTabFormat ? Convention.exactly(tabFormat) : chosen;
    }

    TestPlan plan() {
        int maxSize = values.get(MAX_SIZE);
        return new TestPlan(
                        values.get(SEED),
                        values.get(CASES),
                        Duration.ofSeconds(values.get(SECONDS)),
                        values.get(STRICT),
                        maxSize == 0 ? Integer.MAX_VALUE : maxSize)
                .withMemoryLimit(values.get(MEMORY));
    }

    /** The folder in which a typed command runs. */
    String folder() {
        return values.get(FOLDER);
    }

    /** Makes a convention that was found the starting point for changes. */
    void setLastUsed(Convention<B> convention) {
        lastUsed = convention.exact() ? lastUsed : convention;
    }

    private void editConvention() {
        ConventionRules<B> rules = Grader.of(puzzle).conventions();
        Map<String, JudgeFormat<B>> bases = new LinkedHashMap<>();
        rules.candidates()
                .forEach(candidate -> bases.putIfAbsent(candidate.format().id(), candidate.format()));
        bases.put(lastUsed.format().id(), lastUsed.format());
        FormDialog form = new FormDialog(Messages.format("grading.form.convention"));
        DropDown<JudgeFormat<B>> base = new DropDown<>(
                List.copyOf(bases.values()), format -> Messages.format(puzzle.title(format)), format -> {});
        base.showValue(lastUsed.format());
        form.add("ui.judge.format", base);
        ObservableValue<OptionValues> chosen = form.addOptions(
                Stream.concat(rules.options().stream(), Stream.of(Convention.FRAMING, Convention.LAYOUT))
                        .toList(),
                lastUsed.values());
        if (form.showAndConfirm(this)) {
            lastUsed = new Convention<>(base.getValue(), chosen.getValue(), false);
            conventions.showValue(Optional.empty());
            conventions
                    .getItems()
                    .removeIf(choice ->
                            choice.filter(convention -> !convention.exact()).isPresent());
            conventions.getItems().add(Optional.of(lastUsed));
            conventions.showValue(Optional.of(lastUsed));
            onChanged.run();
        }
    }

    private void editPlan() {
        FormDialog form = new FormDialog(Messages.format("app.stress"));
        ObservableValue<OptionValues> chosen =
                form.addOptions(List.of(CASES, SECONDS, MEMORY, SEED, MAX_SIZE, STRICT, FOLDER), values);
        if (form.showAndConfirm(this)) {
            values = chosen.getValue();
            onChanged.run();
        }
    }
}
