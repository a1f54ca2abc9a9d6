/* The functions of Visual C++ whose names end in _s. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Reads from the text, or else from the file. The size that follows each argument for %s, %c or %[ is dropped. */
static int boardbench_scan(FILE *file, const char *text, const char *format, ...) {
    void *p[16] = {0};
    int count = 0;
    const char *at = format;
    va_list arguments;
    va_start(arguments, format);
    while (count < 16 && (at = strchr(at, '%')) != 0) {
        int assigns = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjztI");
        if (*at == 0) break;
        if (assigns) p[count++] = va_arg(arguments, void *);
        if (assigns && strchr("sc[", *at)) (void) va_arg(arguments, unsigned);
        at++;
    }
    va_end(arguments);
#define BOARDBENCH_TARGETS p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11], p[12], p[13], p[14], p[15]
    return text ? sscanf(text, format, BOARDBENCH_TARGETS) : fscanf(file, format, BOARDBENCH_TARGETS);
}

static char *boardbench_gets(char *line, size_t size) {
    if (!fgets(line, (int) size, stdin)) return 0;
    line[strcspn(line, "\r\n")] = 0;
    return line;
}

/* In C++ the size of an array may be left out, so these take two arguments or three. */
#define BOARDBENCH_SECOND(first, second, ...) second
#define BOARDBENCH_LAST(...) BOARDBENCH_SECOND(__VA_ARGS__, __VA_ARGS__, 0)

#define scanf_s(...) boardbench_scan(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) boardbench_scan(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) boardbench_scan(0, text, __VA_ARGS__)
#define gets_s(line, ...) boardbench_gets(line, BOARDBENCH_SECOND(0, ##__VA_ARGS__, sizeof(line), 0))
#define strcpy_s(to, ...) (strcpy(to, BOARDBENCH_LAST(__VA_ARGS__)), 0)
#define strcat_s(to, ...) (strcat(to, BOARDBENCH_LAST(__VA_ARGS__)), 0)
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
