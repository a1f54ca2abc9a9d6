/** Opening, saving, pasting, closing and recovering documents. These classes know a window only as a {@link Workspace}. */
@NullMarked
package boardbench.app.files;

import org.jspecify.annotations.NullMarked;
