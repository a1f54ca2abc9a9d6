/** Solves a square as a person does, one explained step at a time, and grades it by the hardest rule used. */
@NullMarked
package boardbench.latin.solve.deduce;

import org.jspecify.annotations.NullMarked;
