/** The kinds of export, each with its own options, defaults and pages. */
@NullMarked
package boardbench.export.layout;

import org.jspecify.annotations.NullMarked;
