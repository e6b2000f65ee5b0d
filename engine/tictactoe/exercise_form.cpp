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

/// The three rows start `stride` bytes apart.
Packed pack(const char* rows, std::size_t stride) {
    Packed board = 0;
    for (int first = 0; first < cellCount; first += classicSize.width, rows += stride) {
        for (int x = 0; x < classicSize.width; ++x) {
            board |= packedCells[static_cast<unsigned char>(rows[x])] << (first + x);
        }
    }
    return board;
}

/// Nothing unless the text is all boards and blank lines. The line end is a constant so that a board can be
/// tested at fixed places.
template <const std::string_view& LineEnd>
std::optional<std::vector<Packed>> packAll(std::string_view text) {
    constexpr std::size_t stride = classicSize.width + LineEnd.size();
    constexpr std::size_t boardBytes = classicSize.height * stride - LineEnd.size();
    const auto endsLine = [&](std::size_t at) {
        return std::string_view(&text[at], LineEnd.size()) == LineEnd;
    };
    std::vector<Packed> boards;
    boards.reserve(text.size() / boardBytes);
    while (!text.empty()) {
        if (!text.starts_with(LineEnd)) {
            if (text.size() < boardBytes || !endsLine(classicSize.width) ||
                !endsLine(stride + classicSize.width)) {
                return std::nullopt;
            }
            boards.push_back(pack(text.data(), stride));
            text.remove_prefix(boardBytes);
            if (boards.back() >> 2 * cellCount != 0 || !(text.empty() || text.starts_with(LineEnd))) {
                return std::nullopt;
            }
        }
        text.remove_prefix(text.empty() ? 0 : LineEnd.size());
    }
    return boards;
}

constexpr std::string_view unixLineEnd = "\n";
constexpr std::string_view windowsLineEnd = "\r\n";

} // namespace

bool readExerciseForm(std::string_view bytes, const std::function<void(const Board&)>& onBoard) {
    requireReadableSize(bytes.size());
    const std::string_view count(bytes.begin(), std::ranges::find_if_not(bytes, isDigit));
    bytes.remove_prefix(count.size());
    if (!count.empty() && !bytes.starts_with(unixLineEnd) && !bytes.starts_with(windowsLineEnd)) {
        return false;
    }
    auto boards = packAll<unixLineEnd>(bytes);
    if (!boards) {
        boards = packAll<windowsLineEnd>(bytes);
    }
    if (!boards || boards->empty() || (!count.empty() && count != std::to_string(boards->size()))) {
        return false;
    }
    for (const Packed board : *boards) {
        onBoard(Board(classicSize, board & cellMask, board >> cellCount));
    }
    return true;
}

} // namespace chalkgrid::tictactoe
