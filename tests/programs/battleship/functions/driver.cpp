// Stands for the course's own driver, which needs files that students do not hand in.
#include "PRNG.h"

int main() {}
