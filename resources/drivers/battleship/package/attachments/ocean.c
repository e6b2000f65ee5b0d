#include <stdio.h>
#include <string.h>

int width, height;
int grid[100][100];
int hits, misses, duplicates, sunk;

// Returns 1 if the boat is accepted, and else 0.
int place_boat(int boat, int x, int y, int horizontal) {
    // Your code goes here.
    return 0;
}

// Returns HIT, MISS, DUPLICATE, SUNK or ILLEGAL.
const char* take_shot(int x, int y) {
    // Your code goes here.
    return "ILLEGAL";
}

int main(void) {
    char command[8], way;
    int boat, x, y;
    scanf("%*s %d %d %*d", &width, &height);
    while (scanf("%7s", command) == 1) {
        const int shoots = strcmp(command, "shot") == 0;
        if (strcmp(command, "place") == 0) {
            scanf("%d %d %d %c", &boat, &x, &y, &way);
            printf("Boat placement is %s.\n", place_boat(boat, x, y, way == 'h') ? "accepted" : "rejected");
        }
        if (shoots) {
            scanf("%d %d", &x, &y);
            printf("Shot: %d, %d  %s\n", x, y, take_shot(x, y));
        }
        if (shoots || strcmp(command, "stats") == 0) {
            printf("Hits: %d\nMisses: %d\nDuplicates: %d\nBoats Sunk: %d\n", hits, misses, duplicates, sunk);
        }
        if (shoots || strcmp(command, "board") == 0) {
            for (y = 0; y < height; y++) {
                for (x = 0; x < width; x++) {
                    printf("%d%c", grid[y][x], x + 1 < width ? ' ' : '\n');
                }
            }
        }
    }
    return 0;
}
