/* Stands in for the precompiled header of a Visual C++ project. */
#include <stdio.h>
