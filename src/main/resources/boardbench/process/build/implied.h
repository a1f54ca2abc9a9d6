/* What Visual C++ and old versions of Dev-C++ declare without being asked. */
#include <algorithm>
#include <climits>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <string>
