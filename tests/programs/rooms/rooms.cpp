#include <bits/stdc++.h>
using namespace std;

int main() {
    int rows, columns, rooms = 0;
    cin >> rows >> columns;
    vector<string> plan(rows);
    for (string& row : plan) {
        cin >> row;
    }
    for (int start = 0; start < rows * columns; start++) {
        queue<pair<int, int>> todo;
        todo.push({start / columns, start % columns});
        rooms += plan[start / columns][start % columns] == '.';
        while (!todo.empty()) {
            auto [r, c] = todo.front();
            todo.pop();
            if (r >= 0 && r < rows && c >= 0 && c < columns && plan[r][c] == '.') {
                plan[r][c] = '#';
                todo.push({r + 1, c});
                todo.push({r - 1, c});
                todo.push({r, c + 1});
                todo.push({r, c - 1});
            }
        }
    }
    cout << rooms << endl;
}
