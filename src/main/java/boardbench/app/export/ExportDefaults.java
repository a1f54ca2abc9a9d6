package boardbench.app.export;

import boardbench.export.ExportOptions;
import boardbench.export.layout.ExportSource;
import boardbench.option.IntRange;
import boardbench.option.OptionValues;
import boardbench.puzzle.Trace;
import boardbench.puzzle.code.CodeTrace;
import boardbench.puzzle.trace.ProgramTrace;
import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import java.util.List;

/** What an export starts from: the board, the variation, the step and the view that a tab shows. */
final class ExportDefaults {
    private ExportDefaults() {}

    static <B> ExportSource<B> source(Session<B, ?> session, BoardScope scope) {
        if (scope == BoardScope.CURRENT && session.player().trace() instanceof ProgramTrace run) {
            return new ExportSource<>(scope.of(session), run.asSolution(), OptionValues.DEFAULTS);
        }
        ExportSource<B> source = new ExportSource<>(
                scope.of(session),
                session.solutions().solution(),
                session.view().selection());
        return hasFixedSteps(session, scope) ? source.withTrace(trace(session)) : source.withEveryBoard();
    }

    /** Whether the steps on the screen are exported as they are, so that view options have no effect. */
    static boolean hasFixedSteps(Session<?, ?> session, BoardScope scope) {
        return scope == BoardScope.CURRENT && !isEditing(session) && !session.showsSolution() && !runsSample(session);
    }

    /** The steps of the displayed board. In Play and Code, they are those on the screen and not the solution's. */
    static Trace trace(Session<?, ?> session) {
        return isEditing(session) ? session.trace() : session.player().trace();
    }

    /** Each of several boards is shown at its end. In Play, nothing goes beyond what the user has already seen. */
    static OptionValues values(Session<?, ?> session, BoardScope scope) {
        OptionValues view = session.view().options();
        if (runsSample(session) || (session.view().mode() == Mode.CODE && scope != BoardScope.CURRENT)) {
            view = view.with(ExportOptions.LINES, true);
        }
        if (session.view().mode() == Mode.CODE && scope == BoardScope.CURRENT) {
            return view.with(ExportOptions.STEP, session.player().step())
                    .with(ExportOptions.CODE, session.player().trace() instanceof CodeTrace);
        }
        if (session.view().mode() != Mode.PLAY) {
            return scope == BoardScope.CURRENT ? view.with(ExportOptions.STEP, session.step()) : view;
        }
        int step = scope == BoardScope.CURRENT ? session.player().step() : 0;
        return view.with(ExportOptions.STEP, step)
                .with(ExportOptions.STEPS, List.of(new IntRange(0, step)))
                .with(ExportOptions.ANSWERS, ExportOptions.Answers.NONE)
                .with(ExportOptions.SEPARATE_FILES, false)
                .with(ExportOptions.ANALYSIS, false)
                .with(ExportOptions.TREE, false)
                .with(ExportOptions.CODE, false);
    }

    private static boolean runsSample(Session<?, ?> session) {
        Trace shown = session.player().trace();
        return session.view().mode() == Mode.CODE
                && !session.showsSolution()
                && shown instanceof CodeTrace
                && !(shown instanceof ProgramTrace);
    }

    private static boolean isEditing(Session<?, ?> session) {
        return session.view().mode() == Mode.EDIT;
    }
}
