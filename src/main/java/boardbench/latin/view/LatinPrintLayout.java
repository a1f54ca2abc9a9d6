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
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.puzzle.Option;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays squares out as puzzles to solve on paper, with their solutions at the end. */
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
    public List<Page> pages(List<LatinSquare> squares, Request request, TaskMonitor monitor) throws BadInputException {
        PageBuilder pageBuilder = request.pageBuilder();
        TextStyle heading = pageBuilder.textStyle(19, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
        LayoutBlock title = LayoutBlock.stack(List.of(
                LayoutBlock.stack(pageBuilder.paragraph(
                        request.title().isBlank() ? Message.of("latin.sheet.title") : Message.verbatim(request.title()),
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
        PageGrid puzzleGrid = PageGrid.of(
                Math.min(request.perPage(), squares.size()),
                pageBuilder.textWidth(),
                pageBuilder.textHeight() - title.height());
        int maxOrder = squares.stream().mapToInt(LatinSquare::order).max().orElseThrow();
        PageGrid solutionGrid = PageGrid.of(
                solutionsPerPage(maxOrder, squares.size()),
                pageBuilder.textWidth(),
                pageBuilder.textHeight() - solutionsTitle.height());
        List<LayoutBlock> puzzles = new ArrayList<>();
        List<LayoutBlock> solutions = new ArrayList<>();
        for (LatinSquare square : squares) {
            monitor.reportProgress((double) puzzles.size() / squares.size());
            int number = puzzles.size() + 1;
            DeductionResult deduction = DeductionResult.of(square, monitor.child(TaskMonitor.DEFAULT_TIME_LIMIT));
            Verdict verdict = deduction.verdict(square.blanks().size());
            Grid completion = deduction.completion();
            if (completion == null) {
                throw new BadInputException(
                        Message.of("latin.sheet.unsolved", number, verdict.headline(), verdict.detail()));
            }
            if (deduction.difficulty().isEmpty()) {
                request.warnings().accept(Message.of("latin.sheet.several", number));
            }
            Message numberCaption = Message.of("latin.sheet.puzzle", number);
            Message difficultyCaption = deduction
                    .difficulty()
                    .map(difficulty -> Message.of("latin.sheet.graded", number, difficulty.title()))
                    .orElse(numberCaption);
            Message puzzleCaption = Message.of(
                    "latin.sheet.symbols", difficultyCaption, square.symbolName(1), square.symbolName(square.order()));
            puzzles.add(captionedSquare(square, square.grid(), puzzleCaption, puzzleGrid, pageBuilder));
            solutions.add(captionedSquare(square, completion, numberCaption, solutionGrid, pageBuilder));
        }
        return pageBuilder.pages(Stream.concat(
                        puzzleGrid.paginate(title, puzzles).stream(),
                        solutionGrid.paginate(solutionsTitle, solutions).stream())
                .toList());
    }

    private static LayoutBlock captionedSquare(
            LatinSquare square, Grid symbols, Message caption, PageGrid pageGrid, PageBuilder pageBuilder) {
        LatinSquare printed = new LatinSquare(square.grid(), square.notation().spaced());
        LayoutBlock captionBlock = LayoutBlock.stack(pageBuilder.paragraph(
                caption, pageBuilder.textStyle(11, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE), pageGrid.width()));
        Picture picture =
                LatinPicture.withoutHighlights(printed, new LatinPicture.Contents(symbols, cell -> List.of()));
        return LayoutBlock.stack(List.of(
                captionBlock,
                pageBuilder.board(picture, false, pageGrid.width(), pageGrid.height() - captionBlock.height())));
    }

    private static int solutionsPerPage(int maxOrder, int squareCount) {
        if (maxOrder > 25) {
            return 2;
        }
        if (maxOrder > 12) {
            return 6;
        }
        return squareCount <= 12 ? 12 : 20;
    }
}
