package boardbench.ui.tab;

import boardbench.document.Document;
import boardbench.draw.Palette;
import boardbench.i18n.Messages;
import boardbench.puzzle.BoardSummarizer;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.PictureView;
import boardbench.ui.control.Theme;
import boardbench.ui.session.Session;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One board in the list of boards: its thumbnail, its name and its description. The item is the board's index. */
final class BoardListCell<B> extends ListCell<Integer> {
    static final double HEIGHT = 148;

    private static final double THUMBNAIL_SIZE = 84;

    private final Session<B, ?> session;
    private final ViewSettings settings;
    private final PictureView thumbnail = new PictureView(THUMBNAIL_SIZE, THUMBNAIL_SIZE, Palette.LIGHT);
    private final Label name = CjkFont.follow(Controls.styled(new Label(), "board-name"));
    private final Label description = CjkFont.follow(Controls.styled(new Label(), "board-description"));
    private final VBox content = Controls.styled(new VBox(thumbnail, name, description), "board-entry");
    private @Nullable B paintedBoard;
    private @Nullable Theme paintedTheme;

    BoardListCell(Session<B, ?> session, ViewSettings settings) {
        this.session = session;
        this.settings = settings;
        // A preferred width of 0 makes the cell as wide as the list, so no horizontal scroll bar appears.
        setPrefWidth(0);
        content.prefWidthProperty().bind(widthProperty().subtract(8));
    }

    @Override
    protected void updateItem(@Nullable Integer index, boolean empty) {
        super.updateItem(index, empty);
        update();
    }

    /** Shows the board that is now at this cell's index. The thumbnail is painted only if that board has changed. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new board, and equals would compare every cell.
    void update() {
        Document<B> document = session.document();
        Integer index = getItem();
        if (index == null || index >= document.boards().size()) {
            setGraphic(null);
            return;
        }
        B board = document.boards().get(index);
        BoardSummarizer<B> summarizer = document.puzzle().summarizer();
        Theme theme = settings.theme().get();
        if (board != paintedBoard || theme != paintedTheme) {
            paintedBoard = board;
            paintedTheme = theme;
            thumbnail.showThumbnail(summarizer.thumbnail(board), theme.palette());
        }
        String given = document.name(index);
        name.setText(given.isEmpty() ? Messages.format("ui.boards.unnamed", index + 1) : given);
        description.setText(Messages.format(summarizer.description(board)));
        setAccessibleText(name.getText() + ", " + description.getText());
        setGraphic(content);
    }
}
