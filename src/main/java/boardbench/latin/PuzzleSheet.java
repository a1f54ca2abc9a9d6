package boardbench.latin;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.draw.Block;
import boardbench.draw.Ink;
import boardbench.draw.Page;
import boardbench.draw.Picture;
import boardbench.draw.Press;
import boardbench.draw.Slots;
import boardbench.draw.Type;
import boardbench.latin.deduce.Reasoning;
import boardbench.puzzle.Book;
import boardbench.puzzle.Option;
import boardbench.puzzle.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Squares as a sheet of puzzles to solve on paper, with their solutions at the end. */
final class PuzzleSheet implements Book<Square> {
    @Override
    public Message title() {
        return Message.of("latin.sheet");
    }

    @Override
    public boolean isUsual() {
        return false;
    }

    @Override
    public boolean hasRulers() {
        return false;
    }

    @Override
    public List<Option> options() {
        return List.of();
    }

    @Override
    public List<Page> pages(List<Square> squares, Order order, Budget budget) throws BadInputException {
        Press press = order.press();
        Type heading = press.type(19, true, Ink.TEXT, Type.Anchor.MIDDLE);
        Block title = Block.stack(List.of(
                Block.stack(press.paragraph(
                        order.title().isBlank() ? Message.of("latin.sheet.title") : Message.verbatim(order.title()),
                        heading,
                        press.textWidth())),
                Block.stack(press.paragraph(
                        Message.of("latin.step.start"),
                        press.type(12, false, Ink.MUTED, Type.Anchor.MIDDLE),
                        press.textWidth())),
                Block.space(16)));
        Block solutionsTitle = Block.stack(List.of(
                Block.stack(press.paragraph(Message.of("latin.sheet.solutions"), heading, press.textWidth())),
                Block.space(10)));
        Slots large = Slots.of(
                Math.min(order.perPage(), squares.size()), press.textWidth(), press.textHeight() - title.height());
        int largest = squares.stream().mapToInt(Square::order).max().orElseThrow();
        Slots small = Slots.of(
                largest > 25 ? 2 : largest > 12 ? 6 : squares.size() <= 12 ? 12 : 20,
                press.textWidth(),
                press.textHeight() - solutionsTitle.height());
        List<Block> puzzles = new ArrayList<>();
        List<Block> solutions = new ArrayList<>();
        for (Square square : squares) {
            budget.reach((double) puzzles.size() / squares.size());
            int number = puzzles.size() + 1;
            Reasoning reasoning = Reasoning.of(square, budget.atMost(Budget.USUAL));
            Verdict verdict = reasoning.verdict(square.blanks().size());
            Grid full = reasoning.completion();
            if (full == null) {
                throw new BadInputException(
                        Message.of("latin.sheet.unsolved", number, verdict.headline(), verdict.detail()));
            }
            if (reasoning.difficulty().isEmpty()) {
                order.warnings().accept(Message.of("latin.sheet.several", number));
            }
            Message plain = Message.of("latin.sheet.puzzle", number);
            Message graded = reasoning
                    .difficulty()
                    .map(level -> Message.of("latin.sheet.graded", number, level.title()))
                    .orElse(plain);
            Message withSymbols =
                    Message.of("latin.sheet.symbols", graded, square.name(1), square.name(square.order()));
            puzzles.add(box(square, square.grid(), withSymbols, large, press));
            solutions.add(box(square, full, plain, small, press));
        }
        return press.pages(
                Stream.concat(large.paged(title, puzzles).stream(), small.paged(solutionsTitle, solutions).stream())
                        .toList());
    }

    private static Block box(Square square, Grid symbols, Message caption, Slots slots, Press press) {
        Square bare = new Square(square.grid(), new Notation(square.notation().alphabet(), false, false));
        Block name = Block.stack(
                press.paragraph(caption, press.type(11, true, Ink.TEXT, Type.Anchor.MIDDLE), slots.width()));
        Picture picture = SquarePicture.plain(bare, new SquarePicture.Sheet(symbols, cell -> List.of()));
        return Block.stack(List.of(name, press.board(picture, false, slots.width(), slots.height() - name.height())));
    }
}
