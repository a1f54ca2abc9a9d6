package boardbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import boardbench.i18n.Messages;
import boardbench.puzzle.Puzzle;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("boardbench");

    private static final List<String> PUZZLES =
            Puzzles.ALL.stream().map(Puzzle::id).toList();

    /** A package may import only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    List.of("board", "draw", "puzzle", "document", "export", "judge", "ui"),
                    PUZZLES,
                    List.of("app", "cli", "api"))
            .flatMap(List::stream)
            .toList();

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "boardbench." + name + "..").toArray(String[]::new);
    }

    @Test
    void everyPackageIsALayer() {
        classes()
                .that()
                .resideOutsideOfPackage("boardbench")
                .should()
                .resideInAnyPackage(packages(LAYERS.stream()))
                .check(MAIN);
    }

    @Test
    void importsPointUpTheLayers() {
        for (int i = 0; i < LAYERS.size(); i++) {
            String[] below = Stream.concat(Stream.of(packages(LAYERS.stream().skip(i + 1))), Stream.of("boardbench"))
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("boardbench." + LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(below)
                    .check(MAIN);
        }
    }

    @Test
    void topLevelPackagesHaveNoCycles() {
        slices().matching("boardbench.(*)..").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void aPuzzlesModelImportsOnlyBoardDrawAndPuzzle() {
        for (String puzzle : PUZZLES) {
            classes()
                    .that()
                    .resideInAPackage("boardbench." + puzzle + "..")
                    .and()
                    .resideOutsideOfPackage("..ui..")
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(
                            "java..",
                            "org.jspecify..",
                            "org.sat4j..",
                            "org.mozilla.universalchardet..",
                            "boardbench.board..",
                            "boardbench.draw..",
                            "boardbench.puzzle..",
                            "boardbench." + puzzle + "..")
                    .check(MAIN);
        }
    }

    @Test
    void onlyTheWiringNamesAPuzzle() {
        for (String puzzle : PUZZLES) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage("boardbench." + puzzle + "..")
                    .and()
                    .haveNameNotMatching("boardbench\\.(Puzzles|app\\.Tabs|api\\.Boardbench)")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("boardbench." + puzzle + "..")
                    .check(MAIN);
        }
    }

    @Test
    void javaFxStaysInTheWindow() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..ui..", "boardbench.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..", "boardbench..ui..")
                .check(MAIN);
    }

    @Test
    void theCommandLineNeverReachesTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("boardbench.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("boardbench.app..")
                .check(MAIN);
    }

    @Test
    void onlyTheFrontsTurnMessagesIntoWords() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "..ui..", "boardbench.app..", "boardbench.cli..", "boardbench.export..", "boardbench.api..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Messages.class)
                .check(MAIN);
    }
}
