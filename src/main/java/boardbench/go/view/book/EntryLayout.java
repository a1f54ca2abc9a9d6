package boardbench.go.view.book;

import boardbench.core.Size;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.FlowItem;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.go.view.FigureCropper;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.FootnoteLayout;
import boardbench.i18n.Message;
import boardbench.puzzle.PrintLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * Lays out figures and diagrams in a column: the board, its caption, its footnotes and its comments.
 *
 * @param width the width of the column
 * @param maxBoardHeight the height that a whole board may take
 */
record EntryLayout(PrintLayout.Request request, double width, double maxBoardHeight, double textSize) {
    /** The smallest size at which the number on a footnote's stone has 6 points. */
    private static final double FOOTNOTE_SIZE = 10.3;

    private static final double MAX_CELL = 38;
    private static final double CAPTION_GAP = 4;

    /** Footnotes stay in their figure's column, up to this many lines. */
    private static final int MAX_TIED_FOOTNOTE_LINES = 8;

    private BoardBlocks boards() {
        return new BoardBlocks(request.pageBuilder().palette(), request.rulers(), request.optionValues());
    }

    /** Returns the distance between the points of a whole board. */
    double cell(Size size) {
        return Math.min(MAX_CELL, boards().cellToFit(size, FigureCropper.whole(size), width, maxBoardHeight));
    }

    /** Returns the board with its caption. */
    LayoutBlock head(BookEntry entry, double cell) {
        LayoutBlock board = boards().block(entry.line().game().size(), entry.area(), entry::picture, cell, width);
        return LayoutBlock.stack(List.of(board, LayoutBlock.space(CAPTION_GAP), caption(entry.caption())));
    }

    LayoutBlock caption(Message text) {
        PageBuilder pages = request.pageBuilder();
        TextStyle bold = pages.textStyle(textSize - 1, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
        return LayoutBlock.stack(pages.paragraph(text, bold, width));
    }

    List<LayoutBlock> footnotes(BookEntry entry) {
        PageBuilder pages = request.pageBuilder();
        boolean equations = request.optionValues().is(FigureOptions.FOOTNOTES, FigureOptions.Footnotes.EQUALS);
        return FootnoteLayout.of(
                entry.footnotes(request.rulers(), pages.measurer()),
                entry.markNotes(),
                equations,
                pages,
                width,
                Math.max(FOOTNOTE_SIZE, textSize - 2));
    }

    List<BookComments.Comment> comments(BookEntry entry) {
        return request.optionValues().get(BookOptions.COMMENTS)
                ? BookComments.of(entry, request.pageBuilder().measurer())
                : entry.diagramsByStep().values().stream()
                        .map(diagrams -> new BookComments.Comment("", List.of(), diagrams))
                        .toList();
    }

    List<FlowItem> text(BookComments.Comment comment) {
        PageBuilder pages = request.pageBuilder();
        TextStyle style = pages.textStyle(textSize, false, ThemeColour.TEXT, TextStyle.Anchor.START)
                .inSerif();
        List<FlowItem> items = new ArrayList<>();
        for (String paragraph : comment.paragraphs()) {
            items.addAll(FlowItem.paragraph(
                    pages.paragraph(items.isEmpty() ? comment.lead() : "", paragraph, style, width), textSize * 0.5));
        }
        return items;
    }

    /** Returns an entry and its diagrams, each diagram after the comment that refers to it. */
    List<FlowItem> flow(BookEntry entry) {
        double cell = cell(entry.line().game().size());
        LayoutBlock head = head(entry, cell);
        double boardHeight =
                head.height() - CAPTION_GAP - caption(entry.caption()).height();
        DoubleFunction<Optional<LayoutBlock>> shrunk =
                height -> Optional.of(cell * (1 - (head.height() - height) / boardHeight))
                        .filter(smaller -> smaller >= BoardBlocks.MIN_CELL)
                        .map(smaller -> head(entry, smaller));
        List<LayoutBlock> notes = footnotes(entry);
        List<Page.Bookmark> bookmark =
                List.of(new Page.Bookmark(request.pageBuilder().measurer().format(entry.caption()), true));
        List<FlowItem> items =
                new ArrayList<>(List.of(new FlowItem(head, textSize * 1.3, !notes.isEmpty(), shrunk, bookmark)));
        for (int i = 0; i < notes.size(); i++) {
            items.add(
                    FlowItem.of(notes.get(i), i == 0 ? 2 : 0, i + 1 < Math.min(notes.size(), MAX_TIED_FOOTNOTE_LINES)));
        }
        // A diagram's text is not interrupted by other diagrams, since the reader could not tell which one is meant.
        List<BookEntry> waiting = new ArrayList<>();
        for (BookComments.Comment comment : comments(entry)) {
            items.addAll(text(comment));
            if (entry.isDiagram()) {
                waiting.addAll(comment.diagrams());
            } else {
                comment.diagrams().forEach(diagram -> items.addAll(flow(diagram)));
            }
        }
        waiting.forEach(diagram -> items.addAll(flow(diagram)));
        return items;
    }
}
