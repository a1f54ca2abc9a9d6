/** Reading and writing the files of tromino tilings. */
@NullMarked
package boardbench.tromino.io;

import org.jspecify.annotations.NullMarked;
