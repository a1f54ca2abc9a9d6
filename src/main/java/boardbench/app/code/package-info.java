/** The Code mode of a tab: stepping through a program on the board, testing it, and grading a class. */
@NullMarked
package boardbench.app.code;

import org.jspecify.annotations.NullMarked;
