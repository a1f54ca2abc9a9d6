package boardbench.app;

import boardbench.draw.Palette;
import boardbench.puzzle.Format;
import boardbench.ui.Look;
import boardbench.ui.Services;
import boardbench.ui.Workbench;
import java.util.HashMap;
import java.util.Map;

/** The dialogs that a tab opens from its own tools and side panel. */
final class WindowServices implements Services {
    private final Exporting exporting;
    private final Pictures pictures;
    private final Settings settings;
    private final Look look;

    /** A test is kept, so that its failure can be looked at again and a mended program gets the same seed. */
    private final Map<Test, StressDialog<?>> tests = new HashMap<>();

    private record Test(Format<?> format, Palette palette) {}

    WindowServices(Exporting exporting, Pictures pictures, Settings settings, Look look) {
        this.exporting = exporting;
        this.pictures = pictures;
        this.settings = settings;
        this.look = look;
    }

    @Override
    public void saveAnswer(Workbench<?> tab) {
        exporting.answer(tab);
    }

    @Override
    public void exportBook(Workbench<?> tab) {
        pictures.exportBook(tab);
    }

    @Override
    public void checkAnswer(Workbench<?> tab) {
        new CheckDialog<>(tab.session(), look.theme().get().palette()).show(exporting.prompts(), exporting.targets());
    }

    @Override
    public void testProgram(Workbench<?> tab) {
        Test test =
                new Test(tab.session().document().format(), look.theme().get().palette());
        tests.computeIfAbsent(test, first -> new StressDialog<>(tab.session(), settings, test.palette()))
                .show(exporting.prompts(), exporting.targets().picker());
    }
}
