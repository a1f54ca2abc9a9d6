package boardbench.latin.solve.deduce;

import boardbench.core.Cell;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.latin.model.Notation;
import boardbench.latin.model.RowOrColumn;
import boardbench.latin.solve.search.AllDifferentFilter;
import boardbench.latin.solve.search.Candidates;
import boardbench.latin.solve.search.Triple;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Turns what the deducer finds into steps, with their sentences and the cells that they rest on. */
record StepNarrator(Candidates candidates, Notation notation) {
    private static final int MAX_LISTED = 8;

    DeductionStep single(int need) {
        int triple = candidates.triple(need, candidates.next(need, 0));
        Cell cell = Triple.cell(triple);
        Message title = Message.of("latin.step.placed.title", cell.row() + 1, cell.column() + 1, symbol(triple));
        boolean naked = candidates.axis(need) == Triple.SYMBOL;
        Message sentence = naked
                ? Message.of("latin.step.naked", cell.row() + 1, cell.column() + 1, symbol(triple))
                : Message.of("latin.step.hidden", house(need).name(), symbol(triple), name(cell));
        return DeductionStep.saying(
                        naked ? DeductionRule.NAKED_SINGLE : DeductionRule.HIDDEN_SINGLE,
                        title,
                        sentence,
                        grounds(need),
                        List.of(cell))
                .placing(List.of(triple));
    }

    DeductionStep unmet(int need) {
        List<Cell> focus =
                candidates.axis(need) == Triple.SYMBOL ? List.of(Triple.cell(candidates.triple(need, 0))) : List.of();
        return contradiction(lack(need), grounds(need), focus);
    }

    static DeductionStep contradiction(Message reason, List<Cell> lit, List<Cell> focus) {
        return DeductionStep.saying(
                DeductionRule.CONTRADICTION, reason, Message.of("latin.step.contradiction", reason), lit, focus);
    }

    DeductionStep shortage(AllDifferentFilter.HallSet set) {
        Message reason = set.axis() == Triple.SYMBOL
                ? Message.of(
                        "latin.lack.fish",
                        notation.name(set.index() + 1),
                        numbers(set.lefts()),
                        numbers(set.rights()),
                        set.rights().cardinality())
                : Message.of("latin.lack.set", house(set).name(), set.lefts().cardinality(), symbols(set.rights()));
        return contradiction(reason, grounds(set), cells(set));
    }

    DeductionStep set(AllDifferentFilter.HallSet set) {
        int size = set.lefts().cardinality();
        if (set.axis() == Triple.SYMBOL) {
            String symbol = notation.name(set.index() + 1);
            String key = set.hidden() ? "latin.step.fish.columns" : "latin.step.fish.rows";
            Object[] parts = {symbol, numbers(set.lefts()), numbers(set.rights())};
            Message title =
                    Message.of(set.hidden() ? "latin.step.fish.columns.title" : "latin.step.fish.rows.title", parts);
            return DeductionStep.saying(DeductionRule.FISH, title, Message.of(key, parts), grounds(set), cells(set))
                    .removing(set.removed());
        }
        Object[] parts = {house(set).name(), size, symbols(set.rights())};
        Message sentence = Message.of(set.hidden() ? "latin.step.set.hidden" : "latin.step.set.naked", parts);
        return DeductionStep.saying(
                        set.hidden() ? DeductionRule.HIDDEN_SET : DeductionRule.NAKED_SET,
                        Message.of("latin.step.set.title", parts),
                        sentence,
                        grounds(set),
                        cells(set))
                .removing(set.removed());
    }

    /** A chain of singles that starts with a supposition and leaves a need without an option. */
    DeductionStep trial(List<Integer> chain, int failed) {
        int tried = chain.get(0);
        Cell cell = Triple.cell(tried);
        Message title = Message.of("latin.step.trial.title", cell.row() + 1, cell.column() + 1, symbol(tried));
        Message sentence = Message.of("latin.step.trial", name(cell), symbol(tried), chain.size() - 1, lack(failed));
        List<Cell> end = candidates.axis(failed) == Triple.SYMBOL
                ? List.of(Triple.cell(candidates.triple(failed, 0)))
                : grounds(failed);
        return DeductionStep.saying(DeductionRule.TRIAL, title, sentence, end, List.of(cell))
                .removing(List.of(tried))
                .supposing(chain);
    }

    private Message lack(int need) {
        int triple = candidates.triple(need, 0);
        return candidates.axis(need) == Triple.SYMBOL
                ? Message.of("latin.lack.symbol", name(Triple.cell(triple)))
                : Message.of("latin.lack.place", house(need).name(), symbol(triple));
    }

    private RowOrColumn house(int need) {
        boolean row = candidates.axis(need) == Triple.COLUMN;
        return new RowOrColumn(row, Triple.get(candidates.triple(need, 0), row ? Triple.ROW : Triple.COLUMN));
    }

    private static RowOrColumn house(AllDifferentFilter.HallSet set) {
        return new RowOrColumn(set.axis() == Triple.ROW, set.index());
    }

    private List<Cell> grounds(int need) {
        if (candidates.axis(need) != Triple.SYMBOL) {
            return house(need).cells(candidates.order());
        }
        Cell cell = Triple.cell(candidates.triple(need, 0));
        return cellsOf(Stream.of(new RowOrColumn(true, cell.row()), new RowOrColumn(false, cell.column())));
    }

    private List<Cell> grounds(AllDifferentFilter.HallSet set) {
        BitSet lines = set.hidden() ? set.rights() : set.lefts();
        return cellsOf(
                set.axis() == Triple.SYMBOL
                        ? lines.stream().mapToObj(line -> new RowOrColumn(!set.hidden(), line))
                        : Stream.of(house(set)));
    }

    private List<Cell> cellsOf(Stream<RowOrColumn> houses) {
        return houses.flatMap(house -> house.cells(candidates.order()).stream()).toList();
    }

    private List<Cell> cells(AllDifferentFilter.HallSet set) {
        return set.lefts().stream()
                .flatMap(left -> set.rights().stream().map(right -> set.triple(left, right)))
                .filter(candidates::has)
                .mapToObj(Triple::cell)
                .distinct()
                .toList();
    }

    private String symbol(int triple) {
        return notation.name(Triple.get(triple, Triple.SYMBOL) + 1);
    }

    private List<Object> symbols(BitSet symbols) {
        return listed(symbols, symbol -> notation.name(symbol + 1));
    }

    private static List<Object> numbers(BitSet lines) {
        return listed(lines, line -> line + 1);
    }

    private static List<Object> listed(BitSet values, IntFunction<Object> name) {
        int more = values.cardinality() - MAX_LISTED;
        return more <= 1
                ? values.stream().mapToObj(name).toList()
                : Stream.concat(
                                values.stream().limit(MAX_LISTED).mapToObj(name),
                                Stream.of(Message.of("latin.more", more)))
                        .toList();
    }

    private static Message name(Cell cell) {
        return AxisLabels.countingFrom(1).name(cell);
    }
}
