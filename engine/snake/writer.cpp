#include "engine/snake/notation.h"

namespace chalkgrid::snake {
namespace {

std::string writeRows(const std::vector<std::string>& rows, Form form) {
    std::string text;
    for (const std::string& row : rows) {
        if (form == Form::List) {
            text += text.empty() ? "{\"" : ", \"";
        }
        text += row;
        text += form == Form::List ? '"' : '\n';
    }
    return form == Form::List ? text + "}\n" : text;
}

} // namespace

std::vector<std::string> rowsOf(const Drawing& drawing) {
    std::vector<std::string> rows(drawing.size().height);
    for (const Cell cell : drawing.cells()) {
        rows[cell.y] += drawing[cell];
    }
    return rows;
}

std::string write(const Drawing& drawing, Form form) {
    return writeRows(rowsOf(drawing), form);
}

std::string writeLoss(Form form) {
    return writeRows({std::string(lostAnswer)}, form);
}

std::string writeMoves(const std::vector<Direction>& moves) {
    std::string letters;
    for (const Direction move : moves) {
        letters += "URDL"[static_cast<int>(move)];
    }
    return letters;
}

} // namespace chalkgrid::snake
