package boardbench.cli;

import boardbench.core.BadInputException;
import boardbench.core.IoErrorMessages;
import boardbench.core.TaskMonitor;
import boardbench.document.DocumentReader;
import boardbench.grading.ProgramTester;
import boardbench.grading.Submission;
import boardbench.grading.TestCaseResult;
import boardbench.grading.TestPlan;
import boardbench.grading.TestReport;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.process.SourceLanguage;
import boardbench.puzzle.Convention;
import boardbench.puzzle.Puzzle;
import boardbench.text.TextPreview;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description =
                "Compile and test a program, or a folder of submissions, each in its own input and output convention.",
        footer = {"%nExample:", "  boardbench test tromino submissions/ --csv marks.csv"})
final class TestCommand implements Callable<Integer> {
    private final InputLoader loader;

    @Parameters(index = "0", paramLabel = "PUZZLE", description = "One of ${PUZZLES}.")
    private String puzzle = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PROGRAM|FOLDER",
            description = "A C, C++, Java or Python source, an executable, or a folder of sources.")
    private List<String> programs = new ArrayList<>();

    @Option(names = "--json", description = "Print one JSON object for each program.")
    private boolean json;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the results to this file as a table.")
    private @Nullable String csv;

    @Mixin
    private TestPlanOptions planOptions = new TestPlanOptions();

    @Mixin
    private InputOptions inputOptions = new InputOptions();

    TestCommand(InputLoader loader) {
        this.loader = loader;
    }

    @Override
    public Integer call() throws CommandException {
        InputSettings settings = inputOptions.settings();
        DocumentReader<?> reader = inputOptions.readerForTesting(puzzle, loader);
        TestPlan plan = planOptions.plan();
        // Any of these options holds the programs to the format. Otherwise each program's convention is detected.
        boolean exact = plan.strict()
                || settings.format() != null
                || !settings.rawOptions().byName().isEmpty();
        return test(reader, plan, exact);
    }

    private <B> int test(DocumentReader<B> reader, TestPlan plan, boolean exact) throws CommandException {
        if (reader.puzzle()
                .grader()
                .testCases(reader.format(), new Random(0), plan.maxSize())
                .findFirst()
                .isEmpty()) {
            throw new CommandException("grading.noCases", plan.maxSize());
        }
        List<Path> files = files();
        int nameWidth =
                files.stream().mapToInt(file -> file.toString().length()).max().orElse(0);
        ProgramTester<B> tester =
                new ProgramTester<>(reader.puzzle(), exact ? Convention.exactly(reader.format()) : null, plan);
        List<Submission<B>> results = new ArrayList<>();
        for (Path file : files) {
            Submission<B> result = new ProgressLine(loader.terminal(), tester::state).showWhile(() -> {
                try {
                    return new Submission<>(file.toString(), tester.test(file, TaskMonitor.unlimited()));
                } catch (IOException e) {
                    throw new CommandException("grading.scratch", IoErrorMessages.of(e));
                }
            });
            results.add(result);
            if (json) {
                loader.terminal()
                        .print(out -> out.field(result.toJson(Messages::format)).endLine());
            } else if (files.size() == 1) {
                printReport(result.report(), reader.puzzle());
            } else {
                printRow(result, nameWidth);
            }
        }
        long right = results.stream()
                .filter(result -> result.report().outcome() == TestReport.Outcome.RIGHT)
                .count();
        if (!json && files.size() > 1) {
            loader.terminal().print(Message.of("grading.class.total", right, files.size()));
        }
        if (csv != null) {
            OutputFile.writeText(csv, Submission.toCsv(results, Messages::format));
        }
        return right == files.size() ? ExitCode.DONE : ExitCode.NO;
    }

    private List<Path> files() throws CommandException {
        List<Path> files = new ArrayList<>();
        for (String program : programs) {
            Path path = InputLoader.path(program);
            if (!Files.exists(path)) {
                throw new CommandException("grading.build.missing", program);
            }
            try {
                files.addAll(Files.isDirectory(path) ? SourceLanguage.sourcesIn(path) : List.of(path));
            } catch (BadInputException e) {
                throw new CommandException(e.problem().message());
            }
        }
        return files;
    }

    private <B> void printReport(TestReport<B> report, Puzzle<B> tested) throws CommandException {
        List<Message> lines = new ArrayList<>();
        TestCaseResult<B> failure = report.failure();
        if (failure != null) {
            TestReportText.preview("grading.input", failure.inputText()).ifPresent(lines::add);
        }
        lines.addAll(TestReportText.outputs(report, tested));
        lines.add(
                report.convention() == null
                        ? Message.verbatim(TextPreview.of(report.diagnostics()))
                        : report.conventionText());
        lines.addAll(TestReportText.verdict(report));
        for (Message line : lines) {
            loader.terminal().print(line);
        }
    }

    private void printRow(Submission<?> result, int nameWidth) throws CommandException {
        TestReport<?> report = result.report();
        String name = TextPreview.of(result.file()).replace('\n', ' ');
        String more = report.outcome() == TestReport.Outcome.WRONG
                        && !report.details().isEmpty()
                ? " " + Messages.format(report.details().get(0))
                : "";
        loader.terminal()
                .print(Message.verbatim(String.format(
                        "%-" + nameWidth + "s  %-7s  %s%s",
                        name,
                        report.outcome().id(),
                        Messages.format(report.summary()),
                        more)));
    }
}
