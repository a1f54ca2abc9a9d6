/** Solves and generates Latin squares. This package explains the case of one blank; its sub-packages do the rest. */
@NullMarked
package boardbench.latin.solve;

import org.jspecify.annotations.NullMarked;
