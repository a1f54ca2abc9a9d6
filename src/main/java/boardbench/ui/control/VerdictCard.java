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

/** A coloured card with a result's headline and details. */
public final class VerdictCard extends VBox {
    private final Label headline = Controls.styled(new Label(), "headline");
    private final Label detail = Controls.styled(new Label(), "detail");

    public VerdictCard() {
        getStyleClass().add("verdict");
        CjkFont.follow(headline);
        CjkFont.follow(detail);
        detail.setMinHeight(USE_PREF_SIZE);
        headline.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(headline, detail);
    }

    /** The colour of a card. */
    public enum Tone {
        INFO,
        SUCCESS,
        WARNING,
        FAILURE
    }

    public void show(Verdict verdict) {
        show(verdict, Tone.WARNING);
    }

    public void show(Verdict verdict, Tone undecided) {
        Tone tone = switch (verdict.kind()) {
            case SOLVED -> Tone.SUCCESS;
            case UNDECIDED -> undecided;
            case IMPOSSIBLE -> Tone.FAILURE;
        };
        show(tone, verdict.headline(), List.of(verdict.detail()));
    }

    public void show(Tone tone, Message title, List<Message> lines) {
        headline.setText(Messages.format(title));
        detail.setText(lines.stream().map(Messages::format).collect(Collectors.joining("\n")));
        Controls.setShown(detail, !lines.isEmpty());
        for (Tone each : Tone.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == tone);
        }
    }
}
