package boardbench.cli;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.IoCause;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.document.Reading;
import boardbench.export.Exhibit;
import boardbench.export.ExportOptions;
import boardbench.export.PictureKind;
import boardbench.puzzle.Book;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "render",
        description = "Draw a board, a step or a whole run as a picture.",
        footer = {
            "%nExamples:",
            "  echo 8 5 2 | boardbench render tromino -o recursion.gif",
            "  boardbench render games/ -o books/ --type pdf --moves-per-figure 50"
        })
final class Render implements Callable<Integer> {
    private final Inputs inputs;

    @Mixin
    private FileOperands.Many operands = new FileOperands.Many();

    @picocli.CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write: .svg, .png, .pdf or .gif. For several inputs, the folder to write to.")
    private String output = "";

    @picocli.CommandLine.Option(
            names = "--type",
            paramLabel = "KIND",
            description = "What to write to a folder: svg, png, pdf or gif (default: pdf).")
    private @Nullable PictureKind type;

    @picocli.CommandLine.Option(
            names = "--board",
            paramLabel = "N",
            description = "Which board of an input that has several, from 1 (default: the first; all for a book).")
    private @Nullable Integer board;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private TimeLimit limit = new TimeLimit();

    /** A missing font would otherwise be reported for every file. */
    private final Set<String> told = new HashSet<>();

    Render(Inputs inputs) {
        this.inputs = inputs;
    }

    /** What a puzzle adds to the options of an export. */
    static List<Option> options(Puzzle<?> puzzle) {
        List<Option> book = puzzle.book().map(Book::options).orElse(List.of());
        return Stream.of(puzzle.plain().options(), puzzle.viewOptions(), book)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Integer call() throws Refusal {
        Operands named = Operands.of(operands.words, inputs.puzzles());
        List<String> files = named.expanded();
        Path target = Inputs.path(output);
        boolean intoFolder = PictureKind.of(target).isEmpty()
                && (type != null || output.endsWith("/") || Files.isDirectory(target))
                && !files.contains(Operands.STANDARD_INPUT);
        if (intoFolder || files.size() > 1 || !files.equals(named.files())) {
            return renderAll(named, files, target);
        }
        List<String> suffixes =
                Stream.of(PictureKind.values()).map(kind -> "." + kind.suffix()).toList();
        PictureKind kind = PictureKind.of(target).orElseThrow(() -> new Refusal("cli.unknownSuffix", output, suffixes));
        if (type != null && type != kind) {
            throw new Refusal("cli.option.idle", "type", output);
        }
        Budget budget = Budget.unlimited();
        Reading<?> read = inputs.read(operands.words, reading.wishes());
        return Progress.of(inputs.terminal(), Message.of("cli.render.writing", output), budget)
                .during(() -> render(read, files.get(0), kind, target, budget));
    }

    /** One bad file does not stop the rest. */
    private int renderAll(Operands named, List<String> files, Path target) throws Refusal {
        if (PictureKind.of(target).isPresent() && !Files.isDirectory(target)) {
            throw new Refusal("cli.render.needsFolder", output);
        }
        PictureKind kind = type == null ? PictureKind.PDF : type;
        Wishes wishes = reading.wishes();
        inputs.readers(named.puzzle(), wishes);
        try {
            Files.createDirectories(target);
        } catch (IOException e) {
            throw new Refusal("document.save.failed", output, IoCause.of(e));
        }
        AtomicInteger done = new AtomicInteger();
        Set<String> taken = new HashSet<>();
        Supplier<Message> state = () -> Message.of("cli.render.progress", done.get(), files.size());
        return new Progress(inputs.terminal(), state).during(() -> {
            int exit = Exit.DONE;
            for (String file : files) {
                try {
                    Reading<?> read = inputs.read(named.puzzle(), file, wishes);
                    inputs.warn(read, file);
                    Path picture =
                            target.resolve(freeName(FileNames.stem(Inputs.path(file)), taken) + "." + kind.suffix());
                    int result = render(read, file, kind, picture, Budget.unlimited());
                    exit = exit == Exit.DONE ? result : exit;
                } catch (Refusal refusal) {
                    exit = Cli.fail(refusal, inputs.terminal());
                }
                done.incrementAndGet();
            }
            return exit;
        });
    }

    /** Inputs from several folders, or with several suffixes, can have one name. */
    private static String freeName(String stem, Set<String> taken) {
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy;
        }
        return name;
    }

    private <B> int render(Reading<B> read, String file, PictureKind kind, Path target, Budget budget) throws Refusal {
        Puzzle<B> puzzle = read.puzzle();
        Choices choices =
                reading.given().choices(ExportOptions.ALL).and(reading.given().choices(options(puzzle)));
        List<Option> effective = new ArrayList<>(ExportOptions.of(kind, puzzle, choices));
        effective.addAll(read.format().options());
        reading.given().requireAmong(effective, Message.of("cli.render.subject", kind, puzzle.id()));
        Duration time = limit.duration();
        try {
            Document<B> document = chosen(read.document());
            AtomicReference<Verdict.Kind> outcome = new AtomicReference<>();
            Supplier<Solution> solving = () -> {
                Solution solution = document.format().explain(document.board(), Budget.of(time));
                outcome.set(solution.verdict().kind());
                return solution;
            };
            Exhibit exhibit = new Exhibit(kind, document, solving, choices, budget);
            exhibit.write(target, budget);
            exhibit.remarks().forEach(remark -> tell(remark, file));
            if (outcome.get() == Verdict.Kind.UNDECIDED) {
                tell(Verdict.undecided().detail(), file);
                return Exit.UNDECIDED;
            }
            return Exit.DONE;
        } catch (BadInputException e) {
            throw new Refusal(e.problem().in(Inputs.name(file)));
        } catch (IOException e) {
            throw new Refusal("document.save.failed", target, IoCause.of(e));
        }
    }

    private <B> Document<B> chosen(Document<B> document) throws BadInputException {
        if (board == null) {
            return document;
        }
        if (board < 1 || board > document.boards().size()) {
            throw new BadInputException(
                    Message.of("cli.render.noBoard", board, document.boards().size()));
        }
        return new Document<>(
                document.puzzle(), document.format(), List.of(document.boards().get(board - 1)), 0);
    }

    private void tell(Message remark, String file) {
        if (!remark.key().equals("export.noFont") || told.add(remark.key())) {
            inputs.terminal().tell(Problem.of(remark).in(Inputs.name(file)));
        }
    }
}
