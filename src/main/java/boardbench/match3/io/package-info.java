/** Reads and writes match-3 boards in the judges' formats. */
@NullMarked
package boardbench.match3.io;

import org.jspecify.annotations.NullMarked;
