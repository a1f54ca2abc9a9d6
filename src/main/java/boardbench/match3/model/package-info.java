/** The board and the basic algorithm of match 3. */
@NullMarked
package boardbench.match3.model;

import org.jspecify.annotations.NullMarked;
