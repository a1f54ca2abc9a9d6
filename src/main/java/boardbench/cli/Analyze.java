package boardbench.cli;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.board.Words;
import boardbench.document.Reader;
import boardbench.document.Reading;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "analyze",
        description = "Report what there is to know about boards.",
        footer = {
            "%nExamples:",
            "  echo 8 0 0 | boardbench analyze tromino --count",
            "  boardbench analyze go games/ --json"
        })
final class Analyze implements Callable<Integer> {
    private final Inputs inputs;

    @Parameters(
            arity = "0..*",
            paramLabel = "[PUZZLE] [FILE|FOLDER...]",
            hideParamSyntax = true,
            description = ReadingOptions.OPERANDS)
    private List<String> operands = new ArrayList<>();

    @picocli.CommandLine.Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private TimeLimit limit = new TimeLimit();

    Analyze(Inputs inputs) {
        this.inputs = inputs;
    }

    static List<Option> options(Puzzle<?> puzzle) {
        return Stream.concat(puzzle.analyst().options().stream(), puzzle.plain().options().stream())
                .toList();
    }

    @Override
    public Integer call() throws Refusal {
        Operands named = Operands.of(operands, inputs.puzzles());
        List<String> files = named.expanded();
        Wishes wishes = reading.wishes();
        Duration time = limit.duration();
        // A mistake in the command is refused once, not blamed on every file.
        for (Reader<?> reader : inputs.readers(named.puzzle(), wishes)) {
            wishes.given().choices(options(reader.puzzle()));
        }
        if (named.puzzle() != null) {
            wishes.given().requireAmong(options(named.puzzle()), named.puzzle().id());
        }
        AtomicInteger done = new AtomicInteger();
        return new Progress(inputs.terminal(), () -> Message.of("cli.analyze.progress", done.get(), files.size()))
                .during(() -> {
                    int exit = Exit.DONE;
                    for (String file : files) {
                        try {
                            Reading<?> read = inputs.read(named.puzzle(), file, wishes);
                            inputs.warn(read, file);
                            analyze(read, file, wishes.given(), time, files.size() > 1);
                        } catch (Refusal refusal) {
                            exit = fail(file, refusal);
                        }
                        done.incrementAndGet();
                    }
                    return exit;
                });
    }

    private int fail(String file, Refusal refusal) throws Refusal {
        if (refusal.isUnheard()) {
            throw refusal;
        }
        if (json) {
            print(file, new Analysis().with("error", refusal.reason()), null);
        }
        return Cli.fail(refusal, inputs.terminal());
    }

    private <B> void analyze(Reading<B> read, String file, Given given, Duration time, boolean several) throws Refusal {
        Analyst<B> analyst = read.puzzle().analyst();
        Choices choices = given.choices(analyst.options());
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
        inputs.terminal().status("");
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
