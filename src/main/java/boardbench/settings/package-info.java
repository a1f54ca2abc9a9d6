/** The settings file. */
@NullMarked
package boardbench.settings;

import org.jspecify.annotations.NullMarked;
