package boardbench.cli;

import boardbench.grading.TestCaseResult;
import boardbench.i18n.Message;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.trace.ArrayHistory;
import boardbench.puzzle.trace.BoardRun;
import boardbench.puzzle.trace.BoardWrite;
import boardbench.puzzle.trace.ProgramRun;
import boardbench.puzzle.trace.ProgramText;
import boardbench.puzzle.trace.ProgramTrace;
import boardbench.text.TextPreview;
import java.util.List;

/** What the {@code trace} command says about a run, as text and as JSON. */
final class TraceReport {
    private TraceReport() {}

    static Analysis of(ProgramTrace trace, TestCaseResult<?> result) {
        BoardRun boardRun = trace.boardRun();
        ProgramRun run = boardRun.run();
        List<String> arrays = boardRun.arrays().stream().map(ArrayHistory::name).toList();
        List<BoardWrite> writes = arrays.isEmpty() ? List.of() : boardRun.writes();
        Analysis report = new Analysis()
                .with("input", result.inputText())
                .with("steps", run.length())
                .with("complete", run.isComplete())
                .with("arrays", arrays)
                .with(
                        "writes",
                        writes.stream().map(write -> describe(write, run)).toList())
                .with("lines", trace.suspectNumbers());
        trace.fault().ifPresent(fault -> report.with("fault", fault.sentence()));
        report.addLine(
                arrays.isEmpty() ? "trace.summary.printed" : "trace.summary",
                run.text().name(),
                run.length(),
                writes.size(),
                arrays);
        trace.cutNotice().ifPresent(report::addLine);
        TestReportText.preview("grading.input", result.inputText()).ifPresent(report::addLine);
        report.addLine(result.failed() ? result.failureMessages().get(0) : Message.of("trace.right"));
        trace.explanation().forEach(report::addLine);
        trace.fault().stream()
                .flatMap(fault -> fault.suspects().stream())
                .forEach(line -> report.addLine(Message.verbatim(TextPreview.of("%6s  %s"
                        .formatted(
                                run.text().label(line),
                                run.text()
                                        .listing()
                                        .lines()
                                        .get(line - 1)
                                        .text()
                                        .strip())))));
        return report;
    }

    private static Analysis describe(BoardWrite write, ProgramRun run) {
        ProgramText.Place place = run.text().place(run.line(write.step()));
        Object value = write.value().matches("-?\\d{1,18}") ? Long.valueOf(write.value()) : write.value();
        Analysis facts = new Analysis().with("array", write.array()).with("line", place.number());
        if (!place.file().equals(run.text().name())) {
            facts.with("file", place.file());
        }
        return facts.with("depth", run.step(write.step()).call().depth())
                .with("value", value)
                .with("cell", write.cell());
    }
}
