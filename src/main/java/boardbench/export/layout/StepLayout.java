package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.option.IntRange;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.SideFigure;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import boardbench.puzzle.code.CodeTrace;
import java.util.List;
import java.util.stream.IntStream;

/** A layout that shows steps of the selected board, or of several boards, each under its name. */
abstract sealed class StepLayout extends ExportLayout
        permits SingleStepLayout, StepFilesLayout, AnimationLayout, WebPageLayout, HandoutLayout, SlideLayout {
    static final int PRINTED_FRAMES = 120;
    /** All boards are solved and laid out before the first page is shown. */
    private static final int MAX_BOARDS = 1000;

    static final OptionValues CAPTIONED = OptionValues.of(ExportOptions.CAPTIONS, true);
    static final OptionValues LECTURE = CAPTIONED
            .with(ExportOptions.CODE, true)
            .with(ExportOptions.TREE, true)
            .with(ExportOptions.LEGEND, true);

    StepLayout(ExportFormat format, OptionValues chosen, OptionValues defaults) {
        super(format, chosen, chosen.get(ExportOptions.LINES) ? defaults.with(ExportOptions.CODE, true) : defaults);
        offer(
                ExportOptions.LINES,
                ExportOptions.CAPTIONS,
                ExportOptions.CODE,
                ExportOptions.TREE,
                ExportOptions.LEGEND);
    }

    /** Adds the analysis to some defaults, unless the user has chosen particular steps. */
    static OptionValues withAnalysis(OptionValues defaults, OptionValues chosen) {
        return defaults.with(
                ExportOptions.ANALYSIS, chosen.get(ExportOptions.STEPS).isEmpty());
    }

    abstract void layOut(StepContent content, PreparedExport export, TaskMonitor monitor) throws BadInputException;

    StepContent selectSteps(Trace trace, String reason) throws BadInputException {
        return selectSteps(trace, reason, values.get(ExportOptions.FRAMES));
    }

    /** The chosen steps. If there are more than {@code limit}, they are sampled evenly, with the first and the last. */
    final StepContent selectSteps(Trace trace, String reason, int limit) throws BadInputException {
        int result = trace instanceof Trace.Annotated annotated ? annotated.exportedStep() : trace.length();
        int last = values.has(ExportOptions.STEP) ? values.get(ExportOptions.STEP) : result;
        List<IntRange> asked = showsOneStep() ? List.of(new IntRange(last, last)) : values.get(ExportOptions.STEPS);
        List<IntRange> ranges = asked.isEmpty() ? List.of(new IntRange(0, last)) : asked;
        for (int step : List.of(last, ranges.get(ranges.size() - 1).last())) {
            if (step > trace.length()) {
                throw new BadInputException(Message.of("export.noStep", step, trace.length()));
            }
        }
        int total = ranges.stream().mapToInt(IntRange::size).sum();
        int count = Math.min(total, limit);
        List<Integer> steps = IntStream.range(0, count)
                .mapToObj(i -> nthStep(ranges, (int) Math.round(i * (total - 1.0) / Math.max(1, count - 1))))
                .toList();
        CodeStateFigure state = values.get(ExportOptions.CODE) && trace instanceof CodeTrace code
                ? CodeStateFigure.of(code, steps)
                : null;
        return new StepContent(trace, steps, total, values, pageBuilder, reason, state);
    }

    private static int nthStep(List<IntRange> ranges, int index) {
        int range = 0;
        int remaining = index;
        while (remaining >= ranges.get(range).size()) {
            remaining -= ranges.get(range++).size();
        }
        return ranges.get(range).first() + remaining;
    }

    @Override
    List<Option<?>> puzzleOptions(Puzzle<?> puzzle) {
        return puzzle.viewOptions();
    }

    @Override
    public <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException {

        PreparedExport export =
                new PreparedExport(this, source.document().puzzle().title());
        List<ExportSource<B>> parts = source.parts();
        if (parts.isEmpty()) {
            addBoard(source, "", export, monitor);
        }
        if (parts.size() > MAX_BOARDS) {
            throw new BadInputException(Message.of("export.tooManyBoards", MAX_BOARDS));
        }
        for (int i = 0; i < parts.size(); i++) {
            monitor.reportProgress((double) i / parts.size());
            String name = Messages.format(source.document().title(i));
            export.beginBoard(i + 1, parts.size(), source.document().name(i), name);
            try {
                addBoard(parts.get(i), name, export, monitor);
            } catch (BadInputException e) {
                throw new BadInputException(e.problem().withSource(name));
            }
        }
        return export;
    }

    /** {@code name} is the heading of a board among several, or an empty string. */
    private void addBoard(ExportSource<?> source, String name, PreparedExport export, TaskMonitor monitor)
            throws BadInputException {
        Verdict verdict = source.solution().verdict();
        boolean showsReason = verdict.kind() == Verdict.Kind.IMPOSSIBLE && !values.has(ExportOptions.STEP);
        StepContent content =
                selectSteps(source.trace(values), showsReason ? Messages.format(verdict.fullMessage()) : "");
        content = name.isEmpty() ? content : content.named(name);
        content.samplingNotice().ifPresent(export::warn);
        export.availableFigures().addAll(content.availableFigures());
        for (SideFigure.Kind kind : SideFigure.Kind.values()) {
            Option<Boolean> flag = ExportOptions.including(kind);
            if (chosen.get(flag) && !content.includes(kind)) {
                export.warn(Message.of("export.noFigure", flag.title()));
            }
        }
        if (chosen.get(ExportOptions.ANALYSIS) && content.analysis().isEmpty()) {
            export.warn(Message.of("export.noFigure", ExportOptions.ANALYSIS.title()));
        }
        layOut(content, export, monitor);
    }
}
