package boardbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import com.sun.javafx.stage.WindowHelper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work coming in and going out, and never being lost. */
class FileHandlingTest extends WindowDriver {
    private void editLatin() {
        showTab("latin");
        clickCell(1, 1);
        expectAnswer("ABC/CAB/BCA");
    }

    private void refocus() {
        // Headless windows never lose the focus by themselves.
        interact(() -> WindowHelper.setFocused(stage, false));
        interact(() -> WindowHelper.setFocused(stage, true));
    }

    @Test
    void aJudgesInputGoesToItsTab() throws IOException {
        open(file("in.txt", "Sample input/4/0 1"));
        expectAnswer("2 0 5 5/2 2 1 5/3 1 1 4/3 3 4 4");
        expectNotice("in.txt, line 1: skipped “Sample input”");
    }

    @Test
    void badInputLeavesTheBoardAsItWas() throws IOException {
        Object before = onUi(() -> session().board());
        open(file("bad.txt", "2 2/1 2/1 x"));
        expectNotice("bad.txt, line 3, column 3");
        expect(() -> session().board(), before);
    }

    @Test
    void aTextThatFitsSeveralPuzzlesStaysOnTheCurrentTabOrIsAskedAbout() {
        paste("4 0 1");
        expectAnswer("4 0 1");
        showTab("go");
        paste("4 0 1");
        answer("Tromino");
        expectAnswer("2 0 5 5/2 2 1 5/3 1 1 4/3 3 4 4");
    }

    @Test
    void aCopiedBoardSuitsAJudgeAndASpreadsheet() {
        showTab("latin");
        shortcut(KeyCode.C);
        expect(() -> Clipboard.getSystemClipboard().getString(), "ABC\nC?B\nBCA\n");
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getHtml())).contains("<td>C</td><td>?</td>");
        Path csv = folder.resolve("square.csv");
        picks.add(csv);
        menu("File", "Export", "CSV…");
        expectNotice("Wrote square.csv");
        assertThat(csv).hasContent("A,B,C\nC,?,B\nB,C,A\n");
    }

    @Test
    void unsavedWorkIsNeverDroppedWithoutAsking() {
        editLatin();
        shortcut(KeyCode.N);
        answer("Cancel");
        shortcut(KeyCode.Q);
        answer("Cancel");
        expectAnswer("ABC/CAB/BCA");
        picks.add(folder.resolve("kept"));
        shortcut(KeyCode.Q);
        answer("Save");
        expect(() -> stage.isShowing(), false);
        assertThat(folder.resolve("kept.board")).content().contains("C A B");
    }

    @Test
    void savingNeverOverwritesAnImportedFile() throws IOException {
        Path input = file("in.txt", "2/ABC/C?B/BCA/BCA/CA?/ABC");
        open(input);
        expectAnswer("A");
        clickCell(1, 1);
        picks.add(input);
        shortcut(KeyCode.S);
        expect(() -> session().openDocument().isUnsaved(), false);
        assertThat(input).hasContent(Cases.lines("2/ABC/C?B/BCA/BCA/CA?/ABC"));
        assertThat(folder.resolve("in.txt.board")).content().contains("boards 2");
    }

    @Test
    void aFailedSaveSaysSoAndLeavesTheTabUnsaved() {
        editLatin();
        picks.add(folder.resolve("no such folder/a.board"));
        shortcut(KeyCode.S);
        expectNotice("Could not write a.board");
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isTrue();
    }

    @Test
    void aChangeOnDiskIsNoticedBeforeSaving() throws IOException {
        editLatin();
        Path file = folder.resolve("a.board");
        saveAs(file);
        Files.writeString(file, "theirs");
        rightClickOn(at(0, 0));
        shortcut(KeyCode.S);
        waitFor(() -> lookup(".dialog-pane").tryQuery().isPresent());
        assertThat(file).hasContent("theirs");
        answer("Overwrite");
        waitFor(() -> Files.readString(file).contains("? B C"));
    }

    @Test
    void aChangeOnDiskIsNoticedOnFocus() throws IOException {
        Path file = file("in.txt", "1 1 1 2");
        open(file);
        expectAnswer("0 0 0 2");
        file("in.txt", "1 2 2 2");
        refocus();
        answer("Load New Version");
        expectAnswer("1 0 0 0");
        expect(() -> session().openDocument().isUnsaved(), false);
    }

    @Test
    void anEditIsCopiedAndTheCopyIsOfferedAfterACrash() throws IOException {
        editLatin();
        Path recovery = data().resolve("recovery");
        waitFor(() -> !copies(recovery).isEmpty());
        // A crash leaves the folder as it is now, with nobody holding its lock.
        Path crashed = Files.createDirectory(recovery.resolve("run-crashed"));
        Files.copy(copies(recovery).get(0), crashed.resolve("latin.board"));
        Files.writeString(crashed.resolve("lock"), "\n");
        restart();
        answer("Restore");
        expectAnswer("ABC/CAB/BCA");
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isTrue();
        saveAs(folder.resolve("safe.board"));
        waitFor(() -> copies(recovery).isEmpty());
    }

    private static List<Path> copies(Path recovery) {
        File[] runs = recovery.toFile().listFiles();
        return Stream.of(runs == null ? new File[0] : runs)
                .map(run -> run.toPath().resolve("latin.board"))
                .filter(Files::exists)
                .toList();
    }

    @Test
    void theThemeTabSizeAndRecentFilesAreRemembered() throws IOException {
        open(file("my_square.txt", "BCA/CA?/ABC"));
        expectAnswer("B");
        shortcut(KeyCode.D);
        interact(() -> stage.setWidth(1111));
        restart();
        expectAnswer("A");
        assertThat(onUi(Application::getUserAgentStylesheet)).contains("dark");
        assertThat(onUi(stage::getWidth)).isEqualTo(1111);
        assertThat(new Settings(data().resolve("settings.properties")).recentFiles())
                .containsExactly(folder.resolve("my_square.txt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"width=\\u12", "width=-3\nheight=1e99\ntab=chess\nrecent.0=\\u0000\ndark=?"})
    void damagedSettingsNeverStopTheStart(String settings) throws IOException {
        interact(window::close);
        Files.writeString(data().resolve("settings.properties"), settings);
        start();
        expectText(".headline", "10 tiles are cleared");
    }

    @Test
    void aFaultIsShownAndTheWorkStays() {
        editLatin();
        Logger log = Logger.getLogger("boardbench");
        log.setLevel(Level.OFF);
        window.reportUnexpectedError(new IllegalStateException("staged"));
        log.setLevel(null);
        expectNotice("staged");
        expectAnswer("ABC/CAB/BCA");
    }
}
