#include "ui/widgets/practice/quarry_list.h"

#include "ui/base/translation.h"
#include "ui/widgets/look/controls.h"

#include <QBoxLayout>
#include <QListWidget>

namespace chalkgrid::ui {
namespace {

/// Where to look, then what the mistake is, and last a board that shows it.
constexpr int hintsInWords = 2;

} // namespace

QuarryList::QuarryList(BugHunt& hunt, const Preferences& preferences)
    : hunt_(hunt), preferences_(preferences), list_(new QListWidget), hint_(toolButton({})) {
    setRole(this, "card");
    list_->setAccessibleName(tr("The wrong programs"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(3);
    QPalette colours = list_->palette();
    colours.setColor(QPalette::Highlight, preferences.theme().accentWash);
    colours.setColor(QPalette::HighlightedText, preferences.theme().text);
    list_->setPalette(colours);
    for (std::size_t program = 0; program < hunt.quarry().size(); ++program) {
        list_->addItem(QString());
    }
    list_->setCurrentRow(0);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(tr("Each program has one mistake"), "heading"));
    column->addWidget(list_, 1);
    column->addWidget(hint_);

    const auto choose = [this] {
        if (hunt_.quarry()[list_->currentRow()].caughtBy) {
            emit caughtChosen(list_->currentRow());
        }
    };
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, this, choose);
    connect(list_, &QListWidget::currentRowChanged, this, &QuarryList::refresh);
    connect(hint_, &QPushButton::clicked, this, &QuarryList::giveHint);
    connect(&hunt, &BugHunt::changed, this, &QuarryList::refresh);
    refresh();
}

QString QuarryList::nameOf(int program) {
    return tr("Program %1").arg(QChar(u'A' + program));
}

void QuarryList::select(int program) {
    list_->setCurrentRow(program);
}

void QuarryList::selectOneAtLarge() {
    const auto& all = hunt_.quarry();
    const auto atLarge = std::ranges::find_if(all, [](const BugHunt::Quarry& one) { return !one.caughtBy; });
    if (all[list_->currentRow()].caughtBy && atLarge != all.end()) {
        select(static_cast<int>(atLarge - all.begin()));
    }
}

void QuarryList::giveHint() {
    selectOneAtLarge();
    const int program = list_->currentRow();
    if (hunt_.quarry()[program].hints >= hintsInWords && hunt_.boardThatCatches(program)) {
        emit boardGiven(hunt_.boardThatCatches(program));
    }
    hunt_.takeHint(program);
}

void QuarryList::refresh() {
    for (int program = 0; const BugHunt::Quarry& one : hunt_.quarry()) {
        QStringList lines{one.caughtBy
                              ? tr("✓ %1: caught by test %2").arg(nameOf(program)).arg(*one.caughtBy + 1)
                              : tr("%1: at large").arg(nameOf(program))};
        if (!one.caughtBy && one.hints > 0 && !one.mistake.hint.empty()) {
            lines << translated(one.mistake.hint);
        }
        if (one.caughtBy || one.hints > (one.mistake.hint.empty() ? 0 : 1)) {
            lines << translated(one.mistake.title);
        }
        QListWidgetItem* item = list_->item(program++);
        item->setText(lines.join(u'\n'));
        item->setForeground(one.caughtBy ? preferences_.theme().green : preferences_.theme().text);
    }
    const int chosen = list_->currentRow();
    const BugHunt::Quarry& one = hunt_.quarry()[chosen];
    hint_->setText(one.caughtBy               ? tr("A hint for another program")
                   : one.hints == 0           ? tr("Give me a hint")
                   : one.hints < hintsInWords ? tr("Name its mistake")
                                              : tr("Show a board that catches it"));
    hint_->setEnabled(one.caughtBy ? !hunt_.isOver()
                                   : one.hints < hintsInWords || hunt_.boardThatCatches(chosen));
}

} // namespace chalkgrid::ui
