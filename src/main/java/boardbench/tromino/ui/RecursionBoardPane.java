package boardbench.tromino.ui;

import boardbench.core.Cell;
import boardbench.draw.ThemeColour;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.RecursiveCall;
import boardbench.tromino.view.CallTreeFigure;
import boardbench.tromino.view.RecursionAlgorithm;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import boardbench.ui.tab.FigureView;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;

/**
 * The board with the legend at its right and the tree of calls below it. Their room depends only on the size of the
 * board, so that choosing a tool does not move the board.
 */
final class RecursionBoardPane extends Region {
    private static final double LEGEND_WIDTH = 172;
    private static final double LEGEND_TOP = 30;
    private static final double MAX_TREE_SHARE = 0.25;

    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final Node board;
    private final FigureView tree;
    private final FigureView legend;

    RecursionBoardPane(TabContext<TrominoBoard, TrominoTrace> context, Node board) {
        this.context = context;
        this.board = board;
        session = context.session();
        tree = Controls.styled(new FigureView(context, ThemeColour.BACKDROP), "call-tree");
        legend = Controls.styled(new FigureView(context, ThemeColour.BACKDROP), "legend");
        getChildren().addAll(board, legend, tree);
        setMinSize(0, 0);
        tree.setOnMouseClicked(event -> callAt(event).ifPresent(this::goTo));
        tree.setOnMouseMoved(event -> highlight(callAt(event)));
        tree.setOnMouseExited(event -> highlight(Optional.empty()));
        context.observe(
                context.settings().theme(), theme -> setBackground(Background.fill(theme.color(ThemeColour.BACKDROP))));
        context.onStep(context.newThrottle(this::update));
    }

    private void update() {
        Player player = session.player();
        RecursionTrace shown = player.trace() instanceof RecursionTrace trace ? trace : null;
        tree.setVisible(shown != null);
        legend.setVisible(shown != null);
        if (shown != null) {
            tree.show(shown.tree(player.step()));
            legend.show(shown.legend());
        } else if (session.board().isClassic()) {
            // The hidden figures still reserve their room.
            RecursionTrace hidden = new RecursionAlgorithm()
                    .trace(
                            session.board(),
                            session.document().format(),
                            session.view().options());
            tree.show(new CallTreeFigure(hidden, 0));
            legend.show(hidden.legend());
        } else {
            tree.show(null);
            legend.show(null);
        }
    }

    @Override
    protected void layoutChildren() {
        double zoom = context.settings().presenting().get() ? FigureView.PRESENTATION_ZOOM : 1;
        double legendWidth = legend.figure() == null ? 0 : Math.ceil(LEGEND_WIDTH * zoom);
        double treeHeight = Math.min(tree.prefHeight(getWidth()), Math.floor(MAX_TREE_SHARE * getHeight()));
        double boardWidth = Math.max(0, getWidth() - legendWidth);
        double boardHeight = getHeight() - treeHeight;
        board.resizeRelocate(0, 0, boardWidth, boardHeight);
        legend.resizeRelocate(boardWidth, LEGEND_TOP, legendWidth, Math.max(0, boardHeight - LEGEND_TOP));
        tree.resizeRelocate(0, boardHeight, getWidth(), treeHeight);
    }

    private Optional<RecursiveCall> callAt(MouseEvent event) {
        double zoom = tree.zoom();
        return tree.figure() instanceof CallTreeFigure figure
                ? figure.callAt(tree.getWidth() / zoom, event.getX() / zoom, event.getY() / zoom)
                : Optional.empty();
    }

    private void goTo(RecursiveCall call) {
        if (tree.figure() instanceof CallTreeFigure figure) {
            session.player().seek(figure.trace().stepOf(call.number()));
            highlight(Optional.empty());
        }
    }

    /** Outlines the piece of the call under the pointer if an earlier step placed it, so that no piece is given away. */
    private void highlight(Optional<RecursiveCall> pointed) {
        tree.setCursor(pointed.isPresent() ? Cursor.HAND : null);
        List<Cell> cells = pointed.filter(call -> session.trace().stepOf(call.number()) < session.step())
                .map(call -> call.piece().cells())
                .orElse(List.of());
        if (!cells.equals(session.view().highlightedCellsProperty().get())) {
            session.view().highlightedCellsProperty().set(cells);
        }
    }
}
