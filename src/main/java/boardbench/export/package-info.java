/** The options that all exports share. */
@NullMarked
package boardbench.export;

import org.jspecify.annotations.NullMarked;
