#include "engine/tictactoe/exercise_form.h"

#include "engine/core/encoding.h"
#include "engine/core/text.h"

namespace chalkgrid::tictactoe {
namespace {

/// A board in one word: nine bits of crosses, nine of noughts, and above them a bit for each cell that is no
/// mark.
using Packed = std::uint32_t;

constexpr int cellCount = classicSize.area();
constexpr Packed cellMask = (1U << cellCount) - 1;

/// What each byte adds to a board as its first cell. Looking it up spares a branch that cannot be predicted.
constexpr std::array<Packed, 256> packedCells = [] {
    std::array<Packed, 256> cells{};
    cells.fill(1U << 2 * cellCount);
    cells['X'] = 1;
    cells['O'] = 1U << cellCount;
    cells['_'] = 0;
    return cells;
}();

bool takeLineEnd(std::string_view& text) {
    const std::size_t length = text.starts_with('\n') ? 1 : text.starts_with("\r\n") ? 2 : 0;
    text.remove_prefix(length);
    return length > 0;
}

std::optional<Packed> takeBoard(std::string_view& text) {
    Packed board = 0;
    for (int first = 0; first < cellCount; first += classicSize.width) {
        if (std::ssize(text) < classicSize.width) {
            return std::nullopt;
        }
        for (int x = 0; x < classicSize.width; ++x) {
            board |= packedCells[static_cast<unsigned char>(text[x])] << (first + x);
        }
        text.remove_prefix(classicSize.width);
        if (!takeLineEnd(text) && !text.empty()) {
            return std::nullopt;
        }
    }
    return board >> 2 * cellCount == 0 ? std::optional(board) : std::nullopt;
}

} // namespace

bool readExerciseForm(std::string_view bytes, const std::function<void(const Board&)>& onBoard) {
    requireReadableSize(bytes.size());
    const std::string_view count(bytes.begin(), std::ranges::find_if_not(bytes, isDigit));
    bytes.remove_prefix(count.size());
    if (!count.empty() && !takeLineEnd(bytes)) {
        return false;
    }
    std::vector<Packed> boards;
    boards.reserve(bytes.size() / (cellCount + classicSize.height) + 1);
    while (!bytes.empty()) {
        if (takeLineEnd(bytes)) {
            continue;
        }
        const std::optional<Packed> board = takeBoard(bytes);
        if (!board) {
            return false;
        }
        boards.push_back(*board);
    }
    if (boards.empty() || (!count.empty() && count != std::to_string(boards.size()))) {
        return false;
    }
    for (const Packed board : boards) {
        onBoard(Board(classicSize, board & cellMask, board >> cellCount));
    }
    return true;
}

} // namespace chalkgrid::tictactoe
