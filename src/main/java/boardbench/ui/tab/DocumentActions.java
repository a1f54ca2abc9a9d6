package boardbench.ui.tab;

import boardbench.ui.control.Actions;
import boardbench.ui.session.Session;
import java.util.List;
import org.controlsfx.control.action.Action;

/** The commands for a tab's document, which are both in the menus and at the right of the tool bar. */
public record DocumentActions(Action undo, Action redo, Action open, Action save, List<Action> exports) {
    static DocumentActions of(TabContext<?, ?> context, PuzzleTab<?> tab, WindowCommands commands) {
        Session<?, ?> session = context.session();
        return new DocumentActions(
                context.action("ui.undo", "Shortcut+Z", session::undo, session::canUndo),
                context.action(
                        "ui.redo", "Shortcut+Shift+Z", session.openDocument()::redo, session.openDocument()::canRedo),
                Actions.of("ui.open", "Shortcut+O", commands::open),
                Actions.of("ui.save", "Shortcut+S", () -> commands.save(tab)),
                commands.exportActions(tab, context));
    }
}
