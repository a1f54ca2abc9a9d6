/* Linked into a traced program, so that its output appears on the line that prints it. */
#include <stdio.h>

__attribute__((constructor)) static void boardbench_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#if defined(__cplusplus) && defined(BOARDBENCH_OWN_BUFFER)
#include <iostream>
static std::ios_base::fmtflags boardbench_flags = std::cout.setf(std::ios_base::unitbuf);
#endif
