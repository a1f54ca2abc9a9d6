package boardbench.export.layout;

import boardbench.draw.ShapeStyle;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.code.ComplexityAnalysis;
import java.util.ArrayList;
import java.util.List;

/** Lays out an algorithm's analysis, with text of a given size. */
record AnalysisBlocks(ComplexityAnalysis analysis, PageBuilder pageBuilder, double size) {
    LayoutBlock table(double width) {
        List<LayoutBlock> rows = new ArrayList<>();
        int last = analysis.table().size() - 1;
        ShapeStyle line = ShapeStyle.fill(ThemeColour.LINE.resolve(pageBuilder.palette()));
        LayoutBlock rule =
                new LayoutBlock(size / 2, (surface, x, y) -> surface.rectangle(x, y + size / 4, width, 1, 0, line));
        for (int row = 0; row <= last; row++) {
            List<Message> texts = analysis.table().get(row);
            List<LayoutBlock> cells = new ArrayList<>();
            for (int column = 0; column < texts.size(); column++) {
                TextStyle style = pageBuilder.textStyle(
                        size,
                        row == 0 || row == last,
                        ThemeColour.TEXT,
                        column == 0 ? TextStyle.Anchor.START : TextStyle.Anchor.END);
                cells.add(pageBuilder.line(
                        Messages.format(texts.get(column)), style, width * column / (texts.size() - 1)));
            }
            if (row == 1 || row == last) {
                rows.add(rule);
            }
            rows.add(LayoutBlock.overlay(cells));
        }
        return LayoutBlock.stack(rows);
    }

    LayoutBlock sections(double width) {
        List<LayoutBlock> lines = new ArrayList<>();
        TextStyle bold = pageBuilder.textStyle(size, true, ThemeColour.TEXT, TextStyle.Anchor.START);
        TextStyle accent = pageBuilder.textStyle(size * 1.2, false, ThemeColour.ACCENT, TextStyle.Anchor.START);
        TextStyle plain = pageBuilder.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.START);
        for (ComplexityAnalysis.Section section : analysis.sections()) {
            lines.addAll(pageBuilder.paragraph(section.heading(), bold, width));
            section.formula().ifPresent(formula -> lines.addAll(pageBuilder.paragraph(formula, accent, width)));
            lines.addAll(pageBuilder.paragraph(section.text(), plain, width));
            lines.add(LayoutBlock.space(size));
        }
        return LayoutBlock.stack(lines);
    }
}
