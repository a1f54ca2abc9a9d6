/** Reads a class's submissions from folders and zips, tests them in parallel, and writes the table of results. */
@NullMarked
package boardbench.grading.classroom;

import org.jspecify.annotations.NullMarked;
