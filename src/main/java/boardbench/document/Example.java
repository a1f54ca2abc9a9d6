package boardbench.document;

import boardbench.core.Assets;
import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.puzzle.Puzzle;
import boardbench.text.TextDecoder;
import java.util.List;

/** An example input that is bundled with the program. A name without a suffix is that of a text file. */
public record Example<B>(Puzzle<B> puzzle, String name) {
    public static <B> List<Example<B>> of(Puzzle<B> puzzle) {
        return puzzle.examples().stream()
                .map(name -> new Example<>(puzzle, name))
                .toList();
    }

    public Message title() {
        return Message.of(puzzle.id() + ".example." + name);
    }

    public byte[] bytes() {
        return Assets.bytes("examples/" + puzzle.id() + "/" + name + (name.contains(".") ? "" : ".txt"));
    }

    public Document<B> document() {
        try {
            return DocumentReader.plain(puzzle)
                    .read(TextDecoder.decode(bytes()))
                    .document();
        } catch (BadInputException e) {
            throw new IllegalStateException("the example " + name + " is damaged", e);
        }
    }
}
