/* Linked into a program that is recorded, so that each step shows all that it has printed. */
#include <stdio.h>

__attribute__((constructor)) static void unbuffer(void) {
    setvbuf(stdout, 0, _IONBF, 0);
}
