package boardbench.cli;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.core.IoErrorMessages;
import boardbench.core.TaskMonitor;
import boardbench.core.VariationPath;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.document.ReadResult;
import boardbench.export.ExportFormat;
import boardbench.export.ExportOptions;
import boardbench.export.PreparedExport;
import boardbench.i18n.Message;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.PrintLayout;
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
final class RenderCommand implements Callable<Integer> {
    private final InputLoader inputs;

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
    private @Nullable ExportFormat type;

    @picocli.CommandLine.Option(
            names = "--board",
            paramLabel = "N",
            description = "Which board of an input that has several, from 1 (default: the first; all for a book).")
    private @Nullable Integer board;

    @Mixin
    private InputOptions reading = new InputOptions();

    @Mixin
    private TimeLimitOption limit = new TimeLimitOption();

    /** A missing font would otherwise be reported for every file. */
    private final Set<String> told = new HashSet<>();

    RenderCommand(InputLoader inputs) {
        this.inputs = inputs;
    }

    /** What a puzzle adds to the options of an export. */
    static List<Option> options(Puzzle<?> puzzle) {
        List<Option> book = puzzle.printLayout().map(PrintLayout::options).orElse(List.of());
        return Stream.of(puzzle.plainFormat().options(), puzzle.viewOptions(), book)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Integer call() throws CommandException {
        Operands named = Operands.of(operands.words, inputs.puzzles());
        List<String> files = named.expanded();
        Path target = InputLoader.path(output);
        boolean intoFolder = ExportFormat.of(target).isEmpty()
                && (type != null || output.endsWith("/") || Files.isDirectory(target))
                && !files.contains(Operands.STANDARD_INPUT);
        if (intoFolder || files.size() > 1 || !files.equals(named.files())) {
            return renderAll(named, files, target);
        }
        List<String> suffixes = Stream.of(ExportFormat.values())
                .map(kind -> "." + kind.suffix())
                .toList();
        ExportFormat kind =
                ExportFormat.of(target).orElseThrow(() -> new CommandException("cli.unknownSuffix", output, suffixes));
        if (type != null && type != kind) {
            throw new CommandException("cli.option.idle", "type", output);
        }
        TaskMonitor monitor = TaskMonitor.unlimited();
        ReadResult<?> read = inputs.read(operands.words, reading.settings());
        return ProgressLine.of(inputs.terminal(), Message.of("cli.render.writing", output), monitor)
                .during(() -> render(read, files.get(0), kind, target, monitor));
    }

    /** One bad file does not stop the rest. */
    private int renderAll(Operands named, List<String> files, Path target) throws CommandException {
        if (ExportFormat.of(target).isPresent() && !Files.isDirectory(target)) {
            throw new CommandException("cli.render.needsFolder", output);
        }
        ExportFormat kind = type == null ? ExportFormat.PDF : type;
        InputSettings settings = reading.settings();
        inputs.readers(named.puzzle(), settings);
        try {
            Files.createDirectories(target);
        } catch (IOException e) {
            throw new CommandException("document.save.failed", output, IoErrorMessages.of(e));
        }
        AtomicInteger done = new AtomicInteger();
        Set<String> taken = new HashSet<>();
        Supplier<Message> state = () -> Message.of("cli.render.progress", done.get(), files.size());
        return new ProgressLine(inputs.terminal(), state).during(() -> {
            int exit = ExitCode.DONE;
            for (String file : files) {
                try {
                    ReadResult<?> read = inputs.read(named.puzzle(), file, settings);
                    inputs.warn(read, file);
                    Path picture = target.resolve(
                            freeName(FileNames.stem(InputLoader.path(file)), taken) + "." + kind.suffix());
                    int result = render(read, file, kind, picture, TaskMonitor.unlimited());
                    exit = exit == ExitCode.DONE ? result : exit;
                } catch (CommandException error) {
                    exit = Cli.fail(error, inputs.terminal());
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

    private <B> int render(ReadResult<B> read, String file, ExportFormat kind, Path target, TaskMonitor monitor)
            throws CommandException {
        Puzzle<B> puzzle = read.puzzle();
        OptionValues optionValues = reading.given()
                .optionValues(ExportOptions.ALL)
                .overriddenBy(reading.given().optionValues(options(puzzle)));
        List<Option> effective = new ArrayList<>(ExportOptions.of(kind, puzzle, optionValues));
        effective.addAll(read.format().options());
        reading.given().requireAmong(effective, Message.of("cli.render.subject", kind, puzzle.id()));
        Duration time = limit.duration();
        try {
            Document<B> document = chosen(read.document());
            AtomicReference<Verdict.Kind> outcome = new AtomicReference<>();
            Supplier<Solution<?>> solving = () -> {
                Solution<?> solution =
                        puzzle.solver().explain(document.board(), document.format(), TaskMonitor.withTimeLimit(time));
                outcome.set(solution.verdict().kind());
                return solution;
            };
            PreparedExport prepared =
                    new PreparedExport(kind, document, solving, VariationPath.MAIN, optionValues, monitor);
            prepared.write(target, monitor);
            prepared.remarks().forEach(remark -> tell(remark, file));
            if (outcome.get() == Verdict.Kind.UNDECIDED) {
                tell(Verdict.undecided().detail(), file);
                return ExitCode.UNDECIDED;
            }
            return ExitCode.DONE;
        } catch (BadInputException e) {
            throw new CommandException(e.problem().withSource(InputLoader.name(file)));
        } catch (IOException e) {
            throw new CommandException("document.save.failed", target, IoErrorMessages.of(e));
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
            inputs.terminal().printError(InputProblem.of(remark).withSource(InputLoader.name(file)));
        }
    }
}
