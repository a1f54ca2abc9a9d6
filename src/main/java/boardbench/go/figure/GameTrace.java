package boardbench.go.figure;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.draw.Ease;
import boardbench.draw.Picture;
import boardbench.go.record.GameNode;
import boardbench.go.record.Move;
import boardbench.go.record.Sequence;
import boardbench.go.record.Stone;
import boardbench.go.rules.Position;
import boardbench.go.rules.Replay;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Trace;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A line of a game, one node to a step, as figures or as the position on the board. */
public final class GameTrace implements Trace {
    private final Sequence line;
    private final Replay replay;
    private final Figures figures;
    private final Choices view;

    public GameTrace(Sequence line, Choices view) {
        this.line = line;
        this.view = view;
        replay = new Replay(line);
        figures = new Figures(replay, view);
    }

    public Replay replay() {
        return replay;
    }

    public Figures figures() {
        return figures;
    }

    public boolean showsPosition() {
        return view.is(FigureOptions.VIEW, "position");
    }

    /** A point of the whole board by its name. */
    public Message name(Cell point) {
        return figures.name(point);
    }

    @Override
    public int length() {
        return line.length();
    }

    @Override
    public int resultStep() {
        return view.range(FigureOptions.MOVES)
                .filter(range -> range.last() < line.moves())
                .map(range -> line.stepOf(range.last() + 1) - 1)
                .orElse(length());
    }

    @Override
    public int stepLike(Trace other, int step) {
        return step;
    }

    @Override
    public Message sentence(int step) {
        Message sentence = event(step);
        if (!showsPosition()) {
            return sentence;
        }
        Position position = replay.after(step);
        return Message.of(
                "board.then",
                sentence,
                Message.of("go.captures", position.captures(Stone.BLACK), position.captures(Stone.WHITE)));
    }

    private Message event(int step) {
        GameNode node = line.node(step);
        Move move = node.move();
        if (move == null) {
            boolean setup = node.has("AB") || node.has("AW") || node.has("AE");
            return Message.of(
                    setup ? "go.step.setup" : step == 0 ? "go.step.start" : "go.step.noMove",
                    line.playerAfter(step).title());
        }
        int number = line.number(line.played(step));
        Cell point = move.point();
        if (point == null) {
            return Message.of("go.step.pass", move.stone().title(), number);
        }
        Token shown = figures.get(figures.indexAt(step)).at(point, step);
        boolean own = showsPosition()
                || shown == null
                || shown.label().isEmpty()
                || (shown.step() == step && Character.isDigit(shown.label().charAt(0)));
        return Message.of(
                own ? "go.step.move" : "go.step.repeat",
                move.stone().title(),
                number,
                name(point),
                shown == null ? "" : shown.label());
    }

    /** The board at a step, without the ring around its move. */
    public GobanPicture board(int step) {
        Size size = line.game().size();
        GobanPicture figure = figures.picture(figures.indexAt(step), step, Marks.of(line.node(step), size));
        if (!showsPosition()) {
            return figure;
        }
        Position position = replay.after(step);
        Move last = line.node(step).move();
        Function<Cell, @Nullable Token> stones = point -> {
            Stone stone = position.at(point.row(), point.column());
            return stone == null ? null : new Token(stone, "", last != null && point.equals(last.point()) ? step : -2);
        };
        return new GobanPicture(figure.axes(), stones, figure.marks());
    }

    @Override
    public Picture picture(int step, double phase) {
        return new StepPicture(this, board(step), step, Ease.out(phase), true);
    }

    @Override
    public Picture still(int step) {
        return new StepPicture(this, board(step), step, 1, showsPosition());
    }
}
