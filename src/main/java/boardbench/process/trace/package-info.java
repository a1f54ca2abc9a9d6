/** Runs a program line by line, with one tracer for each language. */
@NullMarked
package boardbench.process.trace;

import org.jspecify.annotations.NullMarked;
