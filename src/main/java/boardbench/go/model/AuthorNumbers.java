package boardbench.go.model;

import boardbench.core.Cell;
import boardbench.core.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the numbers that an author gave to the moves of a variation by putting {@code LB} labels on its stones. */
final class AuthorNumbers {
    private final Map<Integer, Integer> numberByStep = new HashMap<>();
    private int firstNumber = 1;

    /** Reads the labels of the nodes from {@code branchStep} on. */
    AuthorNumbers(List<GameNode> nodes, int branchStep, Size size) {
        Map<Cell, Integer> stepByPoint = new HashMap<>();
        List<Integer> ownMoves = new ArrayList<>();
        for (int step = 0; step < nodes.size(); step++) {
            Move move = nodes.get(step).move();
            if (move != null && step >= branchStep) {
                ownMoves.add(step);
            }
            if (move != null && move.point() != null) {
                // A point that the variation plays twice shows the number of its first move.
                stepByPoint.merge(move.point(), step, (old, now) -> old < branchStep ? now : old);
            }
            for (String label :
                    step < branchStep ? List.<String>of() : nodes.get(step).values("LB")) {
                Integer played =
                        SgfPoints.parseFirst(label, size).map(stepByPoint::get).orElse(null);
                if (played != null && label.matches("..:[1-9]\\d{0,2}")) {
                    int number = Integer.parseInt(label.substring(3));
                    if (played >= branchStep) {
                        numberByStep.putIfAbsent(played, number);
                    } else {
                        firstNumber = Math.max(firstNumber, number + 1);
                    }
                }
            }
        }
        IntStream.range(0, ownMoves.size())
                .filter(i -> numberByStep.containsKey(ownMoves.get(i)))
                .findFirst()
                .ifPresent(i -> firstNumber = Math.max(1, numberByStep.getOrDefault(ownMoves.get(i), 1) - i));
    }

    /** Returns the number of the variation's first move. It follows any numbers that the author put on earlier stones. */
    int firstNumber() {
        return firstNumber;
    }

    /**
     * Returns the number of the move at a step. The author may skip numbers or start again at 1. Any other label that
     * counts backwards is not a move number.
     */
    int numberAt(int step, int nextNumber) {
        int number = numberByStep.getOrDefault(step, nextNumber);
        return number > nextNumber || number == 1 ? number : nextNumber;
    }
}
