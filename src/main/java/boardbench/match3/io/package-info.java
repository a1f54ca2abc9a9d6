/** Reading and writing the files of match 3. */
@NullMarked
package boardbench.match3.io;

import org.jspecify.annotations.NullMarked;
