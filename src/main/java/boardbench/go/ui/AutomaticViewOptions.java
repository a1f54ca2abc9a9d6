package boardbench.go.ui;

import boardbench.go.model.Game;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.GoTrace;
import boardbench.puzzle.JudgeFormat;
import boardbench.ui.session.Session;

/** Adjusts the Go tab's view options to the open record and to the chosen judge format. */
final class AutomaticViewOptions {
    private final Session<Game, GoTrace> session;
    private final GoSession goSession;
    private String formatId;

    /** Whether the Position view was chosen for an annotated record, rather than by the user. */
    private boolean positionChosenOnLoad;

    AutomaticViewOptions(GoSession goSession) {
        session = goSession.session();
        this.goSession = goSession;
        formatId = session.document().format().id();
    }

    /** Drops the range of moves that was chosen for the previous document, and chooses the view. */
    void resetForNewDocument() {
        session.view().optionsProperty().set(session.view().options().without(FigureOptions.MOVES));
        chooseView();
    }

    /** Shows an annotated record as a position, as its comments expect, and returns to the figure for any other. */
    void chooseView() {
        if (goSession.isAnnotated()) {
            positionChosenOnLoad |= !goSession.trace().showsPosition();
            session.view().setOption(FigureOptions.VIEW, FigureOptions.View.POSITION);
        } else if (positionChosenOnLoad) {
            positionChosenOnLoad = false;
            session.view().setOption(FigureOptions.VIEW, FigureOptions.View.FIGURE);
        }
    }

    /** Switches the axis labels to x and y when a judge's format is chosen. The user can switch them back. */
    void matchCoordinatesToFormat() {
        JudgeFormat<Game> format = session.document().format();
        if (!format.id().equals(formatId)) {
            formatId = format.id();
            session.view()
                    .setOption(
                            FigureOptions.COORDINATES,
                            format.equals(session.puzzle().plainFormat())
                                    ? FigureOptions.Coordinates.LETTERS
                                    : FigureOptions.Coordinates.NUMBERS);
        }
    }
}
