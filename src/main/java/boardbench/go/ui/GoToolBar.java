package boardbench.go.ui;

import boardbench.go.model.StoneColour;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.SegmentedChoice;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import org.controlsfx.control.action.Action;

/** The Go tab's editing tools. The titles never change, so that choosing a tool cannot move the board. */
final class GoToolBar extends HBox {
    private final ObjectProperty<GoTool> tool;

    GoToolBar(ObjectProperty<GoTool> tool, GoActions actions, Action pass) {
        this.tool = tool;
        getStyleClass().add("toggles");
        MenuButton setup = menu("setup", EnumSet.of(GoTool.BLACK, GoTool.WHITE));
        addSection(setup, List.of(actions.playNext(StoneColour.BLACK), actions.playNext(StoneColour.WHITE)));
        MenuButton correct = menu("correct", EnumSet.of(GoTool.INSERT, GoTool.MOVE));
        addSection(correct, List.of(actions.takeBack, actions.deleteMove, actions.swapFromHere));
        addSection(correct, actions.transforms());
        getChildren()
                .addAll(
                        SegmentedChoice.of("go.ui.tool.", List.of(GoTool.PLAY), tool),
                        setup,
                        menu("mark", EnumSet.range(GoTool.TRIANGLE, GoTool.LINE)),
                        correct,
                        SegmentedChoice.of("go.ui.tool.", List.of(GoTool.SCORE), tool),
                        Actions.button(pass));
    }

    private MenuButton menu(String name, Set<GoTool> tools) {
        MenuButton menu = Controls.styled(new MenuButton(Messages.format("go.ui.menu." + name)), "menu-" + name);
        ToggleGroup group = new ToggleGroup();
        for (GoTool each : tools) {
            RadioMenuItem item = new RadioMenuItem(each.title());
            item.setToggleGroup(group);
            item.setOnAction(event -> tool.set(each));
            tool.subscribe(chosen -> item.setSelected(chosen == each));
            menu.getItems().add(item);
        }
        tool.subscribe(
                chosen -> menu.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), tools.contains(chosen)));
        return menu;
    }

    private static void addSection(MenuButton menu, List<Action> actions) {
        menu.getItems().add(new SeparatorMenuItem());
        actions.forEach(action -> menu.getItems().add(Actions.toolItem(action)));
    }
}
