package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.ReadResult;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyzer;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.text.FieldWriter;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The work of {@code analyze}, apart from its options. */
record BatchAnalyzer(InputLoader inputs, InputSettings settings, boolean json, Duration time) {
    private static final int BATCH = 250;

    /** One unreadable file does not stop the rest. */
    int run(Operands named) throws CommandException {
        List<String> files = named.expanded();
        AtomicInteger done = new AtomicInteger();
        return new ProgressLine(inputs.terminal(), () -> Message.of("cli.analyze.progress", done.get(), files.size()))
                .during(() -> {
                    int exit = ExitCode.DONE;
                    Puzzle<?> puzzle = named.puzzle();
                    boolean together = puzzle != null && puzzle.analyzer().isQuick();
                    int batch = together ? BATCH : 1;
                    for (int first = 0; first < files.size(); first += batch) {
                        List<String> some = files.subList(first, Math.min(files.size(), first + batch));
                        exit = Math.max(
                                exit,
                                release((together ? some.parallelStream() : some.stream())
                                        .map(file -> hold(puzzle, file, files.size() > 1))
                                        .toList()));
                        done.addAndGet(some.size());
                    }
                    return exit;
                });
    }

    /** What one file makes the command print, kept until it is that file's turn. */
    private record BufferedReport(ByteArrayOutputStream out, ByteArrayOutputStream err, int exit) {}

    /** Prints in order, and in one write where no remark comes between. Gives the worst exit code. */
    private int release(List<BufferedReport> all) throws CommandException {
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        int exit = ExitCode.DONE;
        for (BufferedReport held : all) {
            if (held.err().size() > 0) {
                inputs.terminal().replay(results, held.err());
                results.reset();
            }
            results.writeBytes(held.out().toByteArray());
            exit = Math.max(exit, held.exit());
        }
        inputs.terminal().replay(results, new ByteArrayOutputStream());
        return exit;
    }

    private BufferedReport hold(@Nullable Puzzle<?> puzzle, String file, boolean several) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputLoader own =
                new InputLoader(inputs.puzzles(), new Terminal(inputs.terminal().in(), out, err, false));
        BatchAnalyzer one = new BatchAnalyzer(own, settings, json, time);
        try {
            ReadResult<?> read = own.read(puzzle, file, settings);
            own.warn(read, file);
            one.analyze(read, file, several);
            return new BufferedReport(out, err, ExitCode.DONE);
        } catch (CommandException error) {
            if (json) {
                out.writeBytes(FieldWriter.writeToString(
                                FieldWriter.Separator.SPACE,
                                sink -> JsonLinesWriter.write(file, new Analysis().with("error", error.reason()), sink))
                        .getBytes(UTF_8));
            }
            return new BufferedReport(out, err, Cli.fail(error, own.terminal()));
        }
    }

    private <B> void analyze(ReadResult<B> read, String file, boolean several) throws CommandException {
        Analyzer<B> analyzer = read.puzzle().analyzer();
        OptionValues optionValues = settings.given().optionValues(analyzer.options());
        List<Message> warnings =
                read.warnings().stream().map(InputProblem::withLine).toList();
        try {
            List<B> boards = read.document().boards();
            for (int i = 0; i < boards.size(); i++) {
                Analyzer.Request<B> question = new Analyzer.Request<>(read.format(), optionValues, i + 1, warnings);
                Message heading = boards.size() > 1
                        ? Message.of("cli.analyze.board", InputLoader.name(file), i + 1)
                        : several ? Message.verbatim(InputLoader.name(file)) : null;
                print(file, analyzer.analyze(boards.get(i), question, TaskMonitor.withTimeLimit(time)), heading);
            }
        } catch (BadInputException e) {
            throw new CommandException(e.problem().withSource(InputLoader.name(file)));
        }
    }

    private void print(String file, Analysis analysis, @Nullable Message heading) throws CommandException {

        inputs.terminal().print(out -> {
            if (json) {
                JsonLinesWriter.write(file, analysis, out);
                return;
            }
            if (heading != null) {
                out.field(Messages.format(heading)).endLine();
            }
            for (Message line : analysis.report()) {
                // Names in a file must not command the terminal.
                out.field((heading == null ? "" : "  ") + Messages.format(line).replaceAll("\\p{Cc}", " "))
                        .endLine();
            }
        });
    }
}
