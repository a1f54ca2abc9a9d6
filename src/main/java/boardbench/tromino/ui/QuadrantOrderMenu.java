package boardbench.tromino.ui;

import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.TilePane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;

/** Chooses the order of the quadrants from pictures. In each, a line starts at a dot and runs through the quadrants. */
final class QuadrantOrderMenu extends MenuButton {
    private static final int COLUMNS = 6;

    private final Session<TrominoBoard, TrominoTrace> session;
    private final TilePane choices = Controls.styled(new TilePane(), "orders");

    QuadrantOrderMenu(TabContext<TrominoBoard, TrominoTrace> context) {
        session = context.session();
        getStyleClass().add("order");
        choices.setPrefColumns(COLUMNS);
        Label help = new Label(Messages.format("tromino.ui.order.help"));
        CustomMenuItem item = new CustomMenuItem(Controls.section(help, choices), false);
        item.getStyleClass().add("order-item");
        getItems().add(item);
        setOnShowing(event -> choices.getChildren()
                .setAll(TrominoFormat.ORDER.choices().stream()
                        .sorted()
                        .map(this::createChoice)
                        .toList()));
        Controls.withTooltip(this, Messages.format(TrominoFormat.ORDER.key()));
        context.onChange(() -> {
            setGraphic(picture(format().order(), 10));
            setDisable(!session.board().isClassic());
        });
    }

    private TrominoFormat format() {
        return TrominoFormat.from(session.document().format());
    }

    private Node createChoice(String value) {
        OptionValues changed = OptionValues.of(TrominoFormat.ORDER, value);
        List<Quadrant> order = TrominoFormat.from(format().withOptions(changed)).order();
        ToggleButton button = Controls.styled(new ToggleButton("", picture(order, 17)), "order-" + value);
        button.setSelected(order.equals(format().order()));
        button.setOnAction(event -> {
            hide();
            session.openDocument().edit(session.document().withFormatOptions(changed), session.currentPosition());
        });
        return Controls.withTooltip(
                button,
                order.stream()
                        .map(quadrant -> Messages.format(quadrant.title()))
                        .collect(Collectors.joining(" → ")));
    }

    private static Node picture(List<Quadrant> order, double quadrantSize) {
        Group picture = new Group();
        Polyline route = Controls.styled(new Polyline(), "order-route");
        for (Quadrant quadrant : order) {
            double x = quadrant.columnOffset() * quadrantSize;
            double y = quadrant.rowOffset() * quadrantSize;
            picture.getChildren()
                    .add(Controls.styled(
                            new Rectangle(x + 0.5, y + 0.5, quadrantSize - 1, quadrantSize - 1), "order-quadrant"));
            route.getPoints().addAll(x + quadrantSize / 2, y + quadrantSize / 2);
        }
        Circle start = new Circle(route.getPoints().get(0), route.getPoints().get(1), 1 + quadrantSize / 5);
        picture.getChildren().addAll(route, Controls.styled(start, "order-start"));
        return picture;
    }
}
