#include "engine/grid/check/smallest.h"

#include <cmath>

namespace chalkgrid::grid {
namespace {

constexpr double mostToSift = 70'000;

Values everyValue(const Parameter& parameter, Size size) {
    Values values;
    if (parameter.kind == Parameter::Kind::Place) {
        for (const Cell cell : AllCells(size)) {
            values.emplace_back(cell);
        }
    } else if (parameter.kind == Parameter::Kind::Number) {
        for (int number = parameter.range.least; number <= parameter.range.most; ++number) {
            values.emplace_back(number);
        }
    } else {
        const int last = static_cast<int>(parameter.choices.size()) - 1;
        for (Letters text(parameter.range.least); std::ssize(text) <= parameter.range.most;) {
            values.emplace_back(text);
            const auto next = std::ranges::find_if(text, [&](int letter) { return letter < last; });
            std::fill(text.begin(), next, 0);
            next == text.end() ? text.push_back(0) : void(++*next);
        }
    }
    return values;
}

double countOfValues(const Parameter& parameter, Size size) {
    const auto count = static_cast<double>(parameter.range.count());
    return parameter.kind == Parameter::Kind::Place ? size.area()
           : parameter.kind == Parameter::Kind::Number
               ? count
               : std::pow(std::ssize(parameter.choices), parameter.range.most);
}

/// Nothing if there are more than `most`, or too many to look through.
std::optional<std::vector<Board>> everyBoard(const Form& form, Size size, std::size_t most,
                                             const std::optional<Values>& fixed) {
    double count = std::pow(form.pieces().count(), size.area());
    std::vector<Values> options;
    std::vector<Range> ranges(size.area(), form.pieces());
    for (const Parameter& parameter : form.parameters) {
        const bool isFixed = fixed && parameter.kind != Parameter::Kind::Place;
        if ((count *= isFixed ? 1 : countOfValues(parameter, size)) > mostToSift) {
            break;
        }
        options.push_back(isFixed ? Values{(*fixed)[options.size()]} : everyValue(parameter, size));
        ranges.push_back({0, static_cast<int>(options.back().size()) - 1});
    }
    if (count > mostToSift) {
        return std::nullopt;
    }
    std::vector<int> digits;
    std::ranges::transform(ranges, std::back_inserter(digits), &Range::least);
    std::vector<Board> boards;
    Board board{Grid<int>(size), form.leastValues()};
    for (std::size_t place = 0; place < digits.size() && boards.size() <= most;) {
        for (int i = 0; i < size.area(); ++i) {
            board.pieces[size.cellAt(i)] = digits[i];
        }
        for (std::size_t i = 0; i < options.size(); ++i) {
            board.values[i] = options[i][digits[size.area() + i]];
        }
        if (!findFault(form, board)) {
            boards.push_back(board);
        }
        for (place = 0; place < digits.size() && ++digits[place] > ranges[place].most; ++place) {
            digits[place] = ranges[place].least;
        }
    }
    return boards.size() <= most ? std::optional(std::move(boards)) : std::nullopt;
}

} // namespace

std::pair<std::vector<Board>, bool> smallestBoards(const Form& form, std::size_t most,
                                                   const std::optional<Values>& fixed) {
    std::vector<Size> sizes;
    for (const Cell corner : AllCells(form.largest())) {
        if (const Size size{corner.x + 1, corner.y + 1}; form.nearest(size) == size) {
            sizes.push_back(size);
        }
    }
    std::ranges::stable_sort(sizes, {}, &Size::area);
    std::vector<Board> boards;
    for (const Size size : sizes) {
        const std::optional<std::vector<Board>> more = everyBoard(form, size, most - boards.size(), fixed);
        if (!more) {
            return {boards, false};
        }
        boards.insert(boards.end(), more->begin(), more->end());
    }
    return {boards, true};
}

Form withFewNumbers(Form form) {
    if (form.numbers) {
        const int least = form.numbers->nearest(std::min(form.plainest() - 1, form.numbers->most - 2));
        form.numbers = {least, form.numbers->nearest(least + 2)};
    }
    return form;
}

} // namespace chalkgrid::grid
