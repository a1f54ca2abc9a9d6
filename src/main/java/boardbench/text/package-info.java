/** The one door through which text comes in, and the writer through which it goes out. Charsets, line ends, separators, titles and the size limit are handled here for every puzzle. */
@NullMarked
package boardbench.text;

import org.jspecify.annotations.NullMarked;
