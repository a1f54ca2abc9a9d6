/** The Export dialog with its preview, and Copy as Picture. */
@NullMarked
package boardbench.app.export;

import org.jspecify.annotations.NullMarked;
