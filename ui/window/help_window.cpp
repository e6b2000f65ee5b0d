#include "ui/window/help_window.h"

#include "ui/games/grid/maker/case_sheet.h"
#include "ui/games/grid/maker/exercise_dialog.h"
#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/marks/class_window.h"
#include "ui/widgets/practice/practice_window.h"
#include "ui/widgets/present/presenter.h"
#include "ui/window/help_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>

namespace chalkgrid::ui {
namespace {

constexpr int fileRole = Qt::UserRole;

/// Those that are searched.
QString wordsOf(const QListWidgetItem& page) {
    static const QRegularExpression markup(R"(\]\([^)]*\)|[*`\[])");
    const QString file = page.data(fileRole).toString();
    return file.isEmpty() || file == u"index.md" ? QString() : manualText(file).remove(markup).simplified();
}

template <class Window>
bool isWithin(const QObject* window) {
    return window != nullptr &&
           (dynamic_cast<const Window*>(window) != nullptr || isWithin<Window>(window->parent()));
}

/// Of the window, or of one that has opened it. Empty if none of them has a page.
QString pageOf(const QObject* window) {
    return isWithin<ExerciseDialog>(window) || isWithin<CaseSheet>(window) ? "own-exercise.md"
           : isWithin<ClassWindow>(window)                                 ? "marking.md"
           : isWithin<ReportWindow>(window)                                ? "checking.md"
           : isWithin<ExportDialog>(window)                                ? "printing.md"
           : isWithin<PracticeWindow>(window)                              ? "lessons.md#practice"
                                                                           : "";
}

} // namespace

void HelpWindow::showPage(QWidget& parent, const QString& file) {
    auto* window = parent.findChild<HelpWindow*>({}, Qt::FindDirectChildrenOnly);
    window = window != nullptr ? window : new HelpWindow(&parent);
    // First, so that the pictures know their room.
    window->show();
    window->search_->clear();
    window->follow(QUrl(file));
    window->search_->setFocus();
    window->raise();
    window->activateWindow();
}

void HelpWindow::answerF1(QWidget& main, const std::function<QString()>& usualPage) {
    connect(qApp, &QApplication::focusChanged, &main, [&main, usualPage](QWidget* /*old*/, QWidget* now) {
        auto* dialog = qobject_cast<QDialog*>(now != nullptr ? now->window() : nullptr);
        // The class is not to be shown the manual.
        if (dialog == nullptr || qobject_cast<HelpWindow*>(dialog) != nullptr ||
            qobject_cast<Presenter*>(dialog) != nullptr || !main.findChildren<QDialog*>().contains(dialog) ||
            dialog->findChild<QShortcut*>("help", Qt::FindDirectChildrenOnly) != nullptr) {
            return;
        }
        auto* key = new QShortcut(Qt::Key_F1, dialog, dialog, [dialog, usualPage] {
            const QString page = pageOf(dialog);
            showPage(*dialog, page.isEmpty() ? usualPage() : page);
        });
        key->setObjectName("help");
    });
}

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), pages_(new QListWidget),
      nothing_(wrappingLabel(tr("No page has all these words. The manual is in English."), "muted")),
      page_(new HelpPage) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    resize(QSize(1040, 720).boundedTo(parent->screen()->availableSize() - QSize(20, 50)));
    setRole(search_, "field");
    search_->setAccessibleName(tr("Search the manual"));
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    nothing_->hide();
    pages_->setAccessibleName(tr("Pages"));
    pages_->setStyleSheet("QListWidget::item { padding: 4px 6px; }");
    pages_->setWordWrap(true);
    pages_->setFrameShape(QFrame::NoFrame);
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listPages();
    auto* side = new QVBoxLayout;
    side->addWidget(search_);
    side->addWidget(nothing_);
    side->addWidget(pages_, 1);
    auto* row = new QHBoxLayout(this);
    row->addLayout(side, 2);
    row->addWidget(page_, 7);

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            page_->load(item->data(fileRole).toString());
            page_->mark(sought());
        }
    });
    connect(page_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        search_->clear();
        follow(link);
    });
    connect(search_, &QLineEdit::textChanged, this, &HelpWindow::search);
    connect(search_, &QLineEdit::returnPressed, this, &HelpWindow::goToNextFind);
    addAction({}, QKeySequence::Find, search_, [this] {
        search_->setFocus();
        search_->selectAll();
    });
}

void HelpWindow::listPages() {
    static const QRegularExpression headingOrLink(R"(\n## (.+)|\]\(([\w-]+\.md)\))");
    QStringList listed;
    const auto addPage = [&](const QString& file) {
        listed << file;
        (new QListWidgetItem(manualText(file).section(u'\n', 0, 0).mid(2), pages_))->setData(fileRole, file);
    };
    addPage("index.md");
    for (const QRegularExpressionMatch& match : headingOrLink.globalMatch(manualText("index.md"))) {
        if (match.hasCaptured(1)) {
            auto* heading = new QListWidgetItem(match.captured(1), pages_);
            heading->setFlags({});
            heading->setFont(textFont(font().pixelSize() * 0.9, QFont::Bold));
        } else if (!listed.contains(match.captured(2))) {
            addPage(match.captured(2));
        }
    }
}

void HelpWindow::follow(const QUrl& link) {
    if (link.scheme() == QLatin1String("https")) {
        QDesktopServices::openUrl(link);
    }
    for (int row = 0; row < pages_->count() && !link.path().isEmpty(); ++row) {
        if (pages_->item(row)->data(fileRole) == link.path()) {
            pages_->setCurrentRow(row);
        }
    }
    if (link.hasFragment()) {
        page_->goToHeading(link.fragment());
    }
}

QStringList HelpWindow::sought() const {
    const QString text = search_->text().simplified();
    // The words in a row, where some page has them so.
    for (int row = 0; row < pages_->count() && text.size() > 1; ++row) {
        if (wordsOf(*pages_->item(row)).contains(text, Qt::CaseInsensitive)) {
            return {text};
        }
    }
    return text.size() < 2 ? QStringList() : text.split(u' ');
}

void HelpWindow::search() {
    const QStringList words = sought();
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < pages_->count(); ++row) {
        QListWidgetItem* item = pages_->item(row);
        const QString text = wordsOf(*item);
        item->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
        const auto isAbout = [&](const QListWidgetItem* one) {
            return one->text().contains(words.join(u' '), Qt::CaseInsensitive);
        };
        first = !item->isHidden() && (first == nullptr || (isAbout(item) && !isAbout(first))) ? item : first;
    }
    nothing_->setVisible(first == nullptr);
    if (!words.isEmpty() && first != nullptr) {
        pages_->setCurrentItem(first);
    }
    page_->mark(words);
}

void HelpWindow::goToNextFind() {
    if (sought().isEmpty() || page_->goToNextMark()) {
        return;
    }
    for (int ahead = 1; ahead <= pages_->count(); ++ahead) {
        if (QListWidgetItem* next = pages_->item((pages_->currentRow() + ahead) % pages_->count());
            !next->isHidden()) {
            pages_->setCurrentItem(next);
            page_->mark(sought());
            return;
        }
    }
}

} // namespace chalkgrid::ui
