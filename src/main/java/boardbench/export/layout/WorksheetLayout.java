package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.BoardRenderer;
import boardbench.draw.ShapeStyle;
import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lays out an optional cover, numbered exercises, and their answers on further pages. */
public final class WorksheetLayout extends ExportLayout {
    /** Answers are packed more tightly than exercises while their cells stay this wide, which is about 4 mm. */
    private static final double MIN_ANSWER_CELL_SIZE = 16;

    private static final List<Integer> ANSWERS_PER_PAGE = List.of(30, 20, 12, 6);
    private static final int MAX_TITLE_LINES = 3;
    private static final int MAX_NAME_LENGTH = 80;

    WorksheetLayout(Puzzle<?> puzzle, OptionValues chosen) {
        super(ExportFormat.PDF, chosen, BookLayout.PRINTED.with(ExportOptions.RULERS, hasRulers(puzzle)));
        offer(
                ExportOptions.PER_PAGE,
                ExportOptions.ANSWERS,
                ExportOptions.COVER,
                ExportOptions.NAME_LINE,
                ExportOptions.PAPER);
    }

    private static boolean hasRulers(Puzzle<?> puzzle) {
        return puzzle.exerciseFactory().orElse(null) instanceof Exercise.ConfigurableFactory<?> factory
                ? factory.hasRulers()
                : BookLayout.PRINTED.get(ExportOptions.RULERS);
    }

    @Override
    List<Option<?>> puzzleOptions(Puzzle<?> puzzle) {
        return Worksheet.options(puzzle);
    }

    @Override
    public boolean printsAllBoards() {
        return true;
    }

    @Override
    public <B> PreparedExport prepare(ExportSource<B> source, TaskMonitor monitor) throws BadInputException {
        return prepare(source.worksheet(values, monitor), monitor);
    }

    /** Lays out exercises that are already made, and may come from several documents. */
    public PreparedExport prepare(Worksheet worksheet, TaskMonitor monitor) throws BadInputException {
        PreparedExport export = new PreparedExport(this, worksheet.defaultTitle());
        worksheet.warnings().forEach(export::warn);
        List<ExerciseGrid.Item> questions = new ArrayList<>();
        List<ExerciseGrid.Item> answers = new ArrayList<>();
        for (Worksheet.Entry entry : worksheet.entries()) {
            int number = questions.size() + 1;
            questions.add(question(entry, number));
            answer(entry.exercise(), number).ifPresent(answers::add);
        }
        int perPage = values.get(ExportOptions.PER_PAGE);
        List<LayoutBlock> pages = new ArrayList<>();
        if (answers.isEmpty() || !values.is(ExportOptions.ANSWERS, ExportOptions.Answers.ONLY)) {
            boolean hasNameLine =
                    values.get(ExportOptions.NAME_LINE) && (!answers.isEmpty() || chosen.has(ExportOptions.NAME_LINE));
            LayoutBlock introduction = introduction(worksheet, hasNameLine);
            if (values.get(ExportOptions.COVER)) {
                pages.add(cover(export.title(), introduction, questions));
                introduction = LayoutBlock.space(0);
            }
            pages.addAll(new ExerciseGrid(questions, perPage, heading(export.title(), introduction), pageBuilder)
                    .pages(monitor));
        }
        if (!answers.isEmpty() && !values.is(ExportOptions.ANSWERS, ExportOptions.Answers.NONE)) {
            LayoutBlock heading =
                    heading(Messages.format("export.worksheet.answers", export.title()), LayoutBlock.space(0));
            pages.addAll(ANSWERS_PER_PAGE.stream()
                    .filter(count -> count > perPage)
                    .map(count -> new ExerciseGrid(answers, count, heading, pageBuilder))
                    .filter(grid -> grid.smallestCell() >= MIN_ANSWER_CELL_SIZE)
                    .findFirst()
                    .orElseGet(() -> new ExerciseGrid(answers, perPage, heading, pageBuilder))
                    .pages(monitor));
        }
        export.addPdf(pageBuilder.pages(pages));
        return export;
    }

    /** A board that has nothing to solve gets its name in place of a number, and always has its rulers. */
    private ExerciseGrid.Item question(Worksheet.Entry entry, int number) {
        Exercise exercise = entry.exercise();
        boolean isTask = exercise.answer() != null;
        String name = entry.name().replaceFirst("(?s)^(.{" + MAX_NAME_LENGTH + "}).{2,}", "$1…");
        String prompt = Messages.format(exercise.prompt());
        String caption = isTask ? prompt + " · " + name : name;
        return new ExerciseGrid.Item(
                isTask ? Messages.format("export.worksheet.numbered", number) : "",
                name.isEmpty() ? prompt : caption,
                new BoardRenderer(
                        exercise.question(), pageBuilder.palette(), !isTask || values.get(ExportOptions.RULERS)),
                Exercise.Notes.NONE,
                exercise.section()
                        .map(section -> Messages.format(section.heading()))
                        .orElse(""),
                exercise.sharesScale());
    }

    private Optional<ExerciseGrid.Item> answer(Exercise exercise, int number) {
        return Optional.ofNullable(exercise.answer())
                .map(picture -> new ExerciseGrid.Item(
                        Messages.format("export.worksheet.numbered", number),
                        Messages.format(exercise.answerCaption()),
                        new BoardRenderer(picture, pageBuilder.palette(), values.get(ExportOptions.RULERS)),
                        exercise.answerNotes(),
                        "",
                        exercise.sharesScale()));
    }

    private LayoutBlock heading(String title, LayoutBlock introduction) {
        return LayoutBlock.stack(List.of(titleLines(title, 22), introduction, LayoutBlock.space(16)));
    }

    private LayoutBlock titleLines(String text, double size) {
        List<LayoutBlock> lines = pageBuilder.paragraph(text, style(size, true), pageBuilder.textWidth());
        return LayoutBlock.stack(lines).scaled(Math.min(1, (double) MAX_TITLE_LINES / lines.size()));
    }

    /** The line for the name and the date, and the instructions. */
    private LayoutBlock introduction(Worksheet worksheet, boolean hasNameLine) {
        TextStyle style = style(12, false);
        double width = pageBuilder.textWidth();
        List<LayoutBlock> parts = new ArrayList<>();
        if (hasNameLine) {
            parts.add(new LayoutBlock(40, (surface, x, y) -> {
                paintBlank(surface, "export.worksheet.name", x, y + 24, width * 0.62, style);
                paintBlank(surface, "export.worksheet.date", x + width * 0.66, y + 24, width * 0.34, style);
            }));
        }
        worksheet.entries().stream()
                .map(entry -> entry.exercise().instructions())
                .distinct()
                .forEach(instructions -> parts.addAll(pageBuilder.paragraph(instructions, style, width)));
        return LayoutBlock.stack(parts);
    }

    /** The title, the introduction, and the sections with the numbers of their exercises. */
    private LayoutBlock cover(String title, LayoutBlock introduction, List<ExerciseGrid.Item> questions) {
        Map<String, IntSummaryStatistics> sections = new LinkedHashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            sections.computeIfAbsent(questions.get(i).section(), unused -> new IntSummaryStatistics())
                    .accept(i + 1);
        }
        sections.remove("");
        LayoutBlock gap = LayoutBlock.space(32);
        List<LayoutBlock> parts = new ArrayList<>(List.of(
                LayoutBlock.space(pageBuilder.textHeight() / 5), titleLines(title, 44), gap, introduction, gap));
        TextStyle style = style(15, false);
        sections.forEach((section, numbers) -> parts.add(LayoutBlock.overlay(List.of(
                pageBuilder.line(section, style, 0),
                pageBuilder
                        .line(
                                Messages.format(
                                        numbers.getCount() == 1 ? "export.worksheet.single" : "export.worksheet.range",
                                        numbers.getMin(),
                                        numbers.getMax()),
                                style,
                                0)
                        .indented(pageBuilder.textWidth() / 3)))));
        LayoutBlock cover = LayoutBlock.stack(parts);
        return cover.scaled(Math.min(1, pageBuilder.textHeight() / cover.height()));
    }

    private TextStyle style(double size, boolean bold) {
        return pageBuilder.textStyle(size, bold, ThemeColour.TEXT, TextStyle.Anchor.START);
    }

    /** Paints a label followed by a line to write on. */
    private void paintBlank(
            Surface surface, String labelKey, double x, double baseline, double width, TextStyle style) {
        String label = Messages.format(labelKey);
        double start = pageBuilder.width(label, style) + 6;
        surface.text(label, x, baseline, style);
        surface.rectangle(x + start, baseline + 2, width - start, 0.7, 0, ShapeStyle.fill(style.colour()));
    }
}
