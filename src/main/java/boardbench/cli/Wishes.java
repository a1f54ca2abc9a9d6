package boardbench.cli;

import boardbench.board.text.Line;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the user wants inputs read and answered. What is null is found out from the input. */
record Wishes(@Nullable String format, @Nullable Charset charset, Given given) {
    static final Wishes NONE = new Wishes(null, null, Given.NONE);

    /** The format that is wished for, or else {@code otherwise}, with the given options; empty if the puzzle has none. */
    <B> Optional<Format<B>> formatOf(Puzzle<B> puzzle, Format<B> otherwise) throws Refusal {
        Optional<Format<B>> named = format == null ? Optional.of(otherwise) : puzzle.format(format);
        if (named.isEmpty() || given.byName().isEmpty()) {
            return named;
        }
        return Optional.of(named.get().with(given.choices(named.get().options())));
    }

    Refusal unknownFormat(List<Puzzle<?>> puzzles) {
        List<String> known = puzzles.stream()
                .flatMap(puzzle -> puzzle.formats().stream().map(Format::id))
                .distinct()
                .toList();
        return new Refusal("cli.unknownFormat", Line.quote(String.valueOf(format)), known);
    }
}
