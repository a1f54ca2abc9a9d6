/** Pictures and traces of match 3. */
@NullMarked
package boardbench.match3.view;

import org.jspecify.annotations.NullMarked;
