#include "ui/widgets/panels/rules_panel.h"

#include "ui/model/board/analysis_recording.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/statement_view.h"

#include <QVBoxLayout>

#include <cmath>

namespace chalkgrid::ui {
namespace {

/// Listings that are no wider, in characters, all get the same size of text.
constexpr qsizetype usualColumns = 31;

QStringList listingOf(const Scene& scene, const Frame& frame) {
    return frame.recording ? frame.recording->listing() : scene.listing(scene.askedMove(frame.at));
}

Explanation explanationOf(const Scene& scene, const Frame& frame) {
    if (frame.recording) {
        return frame.recording->explain(frame.step);
    }
    if (const std::optional<Verdict> standIn = scene.verdictWhileSecret(frame)) {
        return {.sentence = standIn->headline};
    }
    if (const int step = scene.stepOnShow(frame); step >= 0) {
        return scene.explain(scene.askedMove(frame.at), step);
    }
    return {.sentence = scene.isDecided(frame)
                            ? RulesPanel::tr("There is nothing for the rules to decide here yet.")
                            : RulesPanel::tr("Which line decides?")};
}

} // namespace

class RulesPanel::Listing : public QWidget {
public:
    Listing(RulesPanel& panel, const Preferences& preferences) : panel_(panel), preferences_(preferences) {}

    void setClickable(bool clickable) {
        setMouseTracking(clickable);
        setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
        point(-1);
    }

    QStringList lines;
    int lit = -1;
    bool taken = false;
    int rowHeight = 20;

protected:
    void mouseMoveEvent(QMouseEvent* event) override { point(lineAt(event->pos())); }
    void leaveEvent(QEvent* /*event*/) override { point(-1); }
    void mouseReleaseEvent(QMouseEvent* event) override {
        if (const int line = lineAt(event->pos()); line >= 0 && event->button() == Qt::LeftButton) {
            emit panel_.lineChosen(line);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = preferences_.theme();
        const double pixels = font().pixelSize();
        int lastLit = lit;
        while (lit >= 0 && taken && lines.value(lastLit + 1).startsWith(u' ')) {
            ++lastLit;
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (const QWidget* focus = window()->focusWidget(); focus != nullptr && focus->isAncestorOf(this)) {
            painter.setPen(QPen(theme.text, 2));
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
        }
        if (pointed_ >= 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.accentWash);
            const int rows = lines.value(pointed_ + 1).startsWith(u' ') ? 2 : 1;
            painter.drawRoundedRect(QRectF(0, pointed_ * rowHeight, width(), rows * rowHeight), 5, 5);
        }
        if (lit >= 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.attentionWash);
            painter.drawRoundedRect(QRectF(0, lit * rowHeight, width(), (lastLit - lit + 1) * rowHeight), 5,
                                    5);
            const QPointF tip(pixels * 0.95, (lit + 0.5) * rowHeight);
            painter.setBrush(theme.text);
            painter.drawPolygon(
                QPolygonF({tip, tip + QPointF(-0.6, -0.4) * pixels, tip + QPointF(-0.6, 0.4) * pixels}));
        }
        for (int i = 0; i < lines.size(); ++i) {
            const bool isLit = i >= lit && i <= lastLit;
            const bool ran = lit < 0 || isLit || (i < lit && !lines[i].startsWith(u' '));
            painter.setFont(codeFont(pixels, isLit ? QFont::Bold : QFont::Normal));
            painter.setPen(ran ? theme.text : theme.mutedText);
            painter.drawText(QRectF(pixels * 1.4, i * rowHeight, width(), rowHeight), Qt::AlignVCenter,
                             lines[i]);
        }
    }

private:
    [[nodiscard]] int lineAt(QPoint point) const {
        int line = hasMouseTracking() && rect().contains(point) ? point.y() / rowHeight : -1;
        while (lines.value(line).startsWith(u' ')) {
            --line;
        }
        return line;
    }

    void point(int line) {
        if (std::exchange(pointed_, line) != line) {
            update();
        }
    }

    RulesPanel& panel_;
    const Preferences& preferences_;
    int pointed_ = -1;
};

class RulesPanel::Variables : public QWidget {
public:
    explicit Variables(const Preferences& preferences) : preferences_(preferences) {}

    std::vector<Variable> variables;
    int rowHeight = 20;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const double pixels = font().pixelSize();
        qsizetype longestName = 10;
        for (const Variable& variable : variables) {
            longestName = std::max(longestName, variable.name.size());
        }
        QPainter painter(this);
        QRectF row(pixels * 0.8, 0, width(), rowHeight);
        for (const Variable& variable : variables) {
            painter.setFont(codeFont(pixels));
            painter.setPen(preferences_.theme().mutedText);
            painter.drawText(row, Qt::AlignVCenter, variable.name);
            painter.setFont(codeFont(pixels, QFont::Bold));
            painter.setPen(preferences_.theme().text);
            painter.drawText(
                row.translated(static_cast<double>(longestName + 2) * codeCharacterWidth * pixels, 0),
                Qt::AlignVCenter, variable.value);
            row.translate(0, rowHeight);
        }
    }

private:
    const Preferences& preferences_;
};

RulesPanel::RulesPanel(Player& player)
    : player_(player), listing_(new Listing(*this, player.preferences())),
      sentence_(wrappingLabel({}, "well")), variables_(new Variables(player.preferences())) {
    setAccessibleName(tr("Rules"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 8, 8, 2);
    column->setSpacing(7);
    column->addWidget(listing_);
    column->addWidget(sentence_);
    column->addWidget(variables_);
    column->addStretch();
    setWidget(page);
    connect(&player, &Player::changed, this, [this] {
        // A program's steps leave the rules where they are, and its panel has their place.
        if (player_.steps() != nullptr && !isVisible()) {
            return;
        }
        const Frame frame = player_.frame();
        const bool lists = statementShown_.isEmpty() || frame.recording;
        lists&& listingOf(*player_.scene(), frame) != listing_->lines ? restyle() : refresh();
    });
    connect(&player.preferences(), &Preferences::changed, this, &RulesPanel::restyle);
    restyle();
}

QString RulesPanel::litLine() const {
    return listing_->lines.value(listing_->lit);
}

QString RulesPanel::sentence() const {
    return sentence_->text();
}

void RulesPanel::setLinesClickable(bool clickable) {
    listing_->setClickable(clickable);
}

void RulesPanel::setScale(double scale) {
    scale_ = scale;
    isProjected_ = true;
    restyle();
}

void RulesPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (player_.steps() != nullptr) {
        restyle();
    }
}

void RulesPanel::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    restyle();
}

void RulesPanel::restyle() {
    statementShown_ = player_.scene()->statement();
    const bool isListing = statementShown_.isEmpty() || player_.frame().recording;
    if (!isListing && statement_ == nullptr) {
        static_cast<QBoxLayout*>(widget()->layout())->addWidget(statement_ = new StatementView, 1);
    }
    for (QWidget* ofListing : std::initializer_list<QWidget*>{listing_, sentence_, variables_}) {
        ofListing->setVisible(isListing);
    }
    if (statement_ != nullptr) {
        statement_->setHidden(isListing);
    }
    if (!isListing) {
        const double pixels = player_.preferences().textPixels();
        isProjected_ ? statement_->project(player_.scene()->statementToProject(), pixels,
                                           pixels * scale_ * 1.7, size() - QSize(44, 36))
                     : statement_->setStatement(statementShown_, textFont(pixels));
        return;
    }
    // The scale enlarges the text only so far as the listing and its sentence still fit.
    const Scene& scene = *player_.scene();
    const QStringList lines = listingOf(scene, player_.frame());
    const auto rows = static_cast<double>(lines.size() + 3);
    qsizetype columns = usualColumns;
    for (const QString& line : lines) {
        columns = std::max(columns, line.size());
    }
    const double chosen = player_.preferences().textPixels();
    const double text = std::min(chosen * scale_, std::max(chosen, (height() - 30) / (rows * 1.45)));
    const double fitting =
        (width() - 24 - 2 * frameWidth()) / (static_cast<double>(columns) * codeCharacterWidth + 1.4);
    const QFont code = codeFont(std::max(8.0, std::floor(std::min(text * 1.1, fitting))));
    listing_->setFont(code);
    variables_->setFont(code);
    sentence_->setFont(textFont(text));
    refresh();
}

void RulesPanel::refresh() {
    const Scene& scene = *player_.scene();
    if (scene.statement() != statementShown_ ||
        (!statementShown_.isEmpty() && listing_->isHidden() == (player_.frame().recording != nullptr))) {
        restyle();
    }
    if (listing_->isHidden() && statement_ != nullptr) {
        return;
    }
    const Frame frame = player_.frame();
    const Explanation explanation = explanationOf(scene, frame);
    const QStringList lines = listingOf(scene, frame);
    if (lines != listing_->lines || explanation.line != listing_->lit ||
        explanation.taken != listing_->taken) {
        listing_->lines = lines;
        listing_->lit = explanation.line;
        listing_->taken = explanation.taken;
        listing_->setAccessibleName(litLine());
        listing_->setAccessibleDescription(lines.join(u'\n'));
        listing_->update();
    }
    variables_->variables = explanation.variables;
    sentence_->setText(explanation.sentence);

    // Rows close up in a low window, before anything has to scroll.
    constexpr int variableRows = 4;
    const int pixels = listing_->font().pixelSize();
    const int rows = static_cast<int>(listing_->lines.size());
    const int spare = height() - 46 - 2 * frameWidth() - 3 * sentence_->fontMetrics().lineSpacing();
    listing_->rowHeight = std::clamp(spare / (rows + variableRows), pixels * 13 / 10, pixels * 18 / 10);
    variables_->rowHeight = std::min(listing_->rowHeight, pixels * 16 / 10);
    listing_->setFixedHeight(rows * listing_->rowHeight);
    variables_->setFixedHeight(variableRows * variables_->rowHeight);

    QStringList values;
    for (const Variable& variable : explanation.variables) {
        values.append(tr("%1 is %2").arg(variable.name, variable.value));
    }
    if (const QString all = values.join(u'\n'); all != variables_->accessibleName()) {
        variables_->setAccessibleName(all);
        variables_->update();
    }
}

} // namespace chalkgrid::ui
