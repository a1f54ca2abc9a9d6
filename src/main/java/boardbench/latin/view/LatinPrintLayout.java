package boardbench.latin.view;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.draw.Picture;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PageGrid;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.puzzle.Option;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Squares as a sheet of puzzles to solve on paper, with their solutions at the end. */
public final class LatinPrintLayout implements PrintLayout<LatinSquare> {
    @Override
    public Message title() {
        return Message.of("latin.sheet");
    }

    @Override
    public boolean isDefaultForPdf() {
        return false;
    }

    @Override
    public boolean hasRulers() {
        return false;
    }

    @Override
    public List<Option> options() {
        return List.of();
    }

    @Override
    public List<Page> pages(List<LatinSquare> squares, Request order, TaskMonitor monitor) throws BadInputException {
        PageBuilder pageBuilder = order.pageBuilder();
        TextStyle heading = pageBuilder.textStyle(19, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
        LayoutBlock title = LayoutBlock.stack(List.of(
                LayoutBlock.stack(pageBuilder.paragraph(
                        order.title().isBlank() ? Message.of("latin.sheet.title") : Message.verbatim(order.title()),
                        heading,
                        pageBuilder.textWidth())),
                LayoutBlock.stack(pageBuilder.paragraph(
                        Message.of("latin.step.start"),
                        pageBuilder.textStyle(12, false, ThemeColour.MUTED, TextStyle.Anchor.MIDDLE),
                        pageBuilder.textWidth())),
                LayoutBlock.space(16)));
        LayoutBlock solutionsTitle = LayoutBlock.stack(List.of(
                LayoutBlock.stack(
                        pageBuilder.paragraph(Message.of("latin.sheet.solutions"), heading, pageBuilder.textWidth())),
                LayoutBlock.space(10)));
        PageGrid large = PageGrid.of(
                Math.min(order.perPage(), squares.size()),
                pageBuilder.textWidth(),
                pageBuilder.textHeight() - title.height());
        int largest = squares.stream().mapToInt(LatinSquare::order).max().orElseThrow();
        PageGrid small = PageGrid.of(
                largest > 25 ? 2 : largest > 12 ? 6 : squares.size() <= 12 ? 12 : 20,
                pageBuilder.textWidth(),
                pageBuilder.textHeight() - solutionsTitle.height());
        List<LayoutBlock> puzzles = new ArrayList<>();
        List<LayoutBlock> solutions = new ArrayList<>();
        for (LatinSquare square : squares) {
            monitor.reportProgress((double) puzzles.size() / squares.size());
            int number = puzzles.size() + 1;
            DeductionResult reasoning = DeductionResult.of(square, monitor.child(TaskMonitor.DEFAULT_TIME_LIMIT));
            Verdict verdict = reasoning.verdict(square.blanks().size());
            Grid full = reasoning.completion();
            if (full == null) {
                throw new BadInputException(
                        Message.of("latin.sheet.unsolved", number, verdict.headline(), verdict.detail()));
            }
            if (reasoning.difficulty().isEmpty()) {
                order.warnings().accept(Message.of("latin.sheet.several", number));
            }
            Message plain = Message.of("latin.sheet.puzzle", number);
            Message graded = reasoning
                    .difficulty()
                    .map(level -> Message.of("latin.sheet.graded", number, level.title()))
                    .orElse(plain);
            Message withSymbols =
                    Message.of("latin.sheet.symbols", graded, square.name(1), square.name(square.order()));
            puzzles.add(box(square, square.grid(), withSymbols, large, pageBuilder));
            solutions.add(box(square, full, plain, small, pageBuilder));
        }
        return pageBuilder.pages(
                Stream.concat(large.paged(title, puzzles).stream(), small.paged(solutionsTitle, solutions).stream())
                        .toList());
    }

    private static LayoutBlock box(
            LatinSquare square, Grid symbols, Message caption, PageGrid slots, PageBuilder pageBuilder) {
        LatinSquare bare =
                new LatinSquare(square.grid(), new Notation(square.notation().alphabet(), false, false));
        LayoutBlock name = LayoutBlock.stack(pageBuilder.paragraph(
                caption, pageBuilder.textStyle(11, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE), slots.width()));
        Picture picture = LatinPicture.plain(bare, new LatinPicture.Sheet(symbols, cell -> List.of()));
        return LayoutBlock.stack(
                List.of(name, pageBuilder.board(picture, false, slots.width(), slots.height() - name.height())));
    }
}
