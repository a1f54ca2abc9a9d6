package boardbench.go.view.book;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.ShapeStyle;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PageGrid;
import boardbench.go.model.Game;
import boardbench.go.model.GameInfo;
import boardbench.go.solve.Replay;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.FigureSplitter;
import boardbench.i18n.Message;
import boardbench.puzzle.Option;
import boardbench.puzzle.PrintLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out games as in a Go book: a header, and then figures with their captions, footnotes and comments. */
public final class GoPrintLayout implements PrintLayout<Game> {
    static final Option.Flag COMMENTS = new Option.Flag("go.option.comments", false);
    static final Option.Flag VARIATIONS = new Option.Flag("go.option.variations", false);

    @Override
    public Message title() {
        return Message.of("go.book");
    }

    @Override
    public List<Option> options() {
        return Stream.concat(
                        Stream.of(COMMENTS, VARIATIONS),
                        FigureOptions.ALL.stream().filter(option -> !option.equals(FigureOptions.VIEW)))
                .toList();
    }

    @Override
    public List<Page> pages(List<Game> games, Request request, TaskMonitor monitor) throws BadInputException {
        List<LayoutBlock> contents = new ArrayList<>();
        for (Game game : games) {
            Replay mainLine = new Replay(game.mainLine());
            FigureSplitter.requireMoves(mainLine.line(), request.optionValues());
            if (!mainLine.illegalMoves().isEmpty()) {
                request.warnings()
                        .accept(Message.of(
                                "go.book.slips",
                                mainLine.illegalMoves().size(),
                                mainLine.illegalMoves().get(0).describe(mainLine.line())));
            }
            contents.addAll(layOut(game, BookEntries.of(mainLine, request, monitor), request, monitor));
        }
        return request.pageBuilder().pages(contents);
    }

    private static List<LayoutBlock> layOut(Game game, List<BookEntry> entries, Request request, TaskMonitor monitor) {
        PageBuilder pageBuilder = request.pageBuilder();
        List<LayoutBlock> header = header(GameInfo.of(game), request);
        PageGrid grid = PageGrid.of(
                entries.size() == 1 ? 1 : request.perPage(),
                pageBuilder.textWidth(),
                pageBuilder.textHeight()
                        - Math.min(200, LayoutBlock.stack(header).height()));
        Paginator paginator = new Paginator(pageBuilder.textHeight(), grid.rows(), grid.columnSpacing());
        paginator.addLines(header);
        for (int first = 0; first < entries.size(); first += grid.columns()) {
            monitor.throwIfCancelled();
            List<BookEntry> row = entries.subList(first, Math.min(entries.size(), first + grid.columns()));
            paginator.addRow(
                    row.stream().map(entry -> column(entry, grid, request)).toList());
        }
        return paginator.finish();
    }

    private static Paginator.Column column(BookEntry entry, PageGrid grid, Request request) {
        PageBuilder pageBuilder = request.pageBuilder();
        double size = textSize(grid.count());
        TextStyle bold = pageBuilder.textStyle(size + 1, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
        // Leave room for the caption and two lines of footnotes, and keep the text about as wide as the board.
        double side = Math.min(grid.width(), grid.height() - size * 6);
        double width = Math.min(grid.width(), Math.max(side, 440));
        double indent = (grid.width() - width) / 2;
        LayoutBlock board = pageBuilder.board(entry.picture(), request.rulers(), width, side);
        LayoutBlock head = LayoutBlock.stack(List.of(
                board, LayoutBlock.stack(pageBuilder.paragraph(entry.caption(), bold, width)), LayoutBlock.space(3)));
        LayoutBlock continued =
                LayoutBlock.stack(pageBuilder.paragraph(Message.of("go.book.continued", entry.caption()), bold, width));
        boolean equations = request.optionValues().is(FigureOptions.FOOTNOTES, "equals");
        Deque<LayoutBlock> lines = new ArrayDeque<>();
        entry.text(pageBuilder, width - 16, size, equations).forEach(line -> lines.add(line.indented(indent + 8)));
        return new Paginator.Column(head.indented(indent), lines, continued.indented(indent));
    }

    private static double textSize(int figuresPerPage) {
        if (figuresPerPage == 1) {
            return 12.5;
        }
        return figuresPerPage <= 4 ? 10 : 9;
    }

    private static List<LayoutBlock> header(GameInfo info, Request request) {
        PageBuilder pageBuilder = request.pageBuilder();
        double width = pageBuilder.textWidth();
        List<LayoutBlock> lines = new ArrayList<>(pageBuilder.paragraph(
                request.title().isBlank() ? info.event() : request.title(),
                pageBuilder.textStyle(19, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE),
                width));
        info.players()
                .ifPresent(players -> lines.addAll(pageBuilder.paragraph(
                        players, pageBuilder.textStyle(14, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE), width)));
        Stream<String> labelled = Stream.of(
                        Optional.of(info.text("HA"))
                                .filter(stones -> stones.matches("[2-9]|\\d\\d"))
                                .map(stones -> Message.of("go.book.handicap", stones)),
                        info.komi().map(komi -> Message.of("go.book.komi", komi)),
                        Optional.of(info.result())
                                .filter(result -> !result.isEmpty())
                                .map(result -> Message.of("go.book.result", result)))
                .flatMap(Optional::stream)
                .map(pageBuilder.measurer()::format);
        String facts = Stream.concat(
                        Stream.of(request.title().isBlank() ? "" : info.event(), info.date(), info.text("PC")),
                        labelled)
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining("  ·  "));
        lines.addAll(pageBuilder.paragraph(
                facts, pageBuilder.textStyle(11, false, ThemeColour.MUTED, TextStyle.Anchor.MIDDLE), width));
        if (!lines.isEmpty()) {
            lines.add(new LayoutBlock(
                    18,
                    (surface, x, y) -> surface.rectangle(
                            x,
                            y + 8,
                            width,
                            0.7,
                            0,
                            ShapeStyle.fill(ThemeColour.TEXT.resolve(pageBuilder.palette())))));
        }
        return lines;
    }
}
