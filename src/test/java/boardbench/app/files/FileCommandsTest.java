package boardbench.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.latin.LatinPuzzle;
import boardbench.ui.control.NotificationCard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opening, saving, pasting and closing, without a window. */
class FileCommandsTest {
    private static final String SQUARE = "BCA/CA?/ABC";

    @TempDir
    Path folder;

    private FakeWorkspaces windows;
    private Workspace window;

    @BeforeEach
    void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        windows = new FakeWorkspaces(folder);
        window = onUi(windows::openNew);
    }

    @AfterEach
    void everyQuestionWasExpected() {
        assertThat(windows.questions).doesNotContain("unexpected");
        assertThat(windows.answers).isEmpty();
        // Waits for a write of the settings, which must not race with the deletion of the folder.
        windows.recentFiles().settings().store();
    }

    private static <T> T onUi(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    /** Runs a command, gives the answers to its questions, and waits for its jobs. */
    private void run(Runnable command, String... answers) throws TimeoutException {
        windows.answers.addAll(List.of(answers));
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(command));
        WaitForAsyncUtils.waitFor(
                20,
                TimeUnit.SECONDS,
                () -> onUi(() -> windows.all().stream()
                        .allMatch(each -> each.jobs().running().isEmpty())));
    }

    private Path file(String name, String rows) throws IOException {
        return Files.writeString(folder.resolve(name), Cases.lines(rows));
    }

    private void open(Path file, String... answers) throws TimeoutException {
        run(() -> new OpenController(windows, window).openFiles(List.of(file), () -> {}), answers);
    }

    private void paste(String rows, String... answers) throws TimeoutException {
        run(() -> new PasteController(windows, window).paste(Cases.lines(rows)), answers);
    }

    private void save(String... answers) throws TimeoutException {
        run(() -> new SaveController(windows, window).save(window.currentTab(), () -> {}), answers);
    }

    private void show(String puzzle) throws TimeoutException {
        run(() -> window.select(window.findTab(puzzle).orElseThrow()));
    }

    private boolean closes(String... answers) throws TimeoutException {
        AtomicBoolean closed = new AtomicBoolean();
        run(() -> new CloseConfirmation(windows, windows.all()).confirm(() -> closed.set(true)), answers);
        return closed.get();
    }

    private String stored() {
        return Cases.boardFile(window.currentTab().session().document());
    }

    private boolean isUnsaved() {
        return window.currentTab().session().openDocument().isUnsaved();
    }

    private String notice() {
        NotificationCard card = window.currentTab().notifications();
        return onUi(() -> card.isVisible() ? ((Labeled) card.lookup(".notification-text")).getText() : "");
    }

    private void editLatin() throws TimeoutException {
        show("latin");
        paste(SQUARE);
    }

    @Test
    void aJudgesInputGoesToItsTab() throws Exception {
        open(file("in.txt", "Sample input/4/0 1"));
        assertThat(stored()).contains("puzzle tromino", "size 4 4", "hole 0 1");
        assertThat(notice()).contains("in.txt, line 1: skipped “Sample input”");
    }

    @Test
    void badInputLeavesTheBoardAsItWas() throws Exception {
        String before = stored();
        open(file("bad.txt", "2 2/1 2/1 x"));
        assertThat(notice()).contains("bad.txt, line 3, column 3");
        assertThat(stored()).isEqualTo(before);
    }

    @Test
    void aTextThatFitsSeveralPuzzlesStaysOnTheCurrentTabOrIsAskedAbout() throws Exception {
        paste("4 0 1");
        assertThat(stored()).contains("puzzle match3", "4 0 1");
        show("go");
        paste("4 0 1", "Add to Tromino");
        assertThat(stored()).contains("puzzle tromino", "hole 0 1");
    }

    @Test
    void textForAnotherTabAsksFirstAndThenAddsABoard() throws Exception {
        paste("5 5 6");
        show("latin");
        paste("[[1,2,3,7],[2,2,1,7]]", "Cancel");
        assertThat(stored()).contains("puzzle latin");
        paste("[[1,2,3,7],[2,2,1,7]]", "Add to Match 3");
        assertThat(stored()).containsSubsequence("boards 2", "5 5 6", "1 2 3 7");
    }

    @Test
    void unsavedWorkIsNeverDroppedWithoutAsking() throws Exception {
        editLatin();
        run(() -> new OpenController(windows, window).newDocument(window.currentTab()), "Cancel");
        assertThat(closes("Cancel")).isFalse();
        assertThat(closes("Save")).as("the file dialog was cancelled").isFalse();
        windows.fileDialogs.answers.add(folder.resolve("kept"));
        assertThat(closes("Save")).isTrue();
        assertThat(folder.resolve("kept.board")).content().contains("C A ?");
    }

    @Test
    void openingOverUnsavedWorkOffersANewWindow() throws Exception {
        editLatin();
        String edited = stored();
        open(file("other.txt", "AB/B?"), "Use a New Window");
        assertThat(stored()).isEqualTo(edited);
        assertThat(windows.holding(folder.resolve("other.txt"), new LatinPuzzle()))
                .contains(windows.all().get(1));
    }

    @Test
    void savingNeverOverwritesAnImportedFile() throws Exception {
        Path input = file("in.txt", "2/ABC/C?B/BCA/" + SQUARE);
        open(input);
        paste("AB/B?");
        windows.fileDialogs.answers.add(input);
        save();
        assertThat(isUnsaved()).isFalse();
        assertThat(input).hasContent(Cases.lines("2/ABC/C?B/BCA/" + SQUARE));
        assertThat(folder.resolve("in.txt.board")).content().contains("boards 3");
    }

    @Test
    void aGamePastedIntoACollectionIsSavedBesideTheOthers() throws Exception {
        Path file = file("games.sgf", "(;PB[First];B[aa])/(;PB[Second];B[bb])");
        open(file);
        paste("(;PB[Third];B[dd])");
        save();
        assertThat(file).content().containsSubsequence("PB[First]", "PB[Second]", "PB[Third]");
    }

    @Test
    void aFailedSaveIsNotCalledSavedAndItsErrorGoesWithTheNextSave() throws Exception {
        editLatin();
        windows.fileDialogs.answers.add(folder.resolve("no such folder/bad.board"));
        save();
        assertThat(notice()).contains("Could not write bad.board");
        assertThat(isUnsaved()).isTrue();
        assertThat(window.currentTab().statusMessageProperty().get()).isEmpty();
        windows.fileDialogs.answers.add(folder.resolve("good.board"));
        save();
        assertThat(notice()).isEmpty();
        assertThat(window.currentTab().statusMessageProperty().get()).isEqualTo("Saved good.board");
    }

    @Test
    void aChangeOnDiskIsNoticedBeforeSaving() throws Exception {
        Path file = file("game.sgf", "(;B[aa])");
        open(file);
        Files.writeString(file, "theirs");
        paste("(;B[bb])");
        save("Cancel");
        assertThat(file).hasContent("theirs");
        save("Overwrite");
        assertThat(file).content().contains("B[aa]", "B[bb]");
    }

    @Test
    void aFileThatChangedOnDiskIsAskedAboutOnce() throws Exception {
        open(file("in.txt", "1 1 1 2"));
        ExternalChangeChecker checker = new ExternalChangeChecker(windows, window);
        file("in.txt", "1 2 2 2");
        run(checker::check, "Load New Version");
        assertThat(stored()).contains("1 2 2 2");
        assertThat(isUnsaved()).isFalse();
        run(checker::check);
    }
}
