package boardbench.cli;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.board.text.Line;
import boardbench.board.text.Text;
import boardbench.document.Reader;
import boardbench.document.Reading;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the operands {@code [PUZZLE] [FILE]} into boards. */
record Inputs(List<Puzzle<?>> puzzles, Terminal terminal) {
    private static final String STANDARD_INPUT = "-";

    /** Reads the input that the operands name, and tells its warnings. */
    Reading<?> read(List<String> operands, @Nullable String format) throws Refusal {
        Puzzle<?> puzzle = operands.isEmpty() ? null : named(operands.get(0));
        List<String> files = operands.subList(puzzle == null ? 0 : 1, operands.size());
        if (puzzle == null && !files.isEmpty() && (files.size() > 1 || !looksLikeFile(files.get(0)))) {
            throw new Refusal("cli.unknownPuzzle", Line.quote(files.get(0)), ids());
        }
        if (files.size() > 1) {
            throw new Refusal("cli.oneFile", Line.quote(files.get(1)));
        }
        String file = files.isEmpty() ? STANDARD_INPUT : files.get(0);
        Object name = file.equals(STANDARD_INPUT) ? Message.of("cli.standardInput") : file;
        List<Reader<?>> readers = readers(puzzle == null ? puzzles : List.of(puzzle), format);
        try {
            Text text = file.equals(STANDARD_INPUT) ? Text.decode(Text.bytes(terminal.in())) : Text.read(path(file));
            Reading<?> reading = puzzle != null ? readers.get(0).read(text) : only(Reader.readAny(text, readers), name);
            for (Problem warning : reading.warnings()) {
                terminal.tell(Message.of("cli.warning", warning.in(name)));
            }
            return format == null ? reading : in(reading, format);
        } catch (BadInputException e) {
            throw new Refusal(e.problem().in(name));
        }
    }

    static Path path(String file) throws Refusal {
        try {
            return Path.of(file);
        } catch (InvalidPathException e) {
            throw new Refusal("cli.badPath", Line.quote(file));
        }
    }

    private static List<Reader<?>> readers(List<Puzzle<?>> candidates, @Nullable String format) throws Refusal {
        List<Reader<?>> readers = new ArrayList<>();
        Set<String> known = new LinkedHashSet<>();
        for (Puzzle<?> puzzle : candidates) {
            addReader(puzzle, format == null ? puzzle.plain().id() : format, readers, known);
        }
        if (readers.isEmpty()) {
            throw new Refusal("cli.unknownFormat", Line.quote(String.valueOf(format)), List.copyOf(known));
        }
        return readers;
    }

    private static <B> void addReader(Puzzle<B> puzzle, String wanted, List<Reader<?>> readers, Set<String> known) {
        for (Format<B> format : puzzle.formats()) {
            known.add(format.id());
            if (format.id().equals(wanted)) {
                readers.add(new Reader<>(puzzle, format));
            }
        }
    }

    /** A format that is asked for overrides the one that a {@code .board} file keeps. */
    private static <B> Reading<B> in(Reading<B> read, String id) {
        Format<B> format = read.puzzle().format(id).orElseThrow();
        return new Reading<>(read.puzzle(), format, read.boards(), read.selected(), read.own(), read.warnings());
    }

    private static Reading<?> only(List<Reading<?>> readings, Object name) throws Refusal {
        if (readings.size() > 1) {
            throw new Refusal(
                    "cli.whichPuzzle",
                    name,
                    readings.stream().map(reading -> reading.puzzle().id()).toList());
        }
        return readings.get(0);
    }

    private @Nullable Puzzle<?> named(String word) {
        for (Puzzle<?> puzzle : puzzles) {
            if (puzzle.id().equalsIgnoreCase(word)) {
                return puzzle;
            }
        }
        return null;
    }

    private static boolean looksLikeFile(String word) throws Refusal {
        return word.equals(STANDARD_INPUT) || word.contains(".") || word.contains("/") || Files.exists(path(word));
    }

    private List<String> ids() {
        return puzzles.stream().map(Puzzle::id).toList();
    }
}
