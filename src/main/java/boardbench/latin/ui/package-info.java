/** The Latin square tab's tools, gestures and panel. */
@NullMarked
package boardbench.latin.ui;

import org.jspecify.annotations.NullMarked;
