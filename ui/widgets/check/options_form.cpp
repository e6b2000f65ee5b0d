#include "ui/widgets/check/options_form.h"

#include "ui/model/lesson/session.h"
#include "ui/runner/languages/tool_search.h"
#include "ui/widgets/look/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QProcess>
#include <QSpinBox>

namespace chalkgrid::ui {

QLineEdit* checkField(const QString& name, const QString& placeholder) {
    auto* edit = new QLineEdit;
    setRole(edit, "field");
    edit->setAccessibleName(name);
    edit->setPlaceholderText(placeholder);
    deferToWindow(edit);
    return edit;
}

OptionsForm::OptionsForm(Session& session)
    : session_(session), shared_(checkField(tr("Folder of shared files"), tr("None"))),
      leftOut_(checkField(tr("Files to leave out"), tr("Such as driver*.cpp, test.py"))),
      timeout_(new QSpinBox), lastHint_(new QComboBox), confine_(new QCheckBox(tr("Confine source files"))) {
    timeout_->setRange(1, Checking::mostSeconds);
    timeout_->setSuffix(tr(" s"));
    timeout_->setToolTip(tr("On the processor, so a busy computer changes nothing"));
    timeout_->setAccessibleName(tr("Time limit for one run"));

    lastHint_->addItems({tr("Nothing"), tr("The part"), tr("The line"), tr("The change")});
    lastHint_->setAccessibleName(tr("Hints go as far as"));
    lastHint_->setToolTip(tr("At the desk, in the file that you share, and on feedback pages"));
    confine_->setToolTip(tr("Turn this off only for code that you would run yourself"));
    showLessons();
    connect(&session.lesson(), &Lesson::checkingChanged, this, &OptionsForm::showLessons);
    QPushButton* browse = toolButton(tr("Choose…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Choose the Folder of Shared Files"));
            !folder.isEmpty()) {
            shared_->setText(QDir::toNativeSeparators(folder));
        }
    });

    connect(shared_, &QLineEdit::textChanged, this, &OptionsForm::changeLessons);
    connect(leftOut_, &QLineEdit::textChanged, this, &OptionsForm::changeLessons);
    connect(timeout_, &QSpinBox::valueChanged, this, &OptionsForm::changeLessons);
    connect(lastHint_, &QComboBox::currentIndexChanged, this, &OptionsForm::changeLessons);
    connect(confine_, &QCheckBox::toggled, &session.lesson(), &Lesson::setConfining);

    QLineEdit* tools = checkField(tr("Folders of compilers and interpreters"), tr("Found by itself"));
    tools->setText(chosenToolFolders());
    connect(tools, &QLineEdit::textEdited, this, setChosenToolFolders);
    QPushButton* addTools =
        toolButton(tr("Add…"), tr("A folder with a compiler or an interpreter, to be searched first"));
    connect(addTools, &QPushButton::clicked, this, [this, tools] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a Tool's Folder"));
            !folder.isEmpty()) {
            const QString others = chosenToolFolders();
            setChosenToolFolders(QDir::toNativeSeparators(folder) +
                                 (others.isEmpty() ? others : QDir::listSeparator() + others));
            tools->setText(chosenToolFolders());
        }
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(wrappingLabel(tr("Shared files, for every student"), "heading"), 0, 0, 1, 2);
    grid->addWidget(shared_, 1, 0);
    grid->addWidget(browse, 1, 1);
    grid->addWidget(wrappingLabel(leftOut_->accessibleName(), "heading"), 2, 0, 1, 2);
    grid->addWidget(leftOut_, 3, 0, 1, 2);
    grid->addWidget(wrappingLabel(timeout_->accessibleName(), "heading"), 4, 0);
    grid->addWidget(timeout_, 4, 1);
    grid->addWidget(wrappingLabel(lastHint_->accessibleName(), "heading"), 5, 0);
    grid->addWidget(lastHint_, 5, 1);
    grid->addWidget(wrappingLabel(tools->accessibleName(), "heading"), 6, 0, 1, 2);
    grid->addWidget(tools, 7, 0);
    grid->addWidget(addTools, 7, 1);
    grid->addWidget(confine_, 8, 0, 1, 2);
    confine_->setVisible(whyNoConfinement().isEmpty());
}

Checking OptionsForm::typed() const {
    Checking checking = session_.lesson().checking(session_.game());
    checking.seconds = timeout_->value();
    checking.lastHint = static_cast<HintStep>(lastHint_->currentIndex());
    checking.shared = shared_->text().trimmed();
    checking.leftOut = QProcess::splitCommand(leftOut_->text().replace(',', ' '));
    return checking;
}

void OptionsForm::changeLessons() {
    session_.lesson().setChecking(session_.game(), typed());
}

void OptionsForm::showLessons() {
    const std::array blockers{QSignalBlocker(shared_), QSignalBlocker(leftOut_), QSignalBlocker(timeout_),
                              QSignalBlocker(lastHint_), QSignalBlocker(confine_)};
    confine_->setChecked(session_.checkOptions().confine);
    if (const Checking checking = session_.lesson().checking(session_.game()); checking != typed()) {
        QStringList names = checking.leftOut;
        shared_->setText(checking.shared);
        leftOut_->setText(names.replaceInStrings(QRegularExpression("(.* .*)"), R"("\1")").join(", "));
        timeout_->setValue(checking.seconds);
        lastHint_->setCurrentIndex(static_cast<int>(checking.lastHint));
    }
}

} // namespace chalkgrid::ui
