package boardbench.ui.tab;

import boardbench.document.Document;
import boardbench.i18n.Messages;
import boardbench.ui.control.FormDialog;
import boardbench.ui.session.OpenDocument;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.controlsfx.control.action.Action;

/** The actions that change a document's list of boards. Each change is one edit, and can be undone. */
final class BoardListActions<B> {
    private final OpenDocument<B> openDocument;
    private final Node dialogOwner;

    final Action add;
    final Action duplicate;
    final Action rename;
    final Action delete;
    final Action moveUp;
    final Action moveDown;
    final Action previous;
    final Action next;

    BoardListActions(TabContext<B, ?> context, Node dialogOwner) {
        openDocument = context.session().openDocument();
        this.dialogOwner = dialogOwner;
        BooleanSupplier hasPrevious = () -> document().selected() > 0;
        BooleanSupplier hasNext =
                () -> document().selected() < document().boards().size() - 1;
        add = context.editAction(
                "ui.boards.add",
                "Shortcut+Shift+A",
                () -> insert(Document.blank(document().puzzle(), document().format())));
        duplicate = context.editAction(
                "ui.boards.duplicate",
                "Shortcut+Shift+D",
                () -> insert(document().only(document().selected())));
        rename = context.editAction("ui.boards.rename", "Shortcut+R", this::askForName);
        delete = context.editAction(
                "ui.boards.delete",
                "Shortcut+Shift+Delete",
                () -> edit(document().without(document().selected())));
        moveUp = context.editAction(
                "ui.boards.moveUp",
                "Shortcut+Shift+Up",
                () -> moveSelectedTo(document().selected() - 1),
                hasPrevious);
        moveDown = context.editAction(
                "ui.boards.moveDown",
                "Shortcut+Shift+Down",
                () -> moveSelectedTo(document().selected() + 1),
                hasNext);
        previous = context.action(
                "ui.boards.previous",
                "Shortcut+Up",
                () -> openDocument.select(document().selected() - 1),
                hasPrevious);
        next = context.action(
                "ui.boards.next",
                "Shortcut+Down",
                () -> openDocument.select(document().selected() + 1),
                hasNext);
    }

    List<Action> edits() {
        return List.of(add, duplicate, rename, delete, moveUp, moveDown);
    }

    void moveSelectedTo(int index) {
        edit(document().withSelectedMovedTo(index));
    }

    private Document<B> document() {
        return openDocument.content();
    }

    private void insert(Document<B> boards) {
        edit(document().withInserted(document().selected() + 1, boards));
    }

    private void edit(Document<B> changed) {
        openDocument.endGesture();
        openDocument.edit(changed);
    }

    private void askForName() {
        FormDialog form = new FormDialog(Messages.format("ui.boards.rename.title"));
        TextField name = form.add(
                "ui.boards.name", new TextField(document().name(document().selected())));
        name.setPrefColumnCount(24);
        if (form.showAndConfirm(dialogOwner)) {
            edit(document().withName(name.getText()));
        }
    }
}
