package boardbench.go.view;

import boardbench.go.model.StoneColour;

/**
 * A stone as a figure or a footnote prints it.
 *
 * @param label its number or letter, or nothing
 * @param step the step of the line at which it is played; for a letter, at which that is first needed
 */
public record PrintedStone(StoneColour colour, String label, int step) {}
