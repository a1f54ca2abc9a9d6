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
 * @param supposed symbols that are only tried, or that stand for alternatives
 * @param lit the cells that it rests on
 * @param focus the cells that it is about
 */
public record DeductionStep(
        DeductionRule rule,
        Message title,
        Message sentence,
        List<Integer> placed,
        List<Integer> removed,
        List<Integer> supposed,
        List<Cell> lit,
        List<Cell> focus) {
    /** A step that changes nothing. */
    public static DeductionStep saying(
            DeductionRule rule, Message title, Message sentence, List<Cell> lit, List<Cell> focus) {
        return new DeductionStep(rule, title, sentence, List.of(), List.of(), List.of(), lit, focus);
    }

    public DeductionStep placing(List<Integer> triples) {
        return new DeductionStep(rule, title, sentence, triples, removed, supposed, lit, focus);
    }

    public DeductionStep removing(List<Integer> triples) {
        return new DeductionStep(rule, title, sentence, placed, triples, supposed, lit, focus);
    }

    public DeductionStep supposing(List<Integer> triples) {
        return new DeductionStep(rule, title, sentence, placed, removed, triples, lit, focus);
    }

    public void applyTo(Candidates candidates) {
        placed.forEach(candidates::place);
        removed.forEach(candidates::remove);
    }
}
