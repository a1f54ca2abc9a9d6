package boardbench.match3.ui;

import boardbench.ui.control.Controls;
import java.util.Objects;
import javafx.scene.Parent;

/** Gives the tab's own panels their stylesheet. */
final class Match3Styles {
    private Match3Styles() {}

    static <P extends Parent> P apply(P panel, String... styleClasses) {
        panel.getStylesheets()
                .add(Objects.requireNonNull(Match3Styles.class.getResource("/boardbench/match3/match3.css"))
                        .toExternalForm());
        return Controls.styled(panel, styleClasses);
    }
}
