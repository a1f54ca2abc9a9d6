/* Linked into a traced program. */
#include <stdio.h>
#include <stdlib.h>

/* Many right programs read just outside an array and ignore the value, so that stops a program only on request. */
#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *place, void *index) {
    if (getenv("BOARDBENCH_CHECK_INDEXES")) abort();
}

/* Without buffers, output appears on the line that prints it. */
__attribute__((constructor)) static void boardbench_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

#if defined(__cplusplus) && defined(BOARDBENCH_OWN_BUFFER)
#include <iostream>
static std::ios_base::fmtflags boardbench_flags = std::cout.setf(std::ios_base::unitbuf);
#endif
