package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What an export shows. Whatever needs solving is solved when a layout first asks for it, and then kept. */
public final class ExportSource<B> {
    private final Document<B> document;
    private final Duration timeLimit;
    private OptionValues selection = OptionValues.DEFAULTS;
    private @Nullable Solution<?> solution;
    private volatile @Nullable Worksheet worksheet;

    /** A document whose boards may each take some time to solve. */
    public ExportSource(Document<B> document, Duration timeLimit) {
        this.document = document;
        this.timeLimit = timeLimit;
    }

    /** A document whose selected board is already solved. */
    public ExportSource(Document<B> document, Solution<?> solution, OptionValues selection) {
        this(document, TaskMonitor.DEFAULT_TIME_LIMIT);
        this.solution = solution;
        this.selection = selection;
    }

    public Document<B> document() {
        return document;
    }

    Solution<?> solution() {
        if (solution == null) {
            solution = document.puzzle()
                    .solver()
                    .explain(document.board(), document.format(), TaskMonitor.withTimeLimit(timeLimit));
        }
        return solution;
    }

    Trace trace(OptionValues values) {
        return solution().trace(values.overriddenBy(selection));
    }

    Worksheet worksheet(TaskMonitor monitor) throws BadInputException {
        Worksheet made = worksheet == null ? Worksheet.of(document, timeLimit, monitor) : worksheet;
        worksheet = made;
        return made;
    }

    /** Whether the selected board was needed, and was not solved in time. */
    public boolean isUndecided() {
        return solution != null && solution.verdict().kind() == Verdict.Kind.UNDECIDED;
    }
}
