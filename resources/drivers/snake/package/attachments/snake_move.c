#include <stdio.h>
#include <string.h>

// Makes one move on the board. Returns 0 if that loses the game, and else 1.
int step(int rows, int columns, char board[][16]) {
    // Your code goes here.
    return 1;
}

int main(void) {
    char board[16][16] = {""};
    for (int isLast = 0, rows = 0; !isLast;) {
        isLast = !fgets(board[rows], sizeof board[rows], stdin);
        board[rows][isLast ? 0 : strcspn(board[rows], "\r\n")] = '\0';
        if (board[rows][0] != '\0') {
            rows++;
        } else if (rows > 0) {
            const int movesOn = step(rows, strlen(board[0]), board);
            for (int r = 0; r < rows && movesOn; r++) {
                puts(board[r]);
            }
            puts(movesOn ? "" : "YOU LOST\n");
            rows = 0;
        }
    }
    return 0;
}
