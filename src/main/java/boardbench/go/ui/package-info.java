/** The Go tab's tools, gestures and panel. */
@NullMarked
package boardbench.go.ui;

import org.jspecify.annotations.NullMarked;
