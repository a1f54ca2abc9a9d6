package boardbench.puzzle;

import boardbench.board.BadInputException;
import boardbench.board.Problem;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** The files in which a puzzle's own community keeps its boards, such as SGF for Go. They are known by their content. */
public interface Archive<B> {
    /** The suffix of the one kind that is written. */
    String suffix();

    boolean knows(Text text);

    /** Nothing if the text is none of these files. */
    Optional<Records<B>> read(Text text) throws BadInputException;

    void write(List<B> boards, Sink out) throws IOException;

    /**
     * What a file held.
     *
     * @param kind the usual suffix of such files
     * @param faithful whether writing the boards back would lose nothing that the file has
     */
    record Records<B>(List<B> boards, String kind, Charset charset, boolean faithful, List<Problem> warnings) {}
}
