/** Reads SGF, Tygem's GIB, WBaduk's NGF and Pandanet's UGF, and writes SGF. */
@NullMarked
package boardbench.go.io;

import org.jspecify.annotations.NullMarked;
