/** Latin squares: each symbol stands once in every row and every column. */
@NullMarked
package boardbench.latin;

import org.jspecify.annotations.NullMarked;
