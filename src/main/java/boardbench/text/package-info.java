/**
 * Reading and writing text. Charsets, line ends, separators, headings and the size limit are handled here for all
 * puzzles.
 */
@NullMarked
package boardbench.text;

import org.jspecify.annotations.NullMarked;
