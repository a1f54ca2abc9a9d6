/** Pictures and traces of Latin squares. */
@NullMarked
package boardbench.latin.view;

import org.jspecify.annotations.NullMarked;
