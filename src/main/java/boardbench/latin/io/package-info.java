/** Reading and writing the files of Latin squares. */
@NullMarked
package boardbench.latin.io;

import org.jspecify.annotations.NullMarked;
