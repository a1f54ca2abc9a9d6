package boardbench.ui.tab;

import boardbench.i18n.Messages;
import boardbench.puzzle.Progress;
import boardbench.ui.control.Controls;
import boardbench.ui.control.VerdictCard;
import boardbench.ui.session.Session;
import boardbench.ui.session.SolutionService;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The right side of a tab: the verdict and any notification, which are always visible, above a set of pages. */
final class SidePanel extends VBox {
    private final Session<?, ?> session;
    private final VerdictCard verdict = new VerdictCard();

    SidePanel(TabContext<?, ?> context, Editor editor, List<SidePage> pages) {
        session = context.session();
        getStyleClass().add("side-panel");
        TabPane pagePane = Controls.styled(new TabPane(), "pages");
        pagePane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pages.forEach(page -> pagePane.getTabs().add(createTab(page)));
        StringProperty selectedPage = session.view().sidePageProperty();
        List<String> ids = pages.stream().map(SidePage::id).toList();
        context.observe(selectedPage, id -> pagePane.getSelectionModel().select(Math.max(0, ids.indexOf(id))));
        pagePane.getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> selectedPage.set(ids.get(Math.max(0, index.intValue()))));
        VBox.setVgrow(pagePane, Priority.ALWAYS);
        getChildren().addAll(verdict, context.notifications(), pagePane);
        context.onRefresh(() -> editor.tool().verdict().ifPresentOrElse(verdict::show, this::showSolution));
    }

    /** A page fills the height that there is, and scrolls only if its minimum does not fit. */
    private static Tab createTab(SidePage page) {
        ScrollPane scrollPane = Controls.styled(Controls.withoutImageCache(new ScrollPane()), "page");
        scrollPane.setFitToWidth(true);
        scrollPane.setFitToHeight(true);
        scrollPane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Tab tab = new Tab(Messages.format(page.titleKey()), scrollPane);
        tab.getStyleClass().add("page-" + page.id());
        // A page joins the scene when it is first selected, since styling hidden pages would slow the start.
        tab.selectedProperty().subscribe(selected -> {
            if (selected) {
                scrollPane.setContent(page.content());
            }
        });
        return tab;
    }

    private void showSolution() {
        Optional<Progress> progress =
                session.player().trace().progress(session.player().step());
        if (session.solutions().isSearching()) {
            verdict.show(SolutionService.SEARCHING);
        } else if (progress.isPresent()) {
            verdict.show(
                    VerdictCard.Tone.INFO,
                    progress.get().headline(),
                    List.of(progress.get().detail()));
        } else {
            verdict.show(session.solutions().solution().verdict());
        }
    }
}
