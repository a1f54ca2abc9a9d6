package boardbench.puzzle.grading;

import boardbench.puzzle.Puzzle;

/** A puzzle whose answers can be checked. Only such a puzzle has the commands and the Code mode that test a program. */
public interface GradedPuzzle<B> extends Puzzle<B> {
    Grader<B> grader();
}
