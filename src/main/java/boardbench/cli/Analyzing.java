package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.board.Words;
import boardbench.board.text.Sink;
import boardbench.document.Reading;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Puzzle;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The work of {@code analyze}, apart from its options. */
record Analyzing(Inputs inputs, Wishes wishes, boolean json, Duration time) {
    private static final int BATCH = 250;

    /** One unreadable file does not stop the rest. */
    int run(Operands named) throws Refusal {
        List<String> files = named.expanded();
        AtomicInteger done = new AtomicInteger();
        return new Progress(inputs.terminal(), () -> Message.of("cli.analyze.progress", done.get(), files.size()))
                .during(() -> {
                    int exit = Exit.DONE;
                    Puzzle<?> puzzle = named.puzzle();
                    boolean together = puzzle != null && puzzle.analyst().isQuick();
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
    private record Held(ByteArrayOutputStream out, ByteArrayOutputStream err, int exit) {}

    /** Prints in order, and in one write where no remark comes between. Gives the worst exit code. */
    private int release(List<Held> all) throws Refusal {
        ByteArrayOutputStream results = new ByteArrayOutputStream();
        int exit = Exit.DONE;
        for (Held held : all) {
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

    private Held hold(@Nullable Puzzle<?> puzzle, String file, boolean several) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Inputs own = new Inputs(inputs.puzzles(), new Terminal(inputs.terminal().in(), out, err, false));
        Analyzing one = new Analyzing(own, wishes, json, time);
        try {
            Reading<?> read = own.read(puzzle, file, wishes);
            own.warn(read, file);
            one.analyze(read, file, several);
            return new Held(out, err, Exit.DONE);
        } catch (Refusal refusal) {
            if (json) {
                out.writeBytes(Sink.text(
                                Sink.Separator.SPACE,
                                sink -> JsonLines.write(file, new Analysis().with("error", refusal.reason()), sink))
                        .getBytes(UTF_8));
            }
            return new Held(out, err, Cli.fail(refusal, own.terminal()));
        }
    }

    private <B> void analyze(Reading<B> read, String file, boolean several) throws Refusal {
        Analyst<B> analyst = read.puzzle().analyst();
        Choices choices = wishes.given().choices(analyst.options());
        List<Message> warnings = read.warnings().stream().map(Problem::located).toList();
        try {
            List<B> boards = read.document().boards();
            for (int i = 0; i < boards.size(); i++) {
                Analyst.Question<B> question = new Analyst.Question<>(read.format(), choices, i + 1, warnings);
                Message heading = boards.size() > 1
                        ? Message.of("cli.analyze.board", Inputs.name(file), i + 1)
                        : several ? Message.verbatim(Inputs.name(file)) : null;
                print(file, analyst.analyze(boards.get(i), question, Budget.of(time)), heading);
            }
        } catch (BadInputException e) {
            throw new Refusal(e.problem().in(Inputs.name(file)));
        }
    }

    private void print(String file, Analysis analysis, @Nullable Message heading) throws Refusal {

        inputs.terminal().print(out -> {
            if (json) {
                JsonLines.write(file, analysis, out);
                return;
            }
            if (heading != null) {
                out.field(Words.of(heading)).endLine();
            }
            for (Message line : analysis.report()) {
                // Names in a file must not command the terminal.
                out.field((heading == null ? "" : "  ") + Words.of(line).replaceAll("\\p{Cc}", " "))
                        .endLine();
            }
        });
    }
}
