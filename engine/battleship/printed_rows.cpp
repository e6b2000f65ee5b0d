#include "engine/battleship/printed_rows.h"

#include "engine/battleship/ocean.h"
#include "engine/core/table_fields.h"

#include <functional>
#include <utility>

namespace chalkgrid::battleship {
namespace {

constexpr std::size_t mostCells = maxSide + 1;

bool isNumber(std::string_view word) {
    return integerOf(word).has_value();
}

bool isNumberOrEmpty(std::string_view field) {
    return field.empty() || isNumber(field);
}

/// Such as #REF! or #N/A, or the NaN that other programs write for a missing number.
bool isSpreadsheetError(std::string_view field) {
    return (field.starts_with('#') && field.ends_with('!')) || field == "#N/A" ||
           equalsIgnoringCase(field, "nan");
}

/// Empty fields that are laid out alike in every row move no number against another.
struct Spacing {
    std::optional<int> before;  ///< Empty fields before a row's first number.
    std::optional<int> between; ///< And between two numbers.
    std::optional<TextPosition> firstUneven;

    [[nodiscard]] bool isTight() const { return !firstUneven && before == 0 && between.value_or(0) == 0; }
};

Spacing spacingOf(TextLines block, std::string_view dividers) {
    Spacing spacing;
    for (const TextLine& line : block) {
        std::optional<int>* usual = &spacing.before;
        int empties = 0;
        forEachField(line.text, dividers, [&](std::string_view field) {
            if (bare(field).empty()) {
                ++empties;
                return;
            }
            if (usual->value_or(empties) != empties && !spacing.firstUneven) {
                spacing.firstUneven = line.positionOf(bare(field));
            }
            *usual = std::exchange(empties, 0);
            usual = &spacing.between;
        });
    }
    return spacing;
}

/// Empty if the block has nothing but spacing between its numbers.
std::string_view dividersOfBlock(TextLines block, Water shown) {
    if (std::ranges::any_of(block, [](const TextLine& line) { return hasAnyOf(line.text, listDividers); })) {
        return listDividers;
    }
    // An editor that trims lines leaves a spreadsheet's rows with unequal tabs, which must not close up.
    const auto isTabbed = [](const TextLine& line) {
        return fieldsAreCells(line.text, "\t", isNumberOrEmpty);
    };
    const bool tabbed = tabsInEveryRow(block, isNumberOrEmpty) > 0 ||
                        (shown == Water::LeftEmpty && std::ranges::any_of(block, isPrintedRow) &&
                         std::ranges::all_of(block, isTabbed) && !spacingOf(block, "\t").isTight());
    return tabbed ? "\t" : "";
}

/// A line of separators alone that is a row of water. Tabs alone are a blank line unless they fit the rows.
bool isRowOfWater(const TextLine& line, std::string_view dividers, std::ptrdiff_t tabs) {
    return isEmptyRow(line.text) && hasAnyOf(line.text, dividers) &&
           (dividers != "\t" || tabs == 0 || std::ranges::count(line.text, '\t') == tabs);
}

/// Whether only the numbers are cells, though the block has dividers. Throws InputError if that is in doubt.
bool emptyFieldsAreSpacing(TextLines block, std::string_view dividers, std::ptrdiff_t tabs, Water shown) {
    const Spacing spacing = spacingOf(block, dividers);
    const bool severalToAField = !std::ranges::all_of(
        block, [&](const TextLine& line) { return fieldsAreCells(line.text, dividers, isNumberOrEmpty); });
    if (shown == Water::Printed || severalToAField) {
        if (spacing.firstUneven) {
            throw InputError(
                *spacing.firstUneven,
                {"The empty cells before this number could be open water or just spacing, as the "
                 "rows differ in them. Write 0 in each cell of open water, and remove the rest."_tr});
        }
        return true;
    }
    if (std::ranges::any_of(block,
                            [&](const TextLine& line) { return isRowOfWater(line, dividers, tabs); })) {
        return false;
    }
    if (dividers == "\t") { // As a program prints them: before, after or twice between all its numbers.
        return shown == Water::Written && !spacing.firstUneven;
    }
    // In source code a row ends in `,` unless it is the last, or in `;` after commas.
    const int fields = countFields(block.front().text, dividers);
    return spacing.isTight() && std::ranges::any_of(block, [&](const TextLine& line) {
               return countFields(line.text, dividers) != fields ||
                      (hasAnyOf(line.text, ",") && trimmed(line.text).ends_with(';'));
           });
}

void requireOneKindOfDivider(const TextLine& line) {
    const std::string_view text = trimmed(line.text, separators);
    const std::size_t semicolon = text.find(';');
    const auto hasComma = [](std::string_view field) { return hasAnyOf(field, ","); };
    if (semicolon != std::string_view::npos && fieldsAreCells(text, ";", hasComma)) {
        throw InputError(line.positionOf(text.substr(semicolon)),
                         {"This line could hold decimal numbers or several rows, as it has both commas and "
                          "semicolons. Write whole numbers, one row a line, with one kind of separator."_tr});
    }
}

} // namespace

bool isPrintedRow(const TextLine& line) {
    std::string_view rest = line.text;
    std::string_view word = takeWord(rest, separatorsAndQuotes);
    const bool hasWords = !word.empty();
    while (isNumber(word)) {
        word = takeWord(rest, separatorsAndQuotes);
    }
    const auto hasOnlySpaces = [](std::string_view field) { return !hasAnyOf(field, "\t,;\"'"); };
    return hasWords && word.empty() &&
           (!hasAnyOf(line.text, "\"'") || fieldsAreCells(line.text, spreadsheetDividers, hasOnlySpaces));
}

std::vector<std::string_view> PrintedRow::cells() const {
    if (dividers.empty()) {
        return wordsOf(line.text, mostCells, separatorsAndQuotes);
    }
    std::vector<std::string_view> fields;
    forEachField(line.text, dividers, [&](std::string_view field) {
        if (fields.size() < mostCells) {
            fields.push_back(bare(field));
        }
    });
    return fields;
}

Water waterIn(TextLines lines, bool fromProgram) {
    const bool hasZero = std::ranges::any_of(lines, [](const TextLine& line) {
        return isPrintedRow(line) && std::ranges::any_of(PrintedRow{line}.cells(), [](std::string_view cell) {
                   return integerOf(cell) == water;
               });
    });
    return !hasZero ? Water::LeftEmpty : fromProgram ? Water::Printed : Water::Written;
}

PrintedRun::PrintedRun(TextLines lines, Water shown) : nextLine_(lines.begin()) {
    // A blank line after every row parts nothing.
    const bool spaced = std::ranges::all_of(lines.next(), &TextLine::afterGap);
    while (!lines.empty()) {
        addBlock(spaced ? std::exchange(lines, {}) : takeBlock(lines), shown);
    }
}

void PrintedRun::addBlock(TextLines block, Water shown) {
    std::string_view dividers = dividersOfBlock(block, shown);
    if (dividers == listDividers) {
        std::ranges::for_each(block, requireOneKindOfDivider);
    }
    const std::ptrdiff_t tabs = tabsInEveryRow(block, isNumberOrEmpty);
    if (!dividers.empty() && emptyFieldsAreSpacing(block, dividers, tabs, shown)) {
        dividers = {};
    }
    bool afterGap = true;
    for (const TextLine& line : block) {
        isRow_.push_back(!isEmptyRow(line.text) || isRowOfWater(line, dividers, tabs));
        if (!isRow_.back()) {
            afterGap = true;
            continue;
        }
        last_ = {line, dividers, std::exchange(afterGap, false) || line.afterGap};
        if (shapes_.empty()) {
            first_ = last_;
        }
        shapes_.push_back({static_cast<std::uint8_t>(last_.afterGap ? last_.width() : 0), last_.afterGap,
                           dividers == listDividers, dividers == "\t"});
    }
}

std::vector<PrintedRow> PrintedRun::take(std::size_t count) {
    std::vector<PrintedRow> rows;
    for (; rows.size() < std::min(count, mostCells); ++nextLine_) {
        if (isRow_[linesTaken_++]) {
            const Shape shape = shapes_[rowsTaken_++];
            rows.push_back({*nextLine_,
                            shape.hasListDividers  ? listDividers
                            : shape.hasTabDividers ? "\t"
                                                   : "",
                            shape.afterGap});
        }
    }
    return rows;
}

void requireNoDamagedRow(const Text& text, const TextLine& line, const PrintedRow& row) {
    const auto refuse = [&](std::string_view odd) {
        throw InputError(line.positionOf(odd),
                         {"'%1' is not a cell of an ocean. Use 0, -1, a boat's ID, or 100 plus the ID."_tr,
                          text.excerpt(line.positionOf(odd), odd.size())});
    };
    const std::vector<std::string_view> words = PrintedRow{line}.cells();
    const auto oddWord = std::ranges::find_if_not(words, isNumber);
    if (oddWord != words.end() && 2 * std::ranges::count_if(words, isNumber) > std::ssize(words) &&
        (oddWord != words.begin() || std::ssize(words) == row.width())) {
        refuse(*oddWord);
    }
    // A spreadsheet's row may have too few numbers to go by, so there a caption must look like one.
    const std::vector<std::string_view> fields = PrintedRow{line, row.dividers}.cells();
    const auto oddField = std::ranges::find_if_not(fields, isNumberOrEmpty);
    if (row.dividers.empty() || std::ssize(fields) != row.width() || oddField == fields.end()) {
        return;
    }
    const bool mostlyNumbers =
        std::ranges::count_if(fields, isNumber) > std::ranges::count_if(fields, std::not_fn(isNumberOrEmpty));
    if (mostlyNumbers || std::any_of(fields.begin(), oddField, isNumber) || isSpreadsheetError(*oddField) ||
        !looksLikeTitle(line.text, "")) {
        refuse(*oddField);
    }
}

} // namespace chalkgrid::battleship
