// What C++ adds to cases.h: boards and results in the standard containers. It keeps to C++11.
#include <exception>
#include <functional>
#include <iostream>
#include <memory>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace chalkgrid_driver {

// Of two overloads that both fit, the one that takes `int` goes before the one that takes `long`.

template <class Value>
void put(const Value& value, int depth = 0);

inline void putAs(bool truth, int /*depth*/, int /*first*/) {
    chalkgrid_put_number(truth ? 1 : 0, 1);
}

inline void putAs(char letter, int /*depth*/, int /*first*/) {
    chalkgrid_put_letter(letter);
}

inline void putAs(const char* text, int depth, int /*first*/) {
    depth == 1 && chalkgrid_gives_board() ? chalkgrid_put_row(text) : chalkgrid_put_text(text);
}

inline void putAs(const std::string& text, int depth, int /*first*/) {
    putAs(text.c_str(), depth, 0);
}

template <class Number>
typename std::enable_if<std::is_arithmetic<Number>::value || std::is_enum<Number>::value>::type
putAs(Number number, int /*depth*/, int /*first*/) {
    chalkgrid_put_number(static_cast<long long>(number), 0);
}

template <class Row, class Column>
void putAs(const std::pair<Row, Column>& place, int depth, int /*first*/) {
    put(place.first, depth + 1);
    put(place.second, depth + 1);
}

template <class Row, class Column>
void putAs(const std::tuple<Row, Column>& place, int depth, int /*first*/) {
    putAs(std::make_pair(std::get<0>(place), std::get<1>(place)), depth, 0);
}

template <class Items>
auto putAs(const Items& items, int depth, int /*first*/) -> decltype(void(items.begin())) {
    for (const auto& item : items) {
        put(static_cast<const typename Items::value_type&>(item), depth + 1);
    }
    if (depth == 1 && chalkgrid_gives_board()) {
        chalkgrid_end_line();
    }
}

/// A structure of the student's own, such as a row and a column.
template <class Place>
typename std::enable_if<std::is_class<Place>::value>::type putAs(const Place& place, int /*depth*/,
                                                                 long /*second*/) {
    int numbers[(sizeof(Place) + sizeof(int) - 1) / sizeof(int)] = {};
    memcpy(numbers, &place, sizeof(Place));
    for (const int number : numbers) {
        chalkgrid_put_number(number, 0);
    }
}

template <class Value>
void put(const Value& value, int depth) {
    putAs(static_cast<
              typename std::conditional<std::is_same<Value, char*>::value, const char*, const Value&>::type>(
              value),
          depth, 0);
}

template <class Items>
auto resize(Items& items, int count, int /*first*/) -> decltype(items.resize(0)) {
    items.resize(static_cast<size_t>(count));
}

template <class Items>
void resize(Items& items, int count, long /*second*/) {
    if (items.size() < static_cast<size_t>(count)) {
        fprintf(stderr, "array has room for %d, and this board needs %d\n", static_cast<int>(items.size()),
                count);
        exit(1);
    }
}

template <class Cell>
Cell cellAt(int index) {
    return static_cast<Cell>(std::is_same<Cell, char>::value || !chalkgrid.numbers_
                                 ? chalkgrid.letters_[index]
                                 : chalkgrid.numbers_[index]);
}

template <>
inline std::string cellAt<std::string>(int index) {
    return std::string(1, chalkgrid.letters_[index]);
}

/// Becomes whichever container of rows the function takes.
struct Board {
    std::function<void()> putAgain;

    template <class Rows, class Row = typename Rows::value_type, class Cell = typename Row::value_type>
    operator Rows&() {
        const auto rows = std::make_shared<typename std::remove_const<Rows>::type>();
        resize(*rows, chalkgrid.rows_, 0);
        for (int row = 0; row < chalkgrid.rows_; ++row) {
            int width = chalkgrid.columns_;
            while (width > 0 && chalkgrid.letters_[row * chalkgrid.columns_ + width - 1] == 0) {
                --width;
            }
            resize((*rows)[row], width, 0);
            for (int column = 0; column < width; ++column) {
                (*rows)[row][column] = cellAt<Cell>(row * chalkgrid.columns_ + column);
            }
        }
        putAgain = [rows] { put(*rows); };
        return *rows;
    }
};

template <void (*call)()>
int guarded() {
    try {
        call();
        return 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 0;
    }
}

} // namespace chalkgrid_driver
