#pragma once

#include <array>

/// One slip of each kind in the programs beside this, with the lines that may be named for it.
struct SeededFault {
    const char* kind;
    const char* file;
    const char* right;
    const char* wrong;
    int firstLine;
    int lastLine;
};

inline constexpr std::array<SeededFault, 10> seededFaults{{
    {"a bound", "rooms.py", "c < 0", "c <= 0", 2, 2},
    {"a missing return", "rooms.py", "return plan[r][c]", "plan[r][c]", 4, 4},
    {"shared rows", "rooms.py", "columns for _ in range(rows)]\nrooms", "columns] * rows\nrooms", 9, 9},
    {"indentation", "rooms.py", "\nprint(rooms)", "\n    print(rooms)", 23, 23},
    {"a missing clause", "rooms.py", " or c < 0", "", 2, 2},
    {"a table's entry", "rooms.c", "{1, 0, -1, 0}", "{1, 0, 1, 0}", 5, 5},
    {"no first value", "rooms.c", "rooms = 0;", "rooms;", 18, 18},
    {"another variable", "rooms.c", "c <= columns", "c <= rows", 24, 24},
    {"== on strings", "Rooms.java", "        if (plan[r][c].equals(\".\")) {\n                    rooms",
     "        if (plan[r][c] == \".\") {\n                    rooms", 28, 28},
    {"a missing statement", "rooms.cpp", "            todo.pop();\n", "", 16, 17},
}};
