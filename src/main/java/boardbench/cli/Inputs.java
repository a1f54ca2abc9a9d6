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
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns files and standard input into boards. */
record Inputs(List<Puzzle<?>> puzzles, Terminal terminal) {
    /** Reads the one input that {@code [PUZZLE] [FILE]} names, and tells its warnings. */
    Reading<?> read(List<String> words, Wishes wishes) throws Refusal {
        Operands operands = Operands.of(words, puzzles);
        Reading<?> reading = read(operands.puzzle(), operands.onlyFile(), wishes);
        warn(reading, operands.onlyFile());
        return reading;
    }

    /** Reads a file as a puzzle, or for null, as the only one that it fits. */
    Reading<?> read(@Nullable Puzzle<?> puzzle, String file, Wishes wishes) throws Refusal {
        List<Reader<?>> readers = readers(puzzle, wishes);
        try {
            byte[] bytes = file.equals(Operands.STANDARD_INPUT) ? Text.bytes(terminal.in()) : Text.bytes(path(file));
            Text text = Text.decode(bytes, wishes.charset());
            Reading<?> reading = puzzle != null ? readers.get(0).read(text) : only(Reader.readAny(text, readers), file);
            return as(reading, wishes);
        } catch (BadInputException e) {
            throw new Refusal(e.problem().in(name(file)));
        }
    }

    /** The readers that the wishes allow; refuses wishes that none can meet. */
    List<Reader<?>> readers(@Nullable Puzzle<?> puzzle, Wishes wishes) throws Refusal {
        List<Puzzle<?>> candidates = puzzle == null ? puzzles : List.of(puzzle);
        List<Reader<?>> readers = new ArrayList<>();
        for (Puzzle<?> candidate : candidates) {
            addReader(candidate, wishes, readers);
        }
        if (readers.isEmpty()) {
            throw wishes.unknownFormat(candidates);
        }
        return readers;
    }

    void warn(Reading<?> reading, String file) {
        for (Problem warning : reading.warnings()) {
            terminal.tell(Message.of("cli.warning", warning.in(name(file))));
        }
    }

    /** What messages call a file. */
    static Object name(String file) {
        return file.equals(Operands.STANDARD_INPUT) ? Message.of("cli.standardInput") : file;
    }

    static Path path(String file) throws Refusal {
        try {
            return Path.of(file);
        } catch (InvalidPathException e) {
            throw new Refusal("cli.badPath", Line.quote(file));
        }
    }

    private static <B> void addReader(Puzzle<B> puzzle, Wishes wishes, List<Reader<?>> readers) throws Refusal {
        Optional<Format<B>> format = wishes.formatOf(puzzle, puzzle.plain());
        if (format.isPresent()) {
            readers.add(new Reader<>(puzzle, format.get()));
        }
    }

    /** A format or an option that is asked for overrides the one that a {@code .board} file keeps. */
    private static <B> Reading<B> as(Reading<B> reading, Wishes wishes) throws Refusal {
        return reading.in(wishes.formatOf(reading.puzzle(), reading.format()).orElseThrow());
    }

    private static Reading<?> only(List<Reading<?>> readings, String file) throws Refusal {
        if (readings.size() > 1) {
            throw new Refusal(
                    "cli.whichPuzzle",
                    name(file),
                    readings.stream().map(reading -> reading.puzzle().id()).toList());
        }
        return readings.get(0);
    }
}
