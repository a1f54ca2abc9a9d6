package boardbench.go.figure;

import boardbench.go.record.Stone;

/**
 * A stone as a figure or a footnote prints it.
 *
 * @param label its number or letter, or nothing
 * @param step the step of the line at which it is played; for a letter, at which that is first needed
 */
public record Token(Stone stone, String label, int step) {}
