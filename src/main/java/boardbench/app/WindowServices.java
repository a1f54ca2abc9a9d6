package boardbench.app;

import boardbench.document.Document;
import boardbench.ui.Look;
import boardbench.ui.Services;
import boardbench.ui.Session;
import boardbench.ui.Workbench;

/** The dialogs that a tab opens from its own side panel. */
record WindowServices(Prompts prompts, Targets targets, Exporting exporting, Settings settings, Look look)
        implements Services {
    @Override
    public void saveAnswer(Workbench<?> tab) {
        exporting.answer(tab);
    }

    @Override
    public void checkAnswer(Workbench<?> tab) {
        new CheckDialog<>(tab.session(), look.theme().get().palette()).show(prompts, targets);
    }

    @Override
    public void testProgram(Workbench<?> tab) {
        test(tab.session());
    }

    /** The failing input comes in as an edit, so that Undo brings the tab's own work back. */
    private <B> void test(Session<B> session) {
        new StressDialog<>(session, settings, look.theme().get().palette())
                .ask(prompts, targets.picker())
                .ifPresent(input -> {
                    session.replace(
                            new Document<>(session.puzzle(), session.document().format(), input, 0));
                    session.player().first();
                });
    }
}
