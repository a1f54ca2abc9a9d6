/** Reads tromino boards and writes tilings in the judges' formats. */
@NullMarked
package boardbench.tromino.io;

import org.jspecify.annotations.NullMarked;
