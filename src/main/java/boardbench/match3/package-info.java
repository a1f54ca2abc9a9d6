/** Match 3: every run of three or more equal tiles in a row or a column is cleared at the same moment. */
@NullMarked
package boardbench.match3;

import org.jspecify.annotations.NullMarked;
