package boardbench.puzzle;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.text.DecodedText;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** The files in which a puzzle's own community keeps its boards, such as SGF for Go. They are known by their content. */
public interface NativeFileFormat<B> {
    /** The suffix of the one kind that is written. */
    String suffix();

    boolean matches(DecodedText text);

    /** Nothing if the text is none of these files. */
    Optional<Contents<B>> read(DecodedText text) throws BadInputException;

    void write(List<B> boards, FieldWriter out) throws IOException;

    /**
     * What a file held.
     *
     * @param kind the usual suffix of such files
     * @param lossless whether writing the boards back would lose nothing that the file has
     */
    record Contents<B>(List<B> boards, String kind, Charset charset, boolean lossless, List<InputProblem> warnings) {}
}
