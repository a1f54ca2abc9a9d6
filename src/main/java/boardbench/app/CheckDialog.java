package boardbench.app;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.board.Words;
import boardbench.board.text.Text;
import boardbench.document.Document;
import boardbench.document.FileNames;
import boardbench.draw.Palette;
import boardbench.judge.Ruling;
import boardbench.puzzle.AnswerSheet;
import boardbench.puzzle.Verdict;
import boardbench.ui.Controls;
import boardbench.ui.Inquiry;
import boardbench.ui.Jobs;
import boardbench.ui.PictureView;
import boardbench.ui.Session;
import boardbench.ui.VerdictCard;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Judges an output that is pasted or opened, and shows it on the board. The ruling follows every change. */
final class CheckDialog<B> {
    /** A longer file is judged without being put in the text field. */
    private static final int LONGEST_SHOWN = 200_000;

    /** Of a board with a longer side, only the part around the first fault is shown. */
    private static final int MOST_CELLS = 20;

    private final Document<B> document;
    private final Inquiry<Ruling> inquiry;
    private final TextArea text = Controls.styled(Controls.leftByTab(new TextArea()), "answer", "output");
    private final CheckBox strict = Controls.styled(new CheckBox(Words.of("app.judge.strict")), "strict");
    private final VerdictCard card = new VerdictCard();
    private final PictureView picture;
    private @Nullable Path longFile;

    CheckDialog(Session<B> session, Palette palette) {
        document = session.document();
        inquiry = new Inquiry<>(session.jobs(), Message.of("app.check"), Budget.USUAL);
        picture = new PictureView(430, 430, palette);
    }

    void show(Prompts prompts, Targets targets) {
        text.setPromptText(Words.of("app.check.prompt"));
        text.setAccessibleText(text.getPromptText());
        text.textProperty().subscribe((before, now) -> {
            longFile = null;
            judge();
        });
        strict.selectedProperty().subscribe(this::judge);
        Button open = Controls.button(
                Words.of("app.file.open"),
                () -> targets.picker().toOpen(targets.recent().folder()).ifPresent(this::open));
        VBox.setVgrow(text, Priority.ALWAYS);
        VBox side = Controls.styled(new VBox(text, Controls.styled(new HBox(open, strict), "row"), card), "column");
        side.setMinWidth(380);
        side.setPrefSize(380, 430);
        judge();
        Dialog<ButtonType> dialog =
                prompts.form(Words.of("app.check"), Controls.styled(new HBox(side, picture), "columns"));
        dialog.getDialogPane().getButtonTypes().add(Prompts.close());
        dialog.setOnShown(shown -> Platform.runLater(text::requestFocus));
        dialog.showAndWait();
        inquiry.drop();
    }

    private void open(Path file) {
        try {
            boolean shown = file.toFile().length() <= LONGEST_SHOWN;
            text.setText(
                    shown
                            ? Ruling.text(Text.bytes(file))
                                    .replace("\r\n", "\n")
                                    .replace('\r', '\n')
                            : Words.of("app.check.long", FileNames.of(file)));
            longFile = shown ? null : file;
            judge();
        } catch (BadInputException e) {
            refuse(e.problem());
        }
    }

    private void judge() {
        String typed = text.getText();
        Path file = longFile;
        boolean exact = strict.isSelected();
        if (typed.isEmpty()) {
            inquiry.drop();
            card.show(
                    Verdict.Kind.UNDECIDED,
                    Message.of("app.check.waiting"),
                    List.of(Message.of("app.judge.format", document.puzzle().title(document.format()))));
            picture.show(null);
            return;
        }
        Jobs.Work<Ruling> work = budget -> Ruling.on(
                file == null ? typed : Ruling.text(Text.bytes(file, Ruling.MOST_MEBIBYTES)),
                document.boards(),
                document.puzzle(),
                document.format(),
                exact,
                budget);
        Consumer<Ruling> show = ruling -> {
            card.show(ruling.kind(), ruling.headline(), ruling.remarks());
            AnswerSheet sheet = ruling.sheet();
            picture.show(sheet == null ? null : sheet.around(sheet.firstFault(), MOST_CELLS));
        };
        inquiry.ask(work, show, this::refuse);
    }

    private void refuse(Problem problem) {
        card.show(Verdict.Kind.IMPOSSIBLE, Message.of("app.check.unreadable"), List.of(problem.message()));
    }
}
