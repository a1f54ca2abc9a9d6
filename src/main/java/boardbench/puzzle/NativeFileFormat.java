package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.text.DecodedText;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A puzzle's standard file formats. Files are recognised by content, not by name. */
public interface NativeFileFormat<B> {
    /** The file suffix of the format that {@link #write} produces. */
    String suffix();

    /** Whether a file of this name in a zip archive is read. The other files of an archive are ignored. */
    default boolean readsArchived(String name) {
        return false;
    }

    boolean matches(DecodedText text);

    /** Parses a file, or returns empty if the text is not in one of these formats. */
    Optional<Contents<B>> read(DecodedText text) throws BadInputException;

    /** Writes boards, each with the name that the document holds for it, which may be empty. */
    void write(List<B> boards, List<String> names, FieldWriter out) throws IOException;

    /** Whether Save As proposes this format for a new document, and not {@code .board}. */
    boolean isPreferred();

    /**
     * The contents of a file.
     *
     * @param kind the standard suffix of the format that was read
     * @param lossless whether writing the boards back would preserve everything in the file
     */
    record Contents<B>(
            List<B> boards,
            List<String> names,
            String kind,
            Charset charset,
            boolean lossless,
            List<InputProblem> warnings) {
        /** The contents of a file whose boards hold their own names, or have none. */
        public Contents(List<B> boards, String kind, Charset charset, boolean lossless, List<InputProblem> warnings) {
            this(boards, Collections.nCopies(boards.size(), ""), kind, charset, lossless, warnings);
        }
    }
}
