package boardbench.export.layout;

import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Messages;
import boardbench.puzzle.code.CodeState;
import boardbench.puzzle.code.CodeTrace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Draws a step's call stack, with the innermost call first, and its variables. Every step gets the room that the fullest
 * one needs.
 */
record CodeStateFigure(CodeTrace trace, int stackRows, String longestVariables) {
    private static final int MAX_STACK_ROWS = 6;
    private static final int MAX_VARIABLE_ROWS = 4;
    private static final double TEXT_SIZE = 12.5;
    private static final double INDENT = 8;

    static CodeStateFigure of(CodeTrace trace, List<Integer> steps) {
        List<CodeState> states = steps.stream().map(trace::codeState).toList();
        int depth =
                states.stream().mapToInt(state -> state.stack().size()).max().orElse(0);
        return new CodeStateFigure(
                trace,
                Math.min(MAX_STACK_ROWS, depth),
                states.stream()
                        .map(CodeStateFigure::variables)
                        .max(Comparator.comparingInt(String::length))
                        .orElse(""));
    }

    private static String variables(CodeState state) {
        return state.variables().stream()
                .map(variable -> variable.name() + "=" + variable.value())
                .collect(Collectors.joining(", "));
    }

    LayoutBlock layOut(int step, PageBuilder pageBuilder, double width) {
        CodeState state = trace.codeState(step);
        TextStyle style = TextStyle.code(TEXT_SIZE, ThemeColour.TEXT.resolve(pageBuilder.palette()));
        double textWidth = width - 2 * INDENT;
        List<LayoutBlock> calls = new ArrayList<>();
        for (int i = state.stack().size() - 1; i >= 0 && calls.size() <= stackRows; i--) {
            String call = state.stack().get(i);
            ThemeColour colour = calls.isEmpty() ? ThemeColour.ACCENT : ThemeColour.TEXT;
            double size = Math.min(TEXT_SIZE, textWidth / (call.length() * TextStyle.MONOSPACED_WIDTH));
            calls.add(pageBuilder.line(call, TextStyle.code(size, colour.resolve(pageBuilder.palette())), textWidth));
        }
        int variableRows = Math.min(
                MAX_VARIABLE_ROWS,
                pageBuilder.paragraph(longestVariables, style, textWidth).size());
        List<LayoutBlock> variables = pageBuilder.paragraph(variables(state), style, textWidth);
        return LayoutBlock.stack(List.of(
                        part("code.part.stack", calls, stackRows, pageBuilder, style),
                        part("code.variables", variables, variableRows, pageBuilder, style)))
                .indented(INDENT);
    }

    /** A fixed number of rows, under a heading unless they are empty. If there are more lines, the last row is an ellipsis. */
    private static LayoutBlock part(
            String titleKey, List<LayoutBlock> lines, int rows, PageBuilder pageBuilder, TextStyle style) {
        if (rows == 0) {
            return LayoutBlock.space(0);
        }
        TextStyle muted = pageBuilder.textStyle(TEXT_SIZE - 1, true, ThemeColour.MUTED, TextStyle.Anchor.START);
        LayoutBlock ellipsis = pageBuilder.line("…", style, 0);
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                LayoutBlock.space(6), pageBuilder.line(lines.isEmpty() ? "" : Messages.format(titleKey), muted, 0)));
        for (int row = 0; row < rows; row++) {
            LayoutBlock line = row < lines.size() ? lines.get(row) : LayoutBlock.space(0);
            blocks.add(new LayoutBlock(
                    ellipsis.height(), (row == rows - 1 && lines.size() > rows ? ellipsis : line).painter()));
        }
        return LayoutBlock.stack(blocks);
    }
}
