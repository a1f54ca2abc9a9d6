/** Finds the programs that a set of source files makes up, and compiles them with one toolchain for each language. */
@NullMarked
package boardbench.process.build;

import org.jspecify.annotations.NullMarked;
