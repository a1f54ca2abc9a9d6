/** The dialogs that check an answer and test a program. */
@NullMarked
package boardbench.app.code;

import org.jspecify.annotations.NullMarked;
