#include <stdio.h>

// Returns the verdict on the three rows.
const char* judge(char board[3][4]) {
    // Your code goes here.
    return "Invalid";
}

int main(void) {
    int count = 0;
    scanf("%d", &count);
    for (; count > 0; count--) {
        char board[3][4];
        scanf("%3s %3s %3s", board[0], board[1], board[2]);
        puts(judge(board));
    }
    return 0;
}
