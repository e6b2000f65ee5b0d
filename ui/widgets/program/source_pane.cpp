#include "ui/widgets/program/source_pane.h"

#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/program/code_view.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>

namespace chalkgrid::ui {

SourcePane::SourcePane(const Preferences& preferences, Use use)
    : use_(use), code_(new CodeView(preferences)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(createTroubleBar());
    column->addWidget(code_, 1);
    column->addWidget(createFindBar());
    setFocusProxy(code_);
    connect(code_, &QPlainTextEdit::textChanged, this, [this] {
        if (work_ && !isFilling_ && code_->source() != work_->text()) {
            work_->type(code_->source());
            emit typed();
        }
    });
    connect(code_, &CodeView::saveWanted, this, [this] { work_->sync(); });
}

QWidget* SourcePane::createFindBar() {
    auto* bar = new QWidget;
    sought_ = new QLineEdit;
    setRole(sought_, "field");
    sought_->setAccessibleName(tr("Find"));
    sought_->setPlaceholderText(tr("Find"));
    QPushButton* next = toolButton(tr("Next"), tr("Enter or F3; with Shift, the one before"));
    QPushButton* close = toolButton(tr("Done"), tr("Esc"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(sought_, 1);
    row->addWidget(next);
    row->addWidget(close);
    bar->hide();

    const auto addKey = [](const QKeySequence& keys, QWidget* within, const std::function<void()>& act) {
        connect(new QShortcut(keys, within, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
                &QShortcut::activated, within, act);
    };
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this, bar] {
        if (const QString chosen = code_->textCursor().selectedText(); !chosen.isEmpty()) {
            sought_->setText(chosen.section(QChar::ParagraphSeparator, 0, 0));
        }
        bar->show();
        sought_->setFocus(Qt::ShortcutFocusReason);
    });
    addKey(Qt::Key_F3, this, [this] { findText(false, true); });
    addKey(Qt::SHIFT | Qt::Key_F3, this, [this] { findText(true, true); });
    addKey(Qt::SHIFT | Qt::Key_Return, bar, [this] { findText(true, true); });
    addKey(Qt::Key_Escape, bar, [close] { close->click(); });
    connect(sought_, &QLineEdit::textEdited, this, [this] { findText(false, false); });
    connect(sought_, &QLineEdit::returnPressed, next, &QPushButton::click);
    connect(next, &QPushButton::clicked, this, [this] { findText(false, true); });
    connect(close, &QPushButton::clicked, this, [this, bar] {
        code_->setFocus();
        bar->hide();
    });
    return bar;
}

void SourcePane::findText(bool isBackwards, bool isNext) {
    const QTextDocument::FindFlags way =
        isBackwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    const QTextDocument& document = *code_->document();
    const QTextCursor from = code_->textCursor();
    QTextCursor found = document.find(
        sought_->text(), isNext && !isBackwards ? from.selectionEnd() : from.selectionStart(), way);
    if (found.isNull()) {
        found = document.find(sought_->text(), isBackwards ? document.characterCount() - 1 : 0, way);
    }
    if (!found.isNull()) {
        code_->setTextCursor(found);
    }
    sought_->setStyleSheet(found.isNull() && !sought_->text().isEmpty() ? "text-decoration: line-through"
                                                                        : "");
}

QWidget* SourcePane::createTroubleBar() {
    auto* bar = new QFrame;
    setRole(bar, "well");
    trouble_ = wrappingLabel({}, "error");
    choices_ = new QWidget;
    QPushButton* mine =
        toolButton(tr("Keep what I typed"), tr("The other version is kept in a text file beside it"));
    QPushButton* theirs = toolButton(tr("Take the other change"), tr("Undo brings back what you typed"));
    auto* row = new FlowLayout(choices_);
    row->addWidget(mine);
    row->addWidget(theirs);
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(3, 2, 3, 3);
    column->addWidget(trouble_);
    column->addWidget(choices_);
    bar->hide();
    connect(mine, &QPushButton::clicked, this, [this] { work_->keepMine(); });
    connect(theirs, &QPushButton::clicked, this, [this] { work_->takeTheirs(); });
    return bar;
}

void SourcePane::showTrouble() {
    const bool isInConflict = work_ && work_->isInConflict() && !work_->trouble().isEmpty();
    const QString words =
        isInConflict ? tr("Another program changed %1 while you typed. %2") : tr("%1 could not be saved. %2");
    trouble_->setText(!work_                        ? QString()
                      : !work_->trouble().isEmpty() ? words.arg(name_, work_->trouble())
                      : work_->earlierCopy().isEmpty()
                          ? QString()
                          : tr("Typing that could not be saved earlier is beside this file, in “%1”. Delete "
                               "that once you have what you need.")
                                .arg(work_->earlierCopy()));
    choices_->setVisible(isInConflict);
    trouble_->parentWidget()->setVisible(!trouble_->text().isEmpty());
}

void SourcePane::showFile(LiveProgram& program, const QString& name) {
    const QScopedValueRollback filling(isFilling_, true);
    name_ = name;
    const bool isHers = use_ == Use::Desk && program.isOpen() && program.use() == LiveProgram::Use::Edit;
    const QString path = isHers ? QDir(program.folder()).filePath(name) : QString();
    if (work_ && work_->path() == path) {
        return;
    }
    const bool wasEdited = work_ != nullptr;
    work_.reset();
    const auto source = std::ranges::find(program.sources(), name, &SourceFile::name);
    const bool isThere = source != program.sources().end();
    if (isThere && isHers && !source->isNotebook && WorkFile::canEdit(source->saved) &&
        QFileInfo(path).isFile()) {
        edit(program, path, *source);
    } else {
        code_->setEditable(false);
        code_->setSource(isThere ? source->whole : QString(), isThere ? source->language : nullptr);
    }
    if (wasEdited) {
        showTrouble();
    }
}

void SourcePane::edit(LiveProgram& program, const QString& path, const SourceFile& source) {
    work_ = std::make_unique<WorkFile>(path, source.saved);
    code_->setEditable(true);
    code_->setSource(work_->text(), source.language);
    code_->document()->clearUndoRedoStacks();
    code_->goToText("Your code goes here."); // As a starter has it in every language.
    connect(&program, &LiveProgram::sourcesChanged, work_.get(), &WorkFile::sync);
    connect(work_.get(), &WorkFile::saved, &program, [&program] {
        if (program.isOpen()) {
            program.scan();
        }
    });
    connect(work_.get(), &WorkFile::troubleChanged, this, &SourcePane::showTrouble);
    connect(work_.get(), &WorkFile::takenIn, this, [this] {
        const QScopedValueRollback filling(isFilling_, true);
        code_->replaceSource(work_->text());
    });
    work_->sync(); // What the program has read of it may be old.
}

bool SourcePane::isAsBuilt(const RunnableProgram& built) const {
    const auto source = std::ranges::find(built.sources(), name_, &SourceFile::name);
    return !work_ || source == built.sources().end() ||
           QString(source->whole).remove(u'\r') == QString(work_->text()).remove(u'\r');
}

} // namespace chalkgrid::ui
