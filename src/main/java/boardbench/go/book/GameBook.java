package boardbench.go.book;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.draw.Block;
import boardbench.draw.Ink;
import boardbench.draw.Page;
import boardbench.draw.Press;
import boardbench.draw.Slots;
import boardbench.draw.Style;
import boardbench.draw.Type;
import boardbench.go.figure.FigureOptions;
import boardbench.go.figure.Figures;
import boardbench.go.record.Game;
import boardbench.go.record.Info;
import boardbench.go.rules.Replay;
import boardbench.puzzle.Book;
import boardbench.puzzle.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Games as a Go book prints them: a header, and figures with their captions, footnotes and comments. */
public final class GameBook implements Book<Game> {
    static final Option.Flag COMMENTS = new Option.Flag("go.option.comments", false);
    static final Option.Flag VARIATIONS = new Option.Flag("go.option.variations", false);

    @Override
    public Message title() {
        return Message.of("go.book");
    }

    @Override
    public boolean isUsual() {
        return true;
    }

    @Override
    public List<Option> options() {
        return Stream.concat(
                        Stream.of(COMMENTS, VARIATIONS),
                        FigureOptions.ALL.stream().filter(option -> !option.equals(FigureOptions.VIEW)))
                .toList();
    }

    @Override
    public List<Page> pages(List<Game> games, Order order, Budget budget) throws BadInputException {
        List<Block> contents = new ArrayList<>();
        for (Game game : games) {
            Replay main = new Replay(game.mainLine());
            Figures.requireMoves(main.line(), order.choices());
            if (!main.slips().isEmpty()) {
                order.warnings()
                        .accept(Message.of(
                                "go.book.slips",
                                main.slips().size(),
                                main.slips().get(0).describe(main.line())));
            }
            contents.addAll(layOut(game, Contents.of(main, order, budget), order, budget));
        }
        return order.press().pages(contents);
    }

    private static List<Block> layOut(Game game, List<Entry> entries, Order order, Budget budget) {
        Press press = order.press();
        List<Block> header = header(Info.of(game), order);
        Slots slots = Slots.of(
                entries.size() == 1 ? 1 : order.perPage(),
                press.textWidth(),
                press.textHeight() - Math.min(200, Block.stack(header).height()));
        Flow flow = new Flow(press.textHeight(), slots.rows(), slots.step());
        flow.addLines(header);
        for (int first = 0; first < entries.size(); first += slots.columns()) {
            budget.stopIfCancelled();
            List<Entry> row = entries.subList(first, Math.min(entries.size(), first + slots.columns()));
            flow.addRow(row.stream().map(entry -> column(entry, slots, order)).toList());
        }
        return flow.finish();
    }

    private static Flow.Column column(Entry entry, Slots slots, Order order) {
        Press press = order.press();
        double size = slots.count() == 1 ? 12.5 : slots.count() <= 4 ? 10 : 9;
        Type bold = press.type(size + 1, true, Ink.TEXT, Type.Anchor.MIDDLE);
        // Room is left for the caption and two lines of footnotes, and text keeps to about the width of the board.
        double side = Math.min(slots.width(), slots.height() - size * 6);
        double width = Math.min(slots.width(), Math.max(side, 440));
        double indent = (slots.width() - width) / 2;
        Block board = press.board(entry.picture(), order.rulers(), width, side);
        Block head =
                Block.stack(List.of(board, Block.stack(press.paragraph(entry.caption(), bold, width)), Block.space(3)));
        Block continued = Block.stack(press.paragraph(Message.of("go.book.continued", entry.caption()), bold, width));
        boolean equations = order.choices().is(FigureOptions.FOOTNOTES, "equals");
        Deque<Block> lines = new ArrayDeque<>();
        entry.text(press, width - 16, size, equations).forEach(line -> lines.add(line.indented(indent + 8)));
        return new Flow.Column(head.indented(indent), lines, continued.indented(indent));
    }

    private static List<Block> header(Info info, Order order) {
        Press press = order.press();
        double width = press.textWidth();
        List<Block> lines = new ArrayList<>(press.paragraph(
                order.title().isBlank() ? info.event() : order.title(),
                press.type(19, true, Ink.TEXT, Type.Anchor.MIDDLE),
                width));
        info.players()
                .ifPresent(players -> lines.addAll(
                        press.paragraph(players, press.type(14, true, Ink.TEXT, Type.Anchor.MIDDLE), width)));
        Stream<String> labelled = Stream.of(
                        Optional.of(info.text("HA"))
                                .filter(stones -> stones.matches("[2-9]|\\d\\d"))
                                .map(stones -> Message.of("go.book.handicap", stones)),
                        info.komi().map(komi -> Message.of("go.book.komi", komi)),
                        Optional.of(info.result())
                                .filter(result -> !result.isEmpty())
                                .map(result -> Message.of("go.book.result", result)))
                .flatMap(Optional::stream)
                .map(press.setter()::words);
        String facts = Stream.concat(
                        Stream.of(order.title().isBlank() ? "" : info.event(), info.date(), info.text("PC")), labelled)
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining("  ·  "));
        lines.addAll(press.paragraph(facts, press.type(11, false, Ink.MUTED, Type.Anchor.MIDDLE), width));
        if (!lines.isEmpty()) {
            lines.add(new Block(
                    18,
                    (surface, x, y) ->
                            surface.rectangle(x, y + 8, width, 0.7, 0, Style.fill(Ink.TEXT.in(press.palette())))));
        }
        return lines;
    }
}
