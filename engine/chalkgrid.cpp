#include "chalkgrid/chalkgrid.h"

#include "engine/battleship/reader.h"
#include "engine/battleship/writer.h"
#include "engine/snake/notation.h"
#include "engine/snake/rules.h"
#include "engine/tictactoe/notation.h"

namespace chalkgrid {
namespace {

/// A list with one string a line, so that an error's line is its row and no row is taken for a title.
std::string asList(const std::vector<std::string>& rows) {
    std::string text = "{";
    for (const std::string& row : rows) {
        if (row.find_first_of("\"\r\n") != std::string::npos) {
            throw InputError({},
                             {"A row holds a quote or a line end. Give each row as a string of its own."_tr});
        }
        text += (text.size() == 1 ? "\"" : ",\n \"") + row + '"';
    }
    return text + '}';
}

/// Gives an error's column within its row, without the two characters that asList puts first.
template <class Read>
void readRows(const std::vector<std::string>& rows, Read read) {
    const std::string text = asList(rows);
    try {
        read(text);
    } catch (const InputError& error) {
        throw InputError({error.position().line, std::max(1, error.position().column - 2)}, error.cause());
    }
}

} // namespace

std::vector<std::string> snakeMove(const std::vector<std::string>& rows) {
    std::vector<std::string> answer{std::string(snake::lostAnswer)};
    readRows(rows, [&](const std::string& text) {
        snake::readBoards(text, [&](const snake::Entry& entry) {
            snake::Board board = snake::requireValid(entry);
            if (!snake::advance(board).lost()) {
                answer = snake::rowsOf(snake::draw(board));
            }
        });
    });
    return answer;
}

std::string ticTacToeVerdict(const std::vector<std::string>& rows, int lineLength) {
    const Size size{rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    if (!tictactoe::isAllowed(size) || lineLength < tictactoe::minSide || lineLength > tictactoe::maxSide) {
        throw InputError({}, {"Rows, columns and the line length go from 2 to 8."_tr});
    }
    std::string answer;
    readRows(rows, [&](const std::string& text) {
        tictactoe::readBoards(text, size, [&](const tictactoe::Board& board) {
            answer = tictactoe::nameOf(tictactoe::judge(board, lineLength).verdict);
        });
    });
    return answer;
}

std::string battleshipTranscript(std::string_view script) {
    std::string transcript;
    for (const battleship::Game& game : battleship::readGames(script).games) {
        battleship::printTranscript(game, [&](std::string_view text) { transcript += text; });
    }
    return transcript;
}

} // namespace chalkgrid
