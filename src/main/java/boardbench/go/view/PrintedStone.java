package boardbench.go.view;

import boardbench.go.model.StoneColour;

/**
 * A stone as it appears in a figure or a footnote.
 *
 * @param label the stone's number or letter, or an empty string
 * @param step the step at which the stone is played, or for a lettered stone, the step that first needs the letter
 */
public record PrintedStone(StoneColour colour, String label, int step) {}
