package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.BoardRenderer;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageGrid;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lays out numbered exercises below a title and a line for the name and date, and their answers on further pages. */
public final class WorksheetLayout extends ExportLayout {
    /** Cells are never wider than this, so that a small board does not dwarf its neighbours. It is about 15 mm. */
    private static final double MAX_CELL_SIZE = 56;

    /** Answers are packed more tightly than exercises while their cells stay this wide, which is about 6 mm. */
    private static final double MIN_ANSWER_CELL_SIZE = 22;

    private static final List<Integer> ANSWERS_PER_PAGE = List.of(20, 12, 6);

    /** The room that a caption and a board's margins take in a box, for comparing grids. */
    private static final double CAPTION_ALLOWANCE = 18;

    private static final double BOARD_MARGINS = 28;
    private static final int MAX_TITLE_LINES = 3;

    /** One board with its texts, either an exercise or its answer. */
    private record Item(int number, Message caption, String name, Picture picture, Exercise.Notes notes) {}

    WorksheetLayout(OptionValues chosen) {
        super(ExportFormat.PDF, chosen, BookLayout.PRINTED);
        offer(ExportOptions.PER_PAGE, ExportOptions.ANSWERS, ExportOptions.PAPER);
    }

    @Override
    List<Option<?>> puzzleOptions(Puzzle<?> puzzle) {
        return List.of();
    }

    @Override
    public boolean printsAllBoards() {
        return true;
    }

    @Override
    public <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException {
        return prepare(source.worksheet(monitor), monitor);
    }

    /** Lays out exercises that are already made, and may come from several documents. */
    public PreparedExport prepare(Worksheet worksheet, TaskMonitor monitor) throws BadInputException {
        PreparedExport export = new PreparedExport(this, worksheet.defaultTitle());
        worksheet.warnings().forEach(export::warn);
        List<Item> questions = new ArrayList<>();
        List<Item> answers = new ArrayList<>();
        for (Worksheet.Entry entry : worksheet.entries()) {
            Exercise exercise = entry.exercise();
            int number = questions.size() + 1;
            questions.add(new Item(number, exercise.prompt(), entry.name(), exercise.question(), Exercise.Notes.NONE));
            answers.add(new Item(number, exercise.answerCaption(), "", exercise.answer(), exercise.answerNotes()));
        }
        int perPage = values.get(ExportOptions.PER_PAGE);
        List<LayoutBlock> pages = new ArrayList<>();
        if (!values.is(ExportOptions.ANSWERS, ExportOptions.Answers.ONLY)) {
            pages.addAll(section(questionHeading(export.title(), worksheet), questions, perPage, monitor));
        }
        if (!values.is(ExportOptions.ANSWERS, ExportOptions.Answers.NONE)) {
            LayoutBlock heading = LayoutBlock.stack(List.of(
                    titleLines(Messages.format("export.worksheet.answers", export.title())), LayoutBlock.space(14)));
            pages.addAll(section(heading, answers, answersPerPage(heading, answers, perPage), monitor));
        }
        export.addPdf(pageBuilder.pages(pages));
        return export;
    }

    private LayoutBlock titleLines(String text) {
        TextStyle style = pageBuilder.textStyle(22, true, ThemeColour.TEXT, TextStyle.Anchor.START);
        List<LayoutBlock> lines = pageBuilder.paragraph(text, style, pageBuilder.textWidth());
        return LayoutBlock.stack(lines).scaled(Math.min(1, (double) MAX_TITLE_LINES / lines.size()));
    }

    private LayoutBlock questionHeading(String title, Worksheet worksheet) {
        TextStyle style = pageBuilder.textStyle(12, false, ThemeColour.TEXT, TextStyle.Anchor.START);
        double width = pageBuilder.textWidth();
        LayoutBlock nameAndDate = new LayoutBlock(40, (surface, x, y) -> {
            paintBlank(surface, "export.worksheet.name", x, y + 24, width * 0.62, style);
            paintBlank(surface, "export.worksheet.date", x + width * 0.66, y + 24, width * 0.34, style);
        });
        List<LayoutBlock> parts = new ArrayList<>(List.of(titleLines(title), nameAndDate));
        worksheet.entries().stream()
                .map(entry -> entry.exercise().instructions())
                .distinct()
                .forEach(instructions -> parts.addAll(pageBuilder.paragraph(instructions, style, width)));
        parts.add(LayoutBlock.space(16));
        return LayoutBlock.stack(parts);
    }

    /** Paints a label followed by a line to write on. */
    private void paintBlank(
            Surface surface, String labelKey, double x, double baseline, double width, TextStyle style) {
        String label = Messages.format(labelKey);
        double start = pageBuilder.width(label, style) + 6;
        surface.text(label, x, baseline, style);
        surface.rectangle(x + start, baseline + 2, width - start, 0.7, 0, ShapeStyle.fill(style.colour()));
    }

    private int answersPerPage(LayoutBlock heading, List<Item> answers, int exercisesPerPage) {
        return ANSWERS_PER_PAGE.stream()
                .filter(count -> count > exercisesPerPage)
                .filter(count -> {
                    PageGrid grid = grid(heading, answers, count);
                    return answers.stream().allMatch(item -> cellSize(item, grid) >= MIN_ANSWER_CELL_SIZE);
                })
                .findFirst()
                .orElse(exercisesPerPage);
    }

    /** The grid in which the boards are largest. */
    private PageGrid grid(LayoutBlock heading, List<Item> items, int perPage) {
        return PageGrid.best(
                Math.min(perPage, items.size()),
                pageBuilder.textWidth(),
                pageBuilder.textHeight() - heading.height(),
                grid -> items.stream()
                        .mapToDouble(item -> Math.log(Math.max(1e-3, cellSize(item, grid))))
                        .sum());
    }

    private static double cellSize(Item item, PageGrid grid) {
        return Math.min(
                (grid.width() - BOARD_MARGINS) / item.picture().columns(),
                (grid.height() - BOARD_MARGINS - CAPTION_ALLOWANCE)
                        / item.picture().rows());
    }

    private List<LayoutBlock> section(LayoutBlock heading, List<Item> items, int perPage, TaskMonitor monitor) {
        PageGrid grid = grid(heading, items, perPage);
        List<LayoutBlock> boxes = new ArrayList<>();
        for (Item item : items) {
            monitor.throwIfCancelled();
            boxes.add(box(item, grid));
        }
        return grid.paginate(heading, boxes, perPage);
    }

    private LayoutBlock box(Item item, PageGrid grid) {
        double size = grid.columns() > 3 ? 10 : 12;
        TextStyle bold = pageBuilder.textStyle(size, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
        TextStyle muted = pageBuilder.textStyle(size - 1, false, ThemeColour.MUTED, TextStyle.Anchor.MIDDLE);
        LayoutBlock caption = LayoutBlock.stack(pageBuilder.paragraph(
                Message.of("export.worksheet.numbered", item.number(), item.caption()), bold, grid.width()));
        LayoutBlock name = LayoutBlock.stack(pageBuilder.paragraph(item.name(), muted, grid.width()).stream()
                .limit(2)
                .toList());
        LayoutBlock notes = LayoutBlock.stack(item.notes().layOut(pageBuilder, grid.width() - BOARD_MARGINS, 9))
                .indented(BOARD_MARGINS / 2);
        // However long the texts are, the board keeps half of its box.
        double textHeight = caption.height() + name.height() + notes.height();
        double zoom = Math.min(1, grid.height() / 2 / textHeight);
        Picture picture = item.picture();
        boolean rulers = values.get(ExportOptions.RULERS);
        double maxHeight = new BoardRenderer(picture, pageBuilder.palette(), rulers)
                .viewportAtScale(MAX_CELL_SIZE)
                .height();
        LayoutBlock board = pageBuilder.board(
                picture, rulers, grid.width(), Math.min(maxHeight, grid.height() - textHeight * zoom));
        UnaryOperator<LayoutBlock> fitted = text -> text.scaled(zoom).indented(grid.width() * (1 - zoom) / 2);
        return LayoutBlock.stack(List.of(fitted.apply(caption), fitted.apply(name), board, fitted.apply(notes)));
    }
}
