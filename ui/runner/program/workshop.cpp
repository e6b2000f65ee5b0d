#include "ui/runner/program/workshop.h"

namespace chalkgrid::ui {
namespace {

std::vector<std::pair<int, int>> placesOf(const QString& errors, const SourceRefs& own) {
    std::vector<std::pair<int, int>> places;
    for (const QRegularExpressionMatch& match :
         codePattern(own.front()->language->facts.place).globalMatch(errors)) {
        if (const auto file = std::ranges::find(own, match.captured(1), &SourceFile::name);
            file != own.end()) {
            places.emplace_back(file - own.begin(), match.captured(2).toInt());
        }
    }
    return places;
}

} // namespace

check::Problem forTrials(check::Problem problem) {
    if (problem.objection) {
        problem.objection = [strict =
                                 problem.objection](const check::Case& asked,
                                                    std::string_view output) -> std::optional<std::string> {
            try {
                return strict(asked, output);
            } catch (const CheckError& error) {
                return error.message.toStdString();
            }
        };
    }
    return problem;
}

std::optional<hints::Workshop> workshopFor(Toolbox& toolbox, const Recipe& recipe, const BuiltProgram& built,
                                           const Files& data, std::size_t fill, const StopToken& stop) {
    const SourceRefs own = recipe.ownSources();
    const Language::Facts& facts = recipe.start.language->facts;
    hints::Workshop workshop{.grammar = facts.grammar, .syntax = facts.syntax, .workers = toolbox.jobs};
    for (const SourceFile* source : own) {
        workshop.files.push_back(source->whole.toStdString());
        if (source->whole.count(u'\n') + 1 >= hints::linesAFile) {
            return std::nullopt;
        }
    }
    if (own.isEmpty() || workshop.files.size() > hints::mostFiles) {
        return std::nullopt;
    }
    const auto build = [&toolbox, &recipe, &built, &data, own, stop](const hints::Texts& texts,
                                                                     std::optional<std::size_t> trialFill) {
        Sources sources = recipe.sources;
        for (qsizetype i = 0; i < own.size(); ++i) {
            sources[own[i] - recipe.sources.data()] = own[i]->withText(QString::fromStdString(texts[i]));
        }
        Recipe edited = recipe.from(sources);
        edited.trialFill = trialFill;
        edited.standard = built.standard();
        return std::make_shared<BuiltProgram>(toolbox, edited, stop, data);
    };
    workshop.buildTrials = [build, own, fill, stop](const hints::Texts& texts) -> hints::Built {
        try {
            return {[program = build(texts, fill), stop](const hints::Request& request) {
                return program->tryOut(request, stop);
            }};
        } catch (const CheckError& error) {

            return {nullptr, placesOf(error.details, own)};
        }
    };
    workshop.buildPlain = [build, stop](const hints::Texts& texts) {
        std::vector<check::Program> programs;
        try {
            const std::shared_ptr<BuiltProgram> program = build(texts, std::nullopt);
            for (std::size_t launch = 0; launch < program->launches().size(); ++launch) {
                programs.emplace_back([program, run = program->runner(stop, launch)](const std::string& input,
                                                                                     check::Limits limits) {
                    return run(input, limits);
                });
            }
        } catch (const CheckError&) {
            programs.clear();
        }
        return programs;
    };
    return workshop;
}

} // namespace chalkgrid::ui
