package boardbench.ui.session;

import boardbench.core.Cell;
import boardbench.core.VariationPath;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** How a tab displays its board. None of this is part of the document, so changing it never makes a file unsaved. */
public final class ViewState {
    private final ObjectProperty<OptionValues> options = new SimpleObjectProperty<>(OptionValues.DEFAULTS);
    private final ObjectProperty<VariationPath> variation = new SimpleObjectProperty<>(VariationPath.MAIN);
    private final ObjectProperty<List<Cell>> highlightedCells = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<@Nullable Verdict> verdictOverride = new SimpleObjectProperty<>();
    private final BooleanProperty answerHidden = new SimpleBooleanProperty();

    private final IntegerProperty sidePage = new SimpleIntegerProperty();

    /** The index of the side panel's selected page. */
    public IntegerProperty sidePageProperty() {
        return sidePage;
    }

    /** The values of the puzzle's {@link Puzzle#viewOptions}. */
    public ObjectProperty<OptionValues> optionsProperty() {
        return options;
    }

    public OptionValues options() {
        return options.get();
    }

    public void setOption(Option option, String value) {
        options.set(options().with(option, value));
    }

    /** The variation that the player steps through. */
    public ObjectProperty<VariationPath> variationProperty() {
        return variation;
    }

    /** The cells that belong to the side panel's row under the pointer. */
    public ObjectProperty<List<Cell>> highlightedCellsProperty() {
        return highlightedCells;
    }

    /** A verdict that the side panel shows in place of the solution's, while the user solves by hand. */
    public ObjectProperty<@Nullable Verdict> verdictOverrideProperty() {
        return verdictOverride;
    }

    /** Whether the answer is hidden, because the user is solving by hand. */
    public BooleanProperty answerHiddenProperty() {
        return answerHidden;
    }
}
