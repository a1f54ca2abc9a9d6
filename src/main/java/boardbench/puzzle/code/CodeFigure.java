package boardbench.puzzle.code;

import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.puzzle.SideFigure;
import java.util.Set;

/** A sample program in one language, in which the lines with {@code currentLabel} are highlighted. */
public record CodeFigure(SampleProgram program, CodeLanguage language, String currentLabel) implements SideFigure {
    @Override
    public Kind kind() {
        return Kind.CODE;
    }

    @Override
    public LayoutBlock layOut(PageBuilder pageBuilder, double width) {
        CodeListing listing = program.listing(language, pageBuilder.measurer()::format);
        return new SourceFigure(listing.lines(), currentLabel, Set.of(), Integer.MAX_VALUE).layOut(pageBuilder, width);
    }
}
