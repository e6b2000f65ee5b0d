#include <stdio.h>

char plan[102][103];
int down[] = {0, 1, 0, -1};
int across[] = {1, 0, -1, 0};

void fill(int r, int c) {
    plan[r][c] = '#';
    for (int k = 0; k < 4; k++) {
        if (plan[r + down[k]][c + across[k]] == '.') {
            fill(r + down[k], c + across[k]);
        }
    }
}

int main(void) {
    int rows, columns;
    int rooms = 0;
    scanf("%d %d", &rows, &columns);
    for (int r = 1; r <= rows; r++) {
        scanf("%s", plan[r] + 1);
    }
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= columns; c++) {
            if (plan[r][c] == '.') {
                rooms++;
                fill(r, c);
            }
        }
    }
    printf("%d\n", rooms);
}
