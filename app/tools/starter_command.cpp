#include "app/cli/io.h"
#include "app/tools/arguments.h"
#include "app/tools/tools.h"
#include "ui/runner/program/starter.h"

#include <QDir>

namespace chalkgrid::cli {
namespace {

struct StarterArguments : GameArguments {
    std::string language;
    std::string folder;
};

/// By its name or its files' ending, in any letter case.
const ui::Language& languageNamed(const QString& name) {
    for (const ui::Language* language : ui::allLanguages()) {
        if ((language->facts.suffixes + QStringList(language->facts.name))
                .contains(name, Qt::CaseInsensitive)) {
            return *language;
        }
    }
    throw Failure("chalkgrid-cli: --language: write " + ui::languageNames().toStdString() + '.');
}

Exit writeStarter(const StarterArguments& given) {
    const ui::Language& language = languageNamed(decoded(given.language));
    const ui::Starter starter = ui::starterOf(given.chosenGame().task(), language);
    const QString path = QDir::toNativeSeparators(QDir(decoded(given.folder)).filePath(starter.name));
    if (const QFileInfo file(path); file.exists() || file.isSymLink()) {
        throw Failure("chalkgrid-cli: " + path.toStdString() + " is there already. Choose another folder.");
    }
    ui::storeFile(path, starter.text);
    print(path.toStdString() + '\n');
    return Exit::Done;
}

} // namespace

Command starterCommand() {
    const auto given = std::make_shared<StarterArguments>();
    return {starterTool.name,
            starterTool.summary,
            "It prints the file's path, and never replaces a file.",
            {given->gameOption(),
             {"--language", "c, cpp, java or python", &given->language, "NAME", true},
             {"-o,--output", "The folder to write it into", &given->folder, "FOLDER", true}},
            [given] { return reportingErrors([&] { return writeStarter(*given); }); }};
}

} // namespace chalkgrid::cli
