#include "ui/widgets/check/solve_card.h"

#include "ui/runner/program/starter.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/program/permission.h"

#include <QDir>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace chalkgrid::ui {

SolveCard::SolveCard(Session& session) : session_(session) {
    setRole(this, "well");
    QLabel* invitation = wrappingLabel(tr("Solve it in your language"));
    invitation->setStyleSheet("font-weight: 600");
    auto* buttons = new FlowLayout;
    for (auto each = allLanguages().rbegin(); each != allLanguages().rend(); ++each) {
        QPushButton* button = toolButton((*each)->facts.name);
        setRole(button, "primary");
        buttons->addWidget(button);
        setFocusProxy(focusProxy() != nullptr ? focusProxy() : button);
        connect(button, &QPushButton::clicked, this, [this, language = *each] { begin(*language); });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 2, 3, 3);
    column->addWidget(invitation);
    column->addWidget(wrappingLabel(
        tr("You get the statement and a file to fill in, or the file that you have begun."), "muted"));
    column->addLayout(buttons);
}

QString SolveCard::pathFor(const Game& game, const Language& language) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .filePath("Chalkgrid/" + portableName(game.englishTitle()) + u'/' +
                  starterOf(game.task(), language).name);
}

void SolveCard::begin(const Language& language) {
    if (!mayRunSources(session_, this)) {
        return;
    }
    const Starter starter = starterOf(session_.game().task(), language);
    const QString path = pathFor(session_.game(), language);
    try {
        if (runWithProgress(window(), tr("Opening…"), [path, starter](const Progress&) {
                if (!QFileInfo::exists(path)) {
                    storeFile(path, starter.text);
                }
            })) {
            session_.program().open({pathOf(path)}, LiveProgram::Use::Edit);
            emit begun();
        }
    } catch (const FileError& error) {
        showError(this, tr("The file could not be made."), error.cause());
    }
}

} // namespace chalkgrid::ui
