package boardbench.ui.control;

/** An input field whose text takes effect only when it is committed. {@link FieldCommitter} sees that it is. */
public interface BufferedField {
    /** Applies what was typed since the last commit. */
    void commit();
}
