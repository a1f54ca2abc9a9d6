/* The parts of windows.h that course programs use to pause and to set up the console. */
#include <stdlib.h>
#include <string.h>
#define Sleep(time)
#define SetConsoleOutputCP(page)
