/* A right program in C, which is also C++. */
#include <stdio.h>

static const char* judge(const char* cells) {
    static const char lines[] = "012345678036147258048246";
    int lead = 0, free_cells = 0, x_line = 0, o_line = 0, threat = 0;
    for (int i = 0; i < 9; ++i) {
        lead += (cells[i] == 'X') - (cells[i] == 'O');
        free_cells += cells[i] == '_';
    }
    for (const char* line = lines; *line; line += 3) {
        int sum = 0;
        for (int i = 0; i < 3; ++i) {
            sum += (cells[line[i] - '0'] == 'X') - (cells[line[i] - '0'] == 'O');
        }
        x_line |= sum == 3;
        o_line |= sum == -3;
        threat |= sum == (lead ? -2 : 2);
    }
    if (lead < 0 || lead > 1 || (x_line && lead == 0) || (o_line && lead == 1)) {
        return "Invalid";
    }
    return x_line        ? "X win"
           : o_line      ? "O win"
           : !free_cells ? "Draw"
           : threat      ? "Next win"
                         : "Next cannot win";
}

int main(void) {
    char cells[10];
    int count;
    for (scanf("%d", &count); count > 0; --count) {
        scanf("%3s %3s %3s", cells, cells + 3, cells + 6);
        puts(judge(cells));
    }
    return 0;
}
