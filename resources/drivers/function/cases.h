/* Reads cases for a function, and writes its results, in C or C++. It stands before the function's file, out
   of reach of that file's macros, and keeps to C89, which that file may need. */
#define CHALKGRID_DRIVER
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Their own header would also take names such as read and write from the function's file. */
#ifdef __cplusplus
extern "C" {
#endif
#ifdef _WIN32
int _dup(int);
int _dup2(int, int);
#define chalkgrid_dup _dup
#define chalkgrid_dup2 _dup2
#define chalkgrid_fdopen _fdopen
#else
#define CHALKGRID_QUOTED(text) #text
#define CHALKGRID_SYMBOL(prefix, name) __asm__(CHALKGRID_QUOTED(prefix) name)
int chalkgrid_dup(int) CHALKGRID_SYMBOL(__USER_LABEL_PREFIX__, "dup");
int chalkgrid_dup2(int, int) CHALKGRID_SYMBOL(__USER_LABEL_PREFIX__, "dup2");
FILE* chalkgrid_fdopen(int, const char*) CHALKGRID_SYMBOL(__USER_LABEL_PREFIX__, "fdopen");
#endif
#ifdef __cplusplus
}
#endif

/* The places in the form, which ends with a null pointer. */
enum {
    chalkgrid_layout,
    chalkgrid_separator,
    chalkgrid_cell,
    chalkgrid_result,
    chalkgrid_flags,
    chalkgrid_pieces = 7
};

static struct {
    const char* const* form;
    FILE* answers;
    int written; /* In this line of the answer. */
    /* These are used after the function's file too, whose macros may have the plain names. */
    int rows_;
    int columns_;
    char* letters_; /* Of the cells, in reading order. */
    int* numbers_;
    char* texts_[33]; /* Of the other arguments, by their places. */
    int values_[33];
} chalkgrid;

static int chalkgrid_is(int place, const char* word) {
    return strcmp(chalkgrid.form[place], word) == 0;
}

static int chalkgrid_has(const char* flag) {
    return strstr(chalkgrid.form[chalkgrid_flags], flag) ? 1 : 0;
}

static int chalkgrid_gives_board(void) {
    return chalkgrid_is(chalkgrid_result, "board") || chalkgrid_is(chalkgrid_result, "in place");
}

/* What the function's file prints goes to standard error. */
static void chalkgrid_divert(void) {
    chalkgrid.answers = chalkgrid_fdopen(chalkgrid_dup(1), "w");
    chalkgrid_dup2(2, 1);
}

static void chalkgrid_take_value(const char* field, char* text) {
    if (field[0] != '-') {
        chalkgrid.texts_[field[0] - 'A'] = text;
        chalkgrid.values_[field[0] - 'A'] = field[1] == 'b' ? text[0] == 't' : atoi(text) - (field[1] == 'p');
    }
}

static size_t chalkgrid_take_cell(const char* text, int cell) {
    const char* const* piece = chalkgrid.form + chalkgrid_pieces;
    const char* separator = chalkgrid.form[chalkgrid_separator];
    const size_t gap = strlen(separator);
    chalkgrid.letters_[cell] = text[0];
    for (; *piece; ++piece) {
        const size_t length = strlen(*piece);
        if (strncmp(text, *piece, length) == 0 &&
            (!text[length] || text[length] == '\n' || strncmp(text + length, separator, gap) == 0)) {
            chalkgrid.numbers_[cell] =
                chalkgrid_has("indexed") ? (int)(piece - chalkgrid.form) - chalkgrid_pieces : atoi(*piece);
            return length;
        }
    }
    chalkgrid.numbers_[cell] = gap > 0 ? atoi(text) : text[0] - '0';
    return gap > 0 ? 1 + strspn(text + 1, "0123456789") : 1;
}

/* Rows of pieces that differ in width are filled up with zeros. */
static void chalkgrid_take_rows(const char* text) {
    const char* row = text;
    int rows = 0;
    chalkgrid.columns_ = 0;
    do {
        const int length = (int)strcspn(row, "\n");
        chalkgrid.columns_ = length > chalkgrid.columns_ ? length : chalkgrid.columns_;
        row += length;
        ++rows;
    } while (*row++);
    free(chalkgrid.letters_);
    chalkgrid.letters_ = (char*)calloc((size_t)rows, (size_t)chalkgrid.columns_ + 1);
    for (chalkgrid.rows_ = 0; chalkgrid.rows_ < rows; ++chalkgrid.rows_) {
        memcpy(chalkgrid.letters_ + chalkgrid.rows_ * chalkgrid.columns_, text, strcspn(text, "\n"));
        text += strcspn(text, "\n") + 1;
    }
}

static void chalkgrid_take_board(const char* text) {
    const size_t gap = strlen(chalkgrid.form[chalkgrid_separator]);
    int cells = 0;
    chalkgrid.letters_ = (char*)realloc(chalkgrid.letters_, strlen(text) + 1);
    chalkgrid.numbers_ = (int*)realloc(chalkgrid.numbers_, (strlen(text) + 1) * sizeof(int));
    for (chalkgrid.rows_ = 1; *text;) {
        text += chalkgrid_take_cell(text, cells++);
        chalkgrid.rows_ += *text == '\n';
        text += *text == '\n' ? 1 : *text ? gap : 0;
    }
    chalkgrid.columns_ = cells / chalkgrid.rows_;
}

/* The fields before the board are found from the start, and those after it from the end. */
static void chalkgrid_take_case(char* text, char* const* fields, int count) {
    char* end = text + strlen(text);
    int first = 0;
    int last = count - 1;
    size_t length = strlen(fields[last] + 2);
    if ((size_t)(end - text) >= length && strcmp(end - length, fields[last] + 2) == 0) {
        *(end -= length) = '\0';
    }
    for (; fields[first][1] != '#' && strstr(text, fields[first] + 2); ++first) {
        char* stop = strstr(text, fields[first] + 2);
        *stop = '\0';
        chalkgrid_take_value(fields[first], text);
        text = stop + strlen(fields[first] + 2);
    }
    for (; fields[last][1] != '#'; --last) {
        length = strlen(fields[last - 1] + 2);
        while (end > text && strncmp(end, fields[last - 1] + 2, length) != 0) {
            --end;
        }
        *end = '\0';
        chalkgrid_take_value(fields[last], end + length);
    }
    chalkgrid_is(chalkgrid_cell, "rows") ? chalkgrid_take_rows(text) : chalkgrid_take_board(text);
}

static void chalkgrid_end_line(void) {
    fputc('\n', chalkgrid.answers);
    chalkgrid.written = 0;
}

static void chalkgrid_put_text(const char* text) {
    if (chalkgrid.written == 2 && chalkgrid_is(chalkgrid_result, "cells")) {
        chalkgrid_end_line();
    }
    if (chalkgrid.written++ > 0) {
        fputs(chalkgrid_gives_board() ? chalkgrid.form[chalkgrid_separator] : " ", chalkgrid.answers);
    }
    fputs(text ? text : "NULL", chalkgrid.answers);
}

static void chalkgrid_put_letter(char letter) {
    char text[2] = {0, 0};
    text[0] = letter;
    chalkgrid_put_text(text);
}

static void chalkgrid_put_number(long long number, int is_truth) {
    const char* const* piece = chalkgrid.form + chalkgrid_pieces;
    const int is_piece =
        chalkgrid_gives_board() && chalkgrid_has("indexed") &&
        (is_truth || chalkgrid_is(chalkgrid_cell, "int") || chalkgrid_is(chalkgrid_result, "in place"));
    char text[32];
    while (*piece && piece - chalkgrid.form - chalkgrid_pieces != number) {
        ++piece;
    }
    snprintf(text, sizeof text, "%lld", number);
    chalkgrid_put_text(is_piece && *piece ? *piece
                       : chalkgrid_is(chalkgrid_result, "bool") || (is_truth && !chalkgrid_gives_board())
                           ? (number ? "true" : "false")
                           : text);
}

/* A whole row of a board, as a string. */
static void chalkgrid_put_row(const char* text) {
    for (; chalkgrid_is(chalkgrid_cell, "char") && text && *text; ++text) {
        chalkgrid_put_letter(*text);
    }
    if (!chalkgrid_is(chalkgrid_cell, "char")) {
        chalkgrid_put_text(text);
    }
    chalkgrid_end_line();
}

/* For arrays. A row has one cell more, so that one of letters is a string too. */
static void* chalkgrid_new_rows(size_t cell_size) {
    void** rows = (void**)calloc((size_t)chalkgrid.rows_, sizeof(void*));
    int row;
    for (row = 0; row < chalkgrid.rows_; ++row) {
        rows[row] = calloc((size_t)chalkgrid.columns_ + 1, cell_size);
    }
    return rows;
}

static int* chalkgrid_new_widths(void) {
    int* widths = (int*)calloc((size_t)chalkgrid.rows_, sizeof(int));
    int row;
    for (row = 0; row < chalkgrid.rows_; ++row) {
        widths[row] = chalkgrid.columns_;
    }
    return widths;
}

static void* chalkgrid_new_array(size_t width, size_t cell_size) {
    if (width < (size_t)chalkgrid.columns_) {
        fprintf(stderr, "array has room for %d columns, and this board has %d\n", (int)width,
                chalkgrid.columns_);
        exit(1);
    }
    return calloc(width + (size_t)chalkgrid.rows_ + 128, width * cell_size);
}

/* `call` returns 0 if the function has thrown. */
static int chalkgrid_run(const char* const* form, int (*call)(void)) {
    char* layout = strcpy((char*)malloc(strlen(form[chalkgrid_layout]) + 1), form[chalkgrid_layout]);
    char* fields[512];
    int count = 0;
    char* text = (char*)malloc(1);
    size_t size = 0;
    int status = 0;
    char* next;
    chalkgrid.form = form;
    while (!feof(stdin) && !ferror(stdin)) {
        text = (char*)realloc(text, 2 * size + 4097);
        size += fread(text + size, 1, size + 4096, stdin);
    }
    text[size] = '\0';
    for (next = strchr(layout, '\1'); next; next = strchr(next, '\1')) {
        *next = '\0';
        fields[count++] = ++next;
    }
    for (; text && *text; text = next) {
        next = chalkgrid_has("many") ? strstr(text, "\n\n") : next;
        if (next) {
            *next = '\0';
            next += 2;
        }
        chalkgrid_take_case(text + strlen(layout), fields, count);
        if (!call()) {
            chalkgrid_put_text("(crashed)");
            status = 1;
        }
        if (chalkgrid.written > 0) {
            chalkgrid_end_line();
        }
        if (chalkgrid_has("many")) {
            chalkgrid_end_line();
        }
        fflush(chalkgrid.answers);
    }
    return status;
}
