package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.SideFigure;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.util.List;

/** A layout that shows steps of the selected board. */
abstract sealed class StepLayout extends ExportLayout
        permits SingleStepLayout, StepFilesLayout, AnimationLayout, WebPageLayout, HandoutLayout, SlideLayout {
    static final int PRINTED_FRAMES = 120;
    static final OptionValues CAPTIONED = OptionValues.DEFAULTS.with(ExportOptions.CAPTIONS, true);
    static final OptionValues LECTURE = CAPTIONED
            .with(ExportOptions.CODE, true)
            .with(ExportOptions.TREE, true)
            .with(ExportOptions.LEGEND, true);

    StepLayout(ExportFormat format, OptionValues chosen, OptionValues defaults) {
        super(format, chosen, defaults);
        offer(ExportOptions.CAPTIONS, ExportOptions.CODE, ExportOptions.TREE, ExportOptions.LEGEND);
    }

    abstract void layOut(StepContent content, PreparedExport export, TaskMonitor monitor) throws BadInputException;

    StepContent selectSteps(Trace trace, String reason) throws BadInputException {
        StepSelection selection = showsOneStep()
                ? StepSelection.single(trace, values)
                : StepSelection.range(trace, values, values.number(ExportOptions.FRAMES));
        return new StepContent(trace, selection, values, pageBuilder, reason);
    }

    @Override
    List<Option> puzzleOptions(Puzzle<?> puzzle) {
        return puzzle.viewOptions();
    }

    @Override
    public <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException {

        PreparedExport export =
                new PreparedExport(this, source.document().puzzle().title());
        Verdict verdict = source.solution().verdict();
        boolean showsReason = verdict.kind() == Verdict.Kind.IMPOSSIBLE && !values.has(ExportOptions.STEP);
        StepContent content =
                selectSteps(source.trace(values), showsReason ? Messages.format(verdict.fullMessage()) : "");
        content.selection().samplingNotice().ifPresent(export::warn);
        export.availableFigures().addAll(content.availableFigures());
        for (SideFigure.Kind kind : SideFigure.Kind.values()) {
            Option.Flag flag = ExportOptions.including(kind);
            if (chosen.isOn(flag) && !content.includes(kind)) {
                export.warn(Message.of("export.noFigure", flag.title()));
            }
        }
        layOut(content, export, monitor);
        return export;
    }
}
