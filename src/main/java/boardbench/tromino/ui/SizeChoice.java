package boardbench.tromino.ui;

import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.tromino.Floor;
import boardbench.ui.Controls;
import boardbench.ui.Form;
import boardbench.ui.Notices;
import boardbench.ui.NumberBox;
import boardbench.ui.Session;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;

/** Chooses a side of 2^k from a list, or any rectangle in a dialog. */
final class SizeChoice extends MenuButton {
    private final Session<Floor> session;
    private final Notices notices;

    SizeChoice(Session<Floor> session, Notices notices) {
        this.session = session;
        this.notices = notices;
        getStyleClass().add("side");
        for (int side = 1; side <= Floor.LONGEST_SIDE; side *= 2) {
            int chosen = side;
            getItems().add(Controls.item(Words.of("ui.size.value", side, side), () -> resize(chosen, chosen, true)));
        }
        getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Controls.item(Words.of("tromino.ui.rectangle"), this::askForRectangle));
        session.watch(() -> setText(Words.of(
                "ui.size.value", session.board().rows(), session.board().columns())));
    }

    private void askForRectangle() {
        Floor floor = session.board();
        Form form = new Form(Words.of("ui.size"));
        NumberBox rows = form.number("ui.size.rows", 1, Floor.LONGEST_OTHER_SIDE, floor.rows());
        NumberBox columns = form.number("ui.size.columns", 1, Floor.LONGEST_OTHER_SIDE, floor.columns());
        CheckBox holed = form.check("tromino.ui.holed", floor.hole() != null);
        if (form.ask(this)) {
            resize(rows.getValue(), columns.getValue(), holed.isSelected());
        }
    }

    private void resize(int rows, int columns, boolean holed) {
        boolean hadPieces = !session.board().laid().isEmpty();
        session.edit(session.board().resized(rows, columns, holed));
        if (hadPieces && session.board().laid().isEmpty()) {
            notices.news(Message.of("tromino.ui.lifted"));
        }
    }
}
