#include "ui/runner/program/starter.h"

#include "ui/base/statement.h"

namespace chalkgrid::ui {

Starter starterOf(const ProgrammingTask& task, const Language& language) {
    if (task.makeStarter) {
        return task.makeStarter(language);
    }
    const Files attached = readFolder(task.packageFolder() + "/attachments");
    const auto own =
        std::ranges::find_if(attached, [&](const auto& file) { return languageOf(file.first) == &language; });
    return {own->first, own->second};
}

QString statementWithSample(const ProgrammingTask& task) {
    Files package = readFolder(task.packageFolder());
    if (task.adaptPackage) {
        task.adaptPackage(package);
    }
    const check::Problem problem = task.problemUntil({});
    std::vector<check::Case> samples = problem.read(task.samples);
    samples.resize(std::min<std::size_t>(samples.size(), 2));
    const auto inCode = [](const std::string& text) {
        return "\n\n```\n" + QString::fromStdString(text).trimmed() + "\n```\n\n## ";
    };
    return translatedStatement(QString::fromUtf8(package.at("statement.md"))) + "\n## " +
           RunnerText::tr("An input") + inCode(problem.inputOf(check::batchOf(samples))) +
           RunnerText::tr("Its output") + inCode(problem.outputOf(check::batchOf(samples))).chopped(4);
}

} // namespace chalkgrid::ui
