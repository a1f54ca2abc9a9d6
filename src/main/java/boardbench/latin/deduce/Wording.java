package boardbench.latin.deduce;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Axes;
import boardbench.latin.House;
import boardbench.latin.Notation;
import boardbench.latin.solve.Candidates;
import boardbench.latin.solve.Plane;
import boardbench.latin.solve.Triple;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Turns what the deducer finds into steps, with their sentences and the cells that they rest on. */
record Wording(Candidates candidates, Notation notation) {
    private static final int MOST_LISTED = 8;

    Step single(int need) {
        int triple = candidates.triple(need, candidates.next(need, 0));
        Cell cell = Triple.cell(triple);
        Message title = Message.of("latin.step.placed.title", cell.row() + 1, cell.column() + 1, symbol(triple));
        boolean naked = candidates.axis(need) == Triple.SYMBOL;
        Message sentence = naked
                ? Message.of("latin.step.naked", cell.row() + 1, cell.column() + 1, symbol(triple))
                : Message.of("latin.step.hidden", house(need).name(), symbol(triple), name(cell));
        return Step.saying(
                        naked ? Rule.NAKED_SINGLE : Rule.HIDDEN_SINGLE, title, sentence, grounds(need), List.of(cell))
                .placing(List.of(triple));
    }

    Step unmet(int need) {
        List<Cell> focus =
                candidates.axis(need) == Triple.SYMBOL ? List.of(Triple.cell(candidates.triple(need, 0))) : List.of();
        return contradiction(lack(need), grounds(need), focus);
    }

    static Step contradiction(Message reason, List<Cell> lit, List<Cell> focus) {
        return Step.saying(Rule.CONTRADICTION, reason, Message.of("latin.step.contradiction", reason), lit, focus);
    }

    Step shortage(Plane.HallSet set) {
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

    Step set(Plane.HallSet set) {
        int size = set.lefts().cardinality();
        if (set.axis() == Triple.SYMBOL) {
            String symbol = notation.name(set.index() + 1);
            String key = set.hidden() ? "latin.step.fish.columns" : "latin.step.fish.rows";
            Object[] parts = {symbol, numbers(set.lefts()), numbers(set.rights())};
            Message title =
                    Message.of(set.hidden() ? "latin.step.fish.columns.title" : "latin.step.fish.rows.title", parts);
            return Step.saying(Rule.FISH, title, Message.of(key, parts), grounds(set), cells(set))
                    .removing(set.removed());
        }
        Object[] parts = {house(set).name(), size, symbols(set.rights())};
        Message sentence = Message.of(set.hidden() ? "latin.step.set.hidden" : "latin.step.set.naked", parts);
        return Step.saying(
                        set.hidden() ? Rule.HIDDEN_SET : Rule.NAKED_SET,
                        Message.of("latin.step.set.title", parts),
                        sentence,
                        grounds(set),
                        cells(set))
                .removing(set.removed());
    }

    /** A chain of singles that starts with a supposition and leaves a need without an option. */
    Step trial(List<Integer> chain, int failed) {
        int tried = chain.get(0);
        Cell cell = Triple.cell(tried);
        Message title = Message.of("latin.step.trial.title", cell.row() + 1, cell.column() + 1, symbol(tried));
        Message sentence = Message.of("latin.step.trial", name(cell), symbol(tried), chain.size() - 1, lack(failed));
        List<Cell> end = candidates.axis(failed) == Triple.SYMBOL
                ? List.of(Triple.cell(candidates.triple(failed, 0)))
                : grounds(failed);
        return Step.saying(Rule.TRIAL, title, sentence, end, List.of(cell))
                .removing(List.of(tried))
                .supposing(chain);
    }

    private Message lack(int need) {
        int triple = candidates.triple(need, 0);
        return candidates.axis(need) == Triple.SYMBOL
                ? Message.of("latin.lack.symbol", name(Triple.cell(triple)))
                : Message.of("latin.lack.place", house(need).name(), symbol(triple));
    }

    private House house(int need) {
        boolean row = candidates.axis(need) == Triple.COLUMN;
        return new House(row, Triple.get(candidates.triple(need, 0), row ? Triple.ROW : Triple.COLUMN));
    }

    private static House house(Plane.HallSet set) {
        return new House(set.axis() == Triple.ROW, set.index());
    }

    private List<Cell> grounds(int need) {
        if (candidates.axis(need) != Triple.SYMBOL) {
            return house(need).cells(candidates.order());
        }
        Cell cell = Triple.cell(candidates.triple(need, 0));
        return cellsOf(Stream.of(new House(true, cell.row()), new House(false, cell.column())));
    }

    private List<Cell> grounds(Plane.HallSet set) {
        BitSet lines = set.hidden() ? set.rights() : set.lefts();
        return cellsOf(
                set.axis() == Triple.SYMBOL
                        ? lines.stream().mapToObj(line -> new House(!set.hidden(), line))
                        : Stream.of(house(set)));
    }

    private List<Cell> cellsOf(Stream<House> houses) {
        return houses.flatMap(house -> house.cells(candidates.order()).stream()).toList();
    }

    private List<Cell> cells(Plane.HallSet set) {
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
        int more = values.cardinality() - MOST_LISTED;
        return more <= 1
                ? values.stream().mapToObj(name).toList()
                : Stream.concat(
                                values.stream().limit(MOST_LISTED).mapToObj(name),
                                Stream.of(Message.of("latin.more", more)))
                        .toList();
    }

    private static Message name(Cell cell) {
        return Axes.countingFrom(1).name(cell);
    }
}
