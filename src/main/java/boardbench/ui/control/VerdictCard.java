package boardbench.ui.control;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A headline and its detail, in the colour of how things stand. */
public final class VerdictCard extends VBox {
    private final Label headline = Controls.styled(new Label(), "headline");
    private final Label detail = Controls.styled(new Label(), "detail");

    public VerdictCard() {
        getStyleClass().add("verdict");
        detail.setMinHeight(USE_PREF_SIZE);
        headline.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(headline, detail);
    }

    public void show(Verdict.Kind kind, Message title, List<Message> lines) {
        headline.setText(Messages.format(title));
        detail.setText(lines.stream().map(Messages::format).collect(Collectors.joining("\n")));
        Controls.setShown(detail, !lines.isEmpty());
        for (Verdict.Kind each : Verdict.Kind.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == kind);
        }
    }
}
