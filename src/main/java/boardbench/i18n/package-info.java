/** Translatable messages and the supported languages. */
@NullMarked
package boardbench.i18n;

import org.jspecify.annotations.NullMarked;
