/** Translatable messages, and the languages that they come in. */
@NullMarked
package boardbench.i18n;

import org.jspecify.annotations.NullMarked;
