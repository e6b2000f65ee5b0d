/* Where the main stack has no limit, glibc gives a thread 2 MiB. A program expects the usual 8. */
#define _GNU_SOURCE
#include <pthread.h>

__attribute__((constructor)) static void chalkgrid_widen_thread_stacks(void) {
    pthread_attr_t usual;
    pthread_attr_init(&usual);
    pthread_attr_setstacksize(&usual, (size_t)8 << 20);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&usual);
}
