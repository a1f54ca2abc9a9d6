package boardbench.ui.tab;

import boardbench.i18n.Message;
import boardbench.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.controlsfx.control.action.Action;

/**
 * What an editor adds to the list of boards: a note in each row, and links in the header.
 *
 * @param title what the notes say, such as "Win Rate", for the menu that sorts the list
 * @param notes the note for the board at an index of the document. It is called on the UI thread after each change and
 *     each {@link Session#refresh}, for all boards while the list is searched or sorted, and so must be fast
 */
public record BoardListExtension(Message title, IntFunction<Optional<Note>> notes, List<Action> headerActions) {
    /** A text that follows a row's other facts, and the length from 0 to 1 of a bar below them, if there is one. */
    public record Note(Message text, OptionalDouble bar) {}
}
