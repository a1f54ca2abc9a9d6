/** Typed options, which the commands, the dialogs and the files handle without knowing the puzzle. */
@NullMarked
package boardbench.option;

import org.jspecify.annotations.NullMarked;
