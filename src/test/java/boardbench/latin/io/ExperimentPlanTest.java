package boardbench.latin.io;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.document.TableFile;
import boardbench.i18n.Messages;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.generate.ExperimentalDesign;
import boardbench.puzzle.Generator;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentPlanTest {
    private static final DesignRequest WILLIAMS =
            new DesignRequest(ExperimentalDesign.WILLIAMS, 3, List.of("=Pen", "Mouse", "Touch"), List.of());

    private static List<String> csv(ExperimentPlan plan) {
        return FieldWriter.writeToString(FieldWriter.Separator.COMMA, plan.longTable()::writeTo)
                .lines()
                .toList();
    }

    @Test
    void eachParticipantHasARowAndAnIncompleteDesignIsReported() throws BadInputException {
        ExperimentPlan plan = WILLIAMS.plan(ExperimentPlan.Unit.PARTICIPANT, 8, Generator.seeded(1));
        assertThat(csv(plan))
                .hasSize(1 + 8 * 3)
                .startsWith("participant,square,period,treatment")
                .last()
                .asString()
                .startsWith("8,3,3,");
        assertThat(plan.names(ExperimentalDesign.WILLIAMS, 1).stream().map(Messages::format))
                .endsWith("Williams 3, seed 1, participants 7–8", "Williams 4, seed 1");
        assertThat(WILLIAMS.findImbalance(8)).isPresent();
        assertThat(WILLIAMS.findImbalance(12)).isEmpty();
    }

    @Test
    void aFieldTrialNumbersItsPlots() throws BadInputException {
        assertThat(csv(WILLIAMS.plan(ExperimentPlan.Unit.PLOT, 6, Generator.seeded(1))))
                .startsWith("row,column,plot,treatment")
                .last()
                .asString()
                .startsWith("6,3,18,");
    }

    @Test
    void aWorkbookHasTheTreatmentsAsText(@TempDir Path folder) throws IOException, BadInputException {
        ExperimentPlan plan = WILLIAMS.plan(ExperimentPlan.Unit.PARTICIPANT, 6, Generator.seeded(1));
        TableFile.write(folder.resolve("plan.xlsx"), plan.workbook(List.of("a", "b")));
        try (ReadableWorkbook workbook =
                new ReadableWorkbook(folder.resolve("plan.xlsx").toFile())) {
            List<Row> rows = workbook.getFirstSheet().read();
            LatinSquare first = plan.squares().get(0);
            assertThat(rows.subList(1, 4).stream().map(row -> row.getCellText(3)))
                    .containsExactly(
                            first.symbolName(first.at(0, 0)),
                            first.symbolName(first.at(0, 1)),
                            first.symbolName(first.at(0, 2)));
            assertThat(rows).hasSize(19);
        }
    }
}
