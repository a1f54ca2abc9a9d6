package boardbench.latin.deduce;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.latin.solve.Candidates;
import java.util.List;

/**
 * One step of reasoning. Its triples are those of {@link boardbench.latin.solve.Triple}.
 *
 * @param title the step in a few words, for a list
 * @param placed the symbols that it finds
 * @param removed the candidates that it rules out
 * @param supposed symbols that are only tried, or that stand for alternatives
 * @param lit the cells that it rests on
 * @param focus the cells that it is about
 */
public record Step(
        Rule rule,
        Message title,
        Message sentence,
        List<Integer> placed,
        List<Integer> removed,
        List<Integer> supposed,
        List<Cell> lit,
        List<Cell> focus) {
    /** A step that changes nothing. */
    public static Step saying(Rule rule, Message title, Message sentence, List<Cell> lit, List<Cell> focus) {
        return new Step(rule, title, sentence, List.of(), List.of(), List.of(), lit, focus);
    }

    public Step placing(List<Integer> triples) {
        return new Step(rule, title, sentence, triples, removed, supposed, lit, focus);
    }

    public Step removing(List<Integer> triples) {
        return new Step(rule, title, sentence, placed, triples, supposed, lit, focus);
    }

    public Step supposing(List<Integer> triples) {
        return new Step(rule, title, sentence, placed, removed, triples, lit, focus);
    }

    public void applyTo(Candidates candidates) {
        placed.forEach(candidates::place);
        removed.forEach(candidates::remove);
    }
}
