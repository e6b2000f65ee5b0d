#include "engine/grid/check/smallest.h"

namespace chalkgrid::grid {
namespace {

/// Nothing if there are more than `most`, or too many to look through.
std::optional<std::vector<Board>> everyBoard(const Form& form, Size size, std::size_t most) {
    constexpr double mostToSift = 70'000;
    std::vector<Range> digits(size.area(), Range{0, form.pieceCount() - 1});
    std::ranges::transform(form.parameters, std::back_inserter(digits), &Parameter::range);
    double count = 1;
    for (const Range digit : digits) {
        count *= 1.0 + digit.most - digit.least;
    }
    if (count > mostToSift) {
        return std::nullopt;
    }
    std::vector<Board> boards;
    Board board{Grid<int>(size), form.leastValues()};
    for (int place = 0; place < std::ssize(digits) && boards.size() <= most;) {
        if (!findFault(form, board)) {
            boards.push_back(board);
        }
        for (place = 0; place < std::ssize(digits); ++place) {
            int& digit =
                place < size.area() ? board.pieces[size.cellAt(place)] : board.values[place - size.area()];
            if (digit = digit < digits[place].most ? digit + 1 : digits[place].least;
                digit != digits[place].least) {
                break;
            }
        }
    }
    return boards.size() <= most ? std::optional(std::move(boards)) : std::nullopt;
}

} // namespace

std::pair<std::vector<Board>, bool> smallestBoards(const Form& form, std::size_t most) {
    std::vector<Size> sizes;
    for (const Cell corner : AllCells(form.largest())) {
        if (const Size size{corner.x + 1, corner.y + 1}; form.nearest(size) == size) {
            sizes.push_back(size);
        }
    }
    std::ranges::stable_sort(sizes, {}, &Size::area);
    std::vector<Board> boards;
    for (const Size size : sizes) {
        const std::optional<std::vector<Board>> more = everyBoard(form, size, most - boards.size());
        if (!more) {
            return {boards, false};
        }
        boards.insert(boards.end(), more->begin(), more->end());
    }
    return {boards, true};
}

} // namespace chalkgrid::grid
