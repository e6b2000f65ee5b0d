#pragma once

#include "engine/grid/check/cases.h"
#include "engine/grid/check/problem.h"
#include "engine/grid/notation.h"
#include "tests/engine/checking.h"

namespace chalkgrid::grid {

inline Form formOf(const std::vector<std::string>& texts, Range rows = {1, 9}, Range columns = {1, 9}) {
    Form form{rows, columns};
    for (const std::string& text : texts) {
        form.palette.push_back({text, text});
    }
    return form;
}

inline std::string refusalOf(const Form& form, std::string_view text) {
    try {
        return inputOf(form, readBoard(form, text));
    } catch (const InputError& error) {
        return std::to_string(error.position().line) + ':' + std::to_string(error.position().column) + ' ' +
               error.cause().text();
    }
}

using Rule = std::function<Reply(const Board&)>;

inline Referee rulesOf(const Form& form, const Rule& solver) {
    const Solver solve = [=](const std::string& input) { return solver(readBoard(form, input)); };
    return {.form = form, .solve = solve, .probe = solve};
}

inline check::Report reportOn(const Referee& referee, const Rule& student) {
    const Cases made = generateCases(referee);
    check::Problem problem = problemOf(std::make_shared<const Referee>(referee));
    problem.groups = made.groups;
    return checkProgram(problem, made.cases, [&](const std::string& input, check::Limits /*limits*/) {
        return check::Run{.output = student(readBoard(referee.form, input)).text};
    });
}

} // namespace chalkgrid::grid
