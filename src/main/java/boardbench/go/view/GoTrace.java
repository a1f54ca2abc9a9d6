package boardbench.go.view;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.draw.Easing;
import boardbench.draw.Picture;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.MoveMark;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.Trace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Steps through a line of a game one node at a time, showing either numbered figures or the actual position. */
public final class GoTrace implements Trace.Annotated {
    /** The step given to stones that are already on the board. It equals no real step, so they never fade in. */
    private static final int EARLIER_STEP = -2;

    private final GameLine line;
    private final Replay replay;
    private final FigureSplitter figures;
    private final OptionValues view;

    public GoTrace(GameLine line, OptionValues view) {
        this(new Replay(line), view);
    }

    public GoTrace(Replay replay, OptionValues view) {
        this.replay = replay;
        this.view = view;
        line = replay.line();
        figures = new FigureSplitter(replay, view);
    }

    public Replay replay() {
        return replay;
    }

    public FigureSplitter figures() {
        return figures;
    }

    public boolean showsPosition() {
        return view.is(FigureOptions.VIEW, FigureOptions.View.POSITION);
    }

    /** Returns the name of a point. The point is relative to the whole board, not to a cropped figure. */
    public Message pointName(Cell point) {
        return figures.pointName(point);
    }

    @Override
    public int length() {
        return line.length();
    }

    /** A problem or a record with variations starts before its first move, so that it does not give the answer away. */
    @Override
    public int editingStep() {
        boolean hasAnswer = line.game().hasVariations() || line.game().isProblem();
        return hasAnswer ? line.stepBeforeFirstMove() : length();
    }

    @Override
    public int exportedStep() throws BadInputException {
        FigureSplitter.requireMoves(line.game().mainLine(), view);
        return resultStep();
    }

    /** The last step of the chosen moves. */
    public int resultStep() {
        return FigureOptions.moves(view)
                .filter(range -> range.last() < line.moveCount())
                .map(range -> line.stepOf(range.last() + 1) - 1)
                .orElse(length());
    }

    @Override
    public int correspondingStep(Trace other, int step) {
        return step;
    }

    @Override
    public Message caption(int step) {
        String name = line.node(step).name();
        Message sentence = name.isEmpty() ? describeStep(step) : Message.of("go.step.named", name, describeStep(step));
        Optional<MoveMark> mark = MoveMark.of(line.node(step));
        if (mark.isPresent()) {
            sentence = Message.of("go.step.marked", sentence, mark.get().title());
        }
        if (!showsPosition()) {
            return sentence;
        }
        Position position = replay.positionAfter(step);
        if (position.captures(StoneColour.BLACK) + position.captures(StoneColour.WHITE) == 0) {
            return sentence;
        }
        return Message.of(
                "core.then",
                sentence,
                Message.of("go.captures", position.captures(StoneColour.BLACK), position.captures(StoneColour.WHITE)));
    }

    /** Returns the heading of an exported picture: the players, and the name of the node or else of its figure. */
    Optional<Message> heading(int step) {
        Optional<Message> players = line.game().info().players().filter(both -> view.get(FigureOptions.NAMES));
        String nodeName = line.node(step).name();
        String name = nodeName.isEmpty() ? figures.name(figures.indexAt(step)) : nodeName;
        return name.isEmpty()
                ? players
                : Optional.of(players.map(both -> Message.of("go.step.named", both, name))
                        .orElse(Message.verbatim(name)));
    }

    private Message describeStep(int step) {
        GameNode node = line.node(step);
        Move move = node.move();
        if (move == null) {
            String keyWithoutSetup = step == 0 ? "go.step.start" : "go.step.noMove";
            return Message.of(
                    node.hasSetup() ? "go.step.setup" : keyWithoutSetup,
                    line.playerAfter(step).title());
        }
        int number = line.movesPlayed(step);
        Cell point = move.point();
        if (point == null) {
            return Message.of("go.step.pass", move.colour().title(), number);
        }
        PrintedStone shown =
                showsPosition() ? null : figures.get(figures.indexAt(step)).at(point, step);
        boolean hasOwnStone = shown == null
                || shown.label().isEmpty()
                || (shown.step() == step && shown.label().equals(Integer.toString(number)));
        return Message.of(
                hasOwnStone ? "go.step.move" : "go.step.repeat",
                move.colour().title(),
                number,
                pointName(point),
                shown == null ? "" : shown.label());
    }

    /** Returns the board at a step, without the ring around the last move. */
    public GoBoardPicture board(int step) {
        int figure = figures.indexAt(step);
        Markup markup = Markup.at(line, step);
        if (!showsPosition()) {
            return figures.picture(figure, step, markup);
        }
        Position position = replay.positionAfter(step);
        Move last = line.node(step).move();
        Function<Cell, @Nullable PrintedStone> stones = point -> {
            StoneColour colour = position.at(point.row(), point.column());
            return colour == null
                    ? null
                    : new PrintedStone(colour, "", last != null && point.equals(last.point()) ? step : EARLIER_STEP);
        };
        return new GoBoardPicture(figures.axes(figure), stones, markup);
    }

    @Override
    public Picture picture(int step, double phase) {
        return new GoStepPicture(this, board(step), step, Easing.out(phase), true);
    }

    @Override
    public Picture exportPicture(int step) {
        return new GoStepPicture(this, board(step), step, 1, showsPosition());
    }

    @Override
    public List<LayoutBlock> notes(int step, PageBuilder pageBuilder, double width, double textSize) {
        if (showsPosition()) {
            return List.of();
        }
        List<Footnote> footnotes = figures.get(figures.indexAt(step)).footnotes(step);
        return FootnoteLayout.of(footnotes, figures.usesEquations(), pageBuilder, width, textSize);
    }
}
