#include "ui/widgets/program/permission.h"

#include "ui/base/text.h"
#include "ui/runner/exercise/teachers_programs.h"
#include "ui/runner/program/check_wording.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/program/code_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace chalkgrid::ui {
namespace {

class PermissionDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PermissionDialog)

public:
    PermissionDialog(const Game& game, const Preferences& preferences, QWidget* parent) : QDialog(parent) {
        setObjectName("permission");
        setWindowTitle(tr("Run This Exercise's Programs?"));
        resize(QSize(820, 620).boundedTo(parent->window()->size()));
        const Files files = game.programs()->files();
        auto* names = new QComboBox;
        names->setAccessibleName(tr("File"));
        for (const auto& [name, bytes] : files) {
            names->addItem(name);
        }
        auto* source = new CodeView(preferences);
        source->setFont(codeFont(preferences.textPixels()));
        const auto showFile = [source, files](const QString& name) {
            source->setSource(asText(files.at(name)), languageOf(name));
        };
        if (const std::shared_ptr<const HandIn> solution = game.solution()) {
            names->setCurrentText(solution->main);
        }
        showFile(names->currentText());
        connect(names, &QComboBox::currentTextChanged, this, showFile);

        const QString reason = whyNoConfinement();
        auto* run = new QPushButton(tr("Run Them"));
        auto* notNow = new QPushButton(tr("Not Now"));
        connect(run, &QPushButton::clicked, this, &QDialog::accept);
        connect(notNow, &QPushButton::clicked, this, &QDialog::reject);
        auto* top = new QHBoxLayout;
        top->addWidget(plainLabel(tr("Files: %1").arg(files.size()), "heading"));
        top->addWidget(names, 1);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(wrappingLabel(tr("You are asked only once for these files."), "muted"), 1);
        buttons->addWidget(notNow);
        buttons->addWidget(run);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 14);
        column->setSpacing(10);
        column->addWidget(wrappingLabel(
            tr("“%1” has programs of its own, which answer new boards and judge students' work.")
                .arg(game.title()) +
            u' ' +
            (reason.isEmpty()
                 ? tr("They run confined: away from your files, and with no network.")
                 : tr("They would run with your rights, since this computer cannot confine them: %1.")
                       .arg(reason))));
        column->addLayout(top);
        column->addWidget(source, 1);
        column->addLayout(buttons);
        notNow->setDefault(true);
    }
};

} // namespace

bool askToRunSolution(Session& session, QWidget* parent) {
    if (!session.isAllowed() &&
        PermissionDialog(session.game(), session.preferences(), parent).exec() == QDialog::Accepted) {
        session.allow();
    }
    return session.isAllowed();
}

bool mayRunSources(Session& session, QWidget* parent) {
    static bool agreed = false;
    agreed = agreed || (!whyNoConfinement().isEmpty() &&
                        ask(parent, PermissionBar::tr("Run programs without confinement?"),
                            CheckWording::confinement(), {PermissionBar::tr("Run Them")}) == 0);
    return (agreed || whyNoConfinement().isEmpty()) && askToRunSolution(session, parent);
}

PermissionBar::PermissionBar(Session& session) {
    setRole(this, "card");
    QPushButton* review =
        toolButton(tr("Review…"), tr("Read the exercise's programs, and choose whether they may run"));
    setRole(review, "primary");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->addWidget(
        wrappingLabel(
            session.programPlayer().hasSolution()
                ? tr("This exercise's solution has not run here, so only saved boards have answers.")
                : tr("This exercise's judge has not run here, so no program can be checked yet.")),
        1);
    row->addWidget(review);
    connect(review, &QPushButton::clicked, this, [this, &session] { askToRunSolution(session, this); });
    connect(&session, &Session::allowed, this, &QWidget::hide);
}

} // namespace chalkgrid::ui
