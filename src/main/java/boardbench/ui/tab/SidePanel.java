package boardbench.ui.tab;

import boardbench.i18n.Messages;
import boardbench.puzzle.Progress;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.Controls;
import boardbench.ui.control.VerdictCard;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import boardbench.ui.session.SolutionService;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The right side of a tab: the verdict and any notification, which are always visible, above a set of pages. */
final class SidePanel extends VBox {
    private final Session<?, ?> session;
    private final VerdictCard verdict = new VerdictCard();

    SidePanel(TabContext<?, ?> context, List<SidePage> pages) {
        session = context.session();
        getStyleClass().add("side-panel");
        TabPane pagePane = Controls.styled(new TabPane(), "pages");
        pagePane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.forEach(page -> pagePane.getTabs().add(createTab(page)));
        IntegerProperty selectedPage = session.view().sidePageProperty();
        context.observe(selectedPage, index -> pagePane.getSelectionModel().select(index.intValue()));
        pagePane.getSelectionModel().selectedIndexProperty().subscribe((before, index) -> selectedPage.setValue(index));
        VBox.setVgrow(pagePane, Priority.ALWAYS);
        getChildren().addAll(verdict, context.notifications(), pagePane);
        context.onChange(this::showVerdict);
        context.onStep(this::showVerdict);
        context.observe(session.view().verdictOverrideProperty(), override -> showVerdict());
    }

    /** A page fills the height that there is, and scrolls only if its minimum does not fit. */
    private static Tab createTab(SidePage page) {
        ScrollPane scrollPane = Controls.styled(Controls.withoutImageCache(new ScrollPane()), "page");
        scrollPane.setFitToWidth(true);
        scrollPane.setFitToHeight(true);
        scrollPane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Tab tab = new Tab(Messages.format(page.titleKey()), scrollPane);
        tab.getStyleClass().add(Controls.styleClass("page", page.titleKey()));
        // A page joins the scene when it is first selected, since styling hidden pages would slow the start.
        tab.selectedProperty().subscribe(selected -> {
            if (selected) {
                scrollPane.setContent(page.content());
            }
        });
        return tab;
    }

    private void showVerdict() {
        SolutionService<?, ?> solutions = session.solutions();
        Player<?> player = session.player();
        Optional<Progress> progress = player.displayedTrace().progress(player.displayedStep());
        if (progress.isPresent()
                && !solutions.isSearching()
                && session.view().verdictOverrideProperty().get() == null) {
            verdict.show(
                    VerdictCard.Tone.INFO,
                    progress.get().headline(),
                    List.of(progress.get().detail()));
            return;
        }
        Verdict solved = solutions.isSearching()
                ? SolutionService.SEARCHING
                : solutions.solution().verdict();
        verdict.show(Objects.requireNonNullElse(
                session.view().verdictOverrideProperty().get(), solved));
    }
}
