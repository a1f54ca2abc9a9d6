package boardbench.latin.solve.deduce;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.latin.solve.search.Candidates;
import java.util.List;

/**
 * One step of reasoning. Its triples are those of {@link boardbench.latin.solve.search.Triple}.
 *
 * @param title the step in a few words, for a list
 * @param placed the symbols that it finds
 * @param removed the candidates that it rules out
 * @param assumed symbols that are only tried, or that stand for alternatives
 * @param supportingCells the cells that it rests on
 * @param targetCells the cells that it is about
 */
public record DeductionStep(
        DeductionRule rule,
        Message title,
        Message sentence,
        List<Integer> placed,
        List<Integer> removed,
        List<Integer> assumed,
        List<Cell> supportingCells,
        List<Cell> targetCells) {
    /** A step that changes nothing. */
    public static DeductionStep of(
            DeductionRule rule, Message title, Message sentence, List<Cell> supportingCells, List<Cell> targetCells) {
        return new DeductionStep(rule, title, sentence, List.of(), List.of(), List.of(), supportingCells, targetCells);
    }

    public DeductionStep withPlaced(List<Integer> triples) {
        return new DeductionStep(rule, title, sentence, triples, removed, assumed, supportingCells, targetCells);
    }

    public DeductionStep withRemoved(List<Integer> triples) {
        return new DeductionStep(rule, title, sentence, placed, triples, assumed, supportingCells, targetCells);
    }

    public DeductionStep withAssumed(List<Integer> triples) {
        return new DeductionStep(rule, title, sentence, placed, removed, triples, supportingCells, targetCells);
    }

    public void applyTo(Candidates candidates) {
        placed.forEach(candidates::place);
        removed.forEach(candidates::remove);
    }
}
