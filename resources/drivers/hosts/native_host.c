/* Linked into a program with trial edits. Before its main, this runs it once for each request, in the form
   that ui/runner/program/host.h describes. Where there is no fork, it serves one request. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/mman.h>
#include <sys/wait.h>
#define O_BINARY 0
#endif

enum { lines = 8 * 4096, outOfSteps = 1000 };

static struct Tally {
    long steps;
    int last;
    int counts[lines];
}* tally;
static long mostSteps;
int chalkgrid_edit;

/* Not by way of stdout, whose buffer is the program's. */
static void report(int status) {
    static char ending[lines * 20];
    int size = sprintf(ending, "%cchalkgrid %d %ld %d", 0, tally->steps > mostSteps ? outOfSteps : status,
                       tally->steps, tally->last);
    for (int line = 0; chalkgrid_edit == 0 && line < lines; ++line) {
        if (tally->counts[line] > 0) {
            size += sprintf(ending + size, " %d %d", line, tally->counts[line]);
            tally->counts[line] = 0;
        }
    }
    ending[size++] = '\n';
    if (write(1, ending, size) != size) {
        _exit(1);
    }
}

#ifdef _WIN32
static void reportAtExit(void) {
    fflush(stdout);
    report(0);
}
#endif

int chalkgrid_at(int line) {
    if (++tally->steps > mostSteps) {
#ifdef _WIN32
        reportAtExit();
#endif
        _exit(1);
    }
    tally->counts[tally->last = line] += chalkgrid_edit == 0;
    return chalkgrid_edit;
}

/* Leaves its input as the standard one. */
static int takeRequest(FILE* requests, int input) {
    char piece[4096];
    long left = 0;
    if (!fgets(piece, sizeof piece, requests) ||
        sscanf(piece, "%d %ld %*d %*d %ld", &chalkgrid_edit, &mostSteps, &left) != 3) {
        return 0;
    }
    lseek(input, 0, SEEK_SET);
    for (long size = 0; left > 0; left -= size) {
        size = (long)fread(piece, 1, left < 4096 ? left : 4096, requests);
        if (size == 0 || write(input, piece, size) != size) {
            return 0;
        }
    }
    tally->steps = tally->last = 0;
    return ftruncate(input, lseek(input, 0, SEEK_CUR)) == 0 && lseek(input, 0, SEEK_SET) == 0 &&
           dup2(input, 0) >= 0;
}

__attribute__((constructor(101))) static void serve(void) {
    FILE* requests = fdopen(dup(0), "rb");
    const int input = open("chalkgrid-input", O_RDWR | O_CREAT | O_BINARY, 0600);
#ifdef _WIN32
    tally = calloc(1, sizeof *tally);
    if (takeRequest(requests, input)) {
        atexit(reportAtExit);
        return;
    }
#else
    tally = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (int status = 0; takeRequest(requests, input);) {
        if (fork() == 0) {
            close(fileno(requests));
            return;
        }
        wait(&status);
        report(WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
    }
#endif
    _exit(0);
}
