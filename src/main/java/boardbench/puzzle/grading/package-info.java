/** What a puzzle provides so that answers can be checked and programs tested. */
@NullMarked
package boardbench.puzzle.grading;

import org.jspecify.annotations.NullMarked;
