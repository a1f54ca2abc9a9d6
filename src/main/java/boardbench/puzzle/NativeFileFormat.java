package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.text.DecodedText;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** A puzzle's standard file formats, such as SGF for Go. Files are recognised by content, not by name. */
public interface NativeFileFormat<B> {
    /** The file suffix of the format that {@link #write} produces. */
    String suffix();

    boolean matches(DecodedText text);

    /** Parses a file, or returns empty if the text is not in one of these formats. */
    Optional<Contents<B>> read(DecodedText text) throws BadInputException;

    void write(List<B> boards, FieldWriter out) throws IOException;

    /**
     * The contents of a file.
     *
     * @param kind the standard suffix of the format that was read
     * @param lossless whether writing the boards back would preserve everything in the file
     */
    record Contents<B>(List<B> boards, String kind, Charset charset, boolean lossless, List<InputProblem> warnings) {}
}
