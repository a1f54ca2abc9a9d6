package boardbench.app.export;

import boardbench.document.Document;
import boardbench.i18n.Message;
import boardbench.ui.session.Session;
import java.util.List;

/** Which boards of a document an export holds. */
enum BoardScope {
    CURRENT,
    SELECTION,
    ALL;

    /** The scopes that differ for a tab. The first is what the user is looking at. */
    static List<BoardScope> offeredFor(Session<?, ?> session) {
        int selected = session.view().selectedBoards().size();
        if (session.document().boards().size() == 1) {
            return List.of(CURRENT);
        }
        return selected > 1 ? List.of(SELECTION, CURRENT, ALL) : List.of(CURRENT, ALL);
    }

    Message title(Session<?, ?> session) {
        return switch (this) {
            case CURRENT ->
                Message.of("boards.scope.current", session.puzzle().summarizer().noun());
            case SELECTION ->
                Message.of(
                        "boards.scope.selection",
                        session.view().selectedBoards().size());
            case ALL ->
                Message.of("boards.scope.all", session.document().boards().size());
        };
    }

    /** The chosen boards as a document.  A selection has the order of the list. */
    <B> Document<B> of(Session<B, ?> session) {
        Document<B> document = session.document();
        return switch (this) {
            case CURRENT -> document.only(document.selected());
            case SELECTION -> document.only(session.view().selectedBoards());
            case ALL -> document;
        };
    }
}
