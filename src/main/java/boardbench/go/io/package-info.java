/** Reads and writes the judge's format and SGF, and reads Tygem's GIB, WBaduk's NGF and Pandanet's UGF. */
@NullMarked
package boardbench.go.io;

import org.jspecify.annotations.NullMarked;
