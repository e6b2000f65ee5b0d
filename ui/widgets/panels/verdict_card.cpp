#include "ui/widgets/panels/verdict_card.h"

#include "ui/widgets/look/controls.h"

#include <QAccessible>
#include <QHBoxLayout>

namespace chalkgrid::ui {

VerdictCard::VerdictCard(Player& player, Reveal reveal)
    : player_(player), headline_(wrappingLabel()), detail_(wrappingLabel()), words_(new QVBoxLayout) {
    words_->setSpacing(1);
    words_->addStretch();
    words_->addWidget(headline_);
    words_->addWidget(detail_);
    words_->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(22, 6, 12, 7);
    row->addLayout(words_, 1);
    if (reveal == Reveal::ByButton) {
        reveal_ = toolButton(tr("Reveal"), tr("Show the answer"));
        setRole(reveal_, "primary");
        row->addWidget(reveal_);
        connect(reveal_, &QPushButton::clicked, &player, &Player::reveal);
    }
    connect(&player, &Player::changed, this, &VerdictCard::refresh);
    connect(&player.preferences(), &Preferences::changed, this, &VerdictCard::restyle);
    restyle();
}

QString VerdictCard::headline() const {
    return headline_->text();
}

QString VerdictCard::detail() const {
    return detail_->text();
}

void VerdictCard::addLine(QWidget* line) {
    line_ = line;
    words_->addWidget(line);
    restyle();
}

void VerdictCard::lead(const std::optional<Verdict>& verdict) {
    if (line_ != nullptr && verdict.has_value() != lead_.has_value()) {
        words_->removeWidget(line_);
        words_->insertWidget(verdict ? words_->indexOf(headline_) + 1 : 4, line_);
    }
    const bool wasGood = lead_ && lead_->tone == Tone::Good;
    lead_ = verdict;
    if (wasGood != (lead_ && lead_->tone == Tone::Good)) {
        update();
    }
    refresh();
}

void VerdictCard::setScale(double scale) {
    scale_ = scale;
    restyle();
}

void VerdictCard::restyle() {
    const double text = player_.preferences().textPixels() * scale_;
    headline_->setFont(textFont(text * 1.45, QFont::DemiBold));
    detail_->setFont(textFont(text * 1.07));
    // Room for the longest usual sentence, so that the board keeps its size from one verdict to the next.
    const int detailLines = width() < text * 52 ? 2 : 1;
    usualHeight_ =
        headline_->fontMetrics().height() + detailLines * (detail_->fontMetrics().height() + 1) + 20;
    for (QLabel* label : line_ != nullptr ? line_->findChildren<QLabel*>() : QList<QLabel*>()) {
        label->setFont(detail_->font());
    }
    fitHeight();
    colour_ = {};
    refresh();
}

void VerdictCard::fitHeight() {
    setMinimumHeight(usualHeight_ +
                     (line_ != nullptr && !line_->isHidden() ? line_->minimumSizeHint().height() : 0));
}

bool VerdictCard::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        fitHeight();
    }
    return QWidget::event(event);
}

void VerdictCard::refresh() {
    Verdict verdict = player_.verdict();
    if (lead_) {
        verdict.detail = verdict.isDetailFirst ? QString() : verdict.detail;
        verdict = {lead_->tone, lead_->headline,
                   !lead_->detail.isEmpty()
                       ? lead_->detail
                       : tr("The rules say: %1. %2").arg(verdict.headline, verdict.detail).trimmed()};
    }
    const Theme& theme = player_.preferences().theme();
    if (verdict.isDetailFirst != (words_->indexOf(detail_) < words_->indexOf(headline_))) {
        words_->removeWidget(detail_);
        words_->insertWidget(
            verdict.isDetailFirst ? 1 : words_->indexOf(headline_) + (lead_ && line_ != nullptr ? 2 : 1),
            detail_);
    }
    headline_->setText(verdict.headline);
    detail_->setText(verdict.detail);
    if (reveal_ != nullptr) {
        reveal_->setVisible(player_.canReveal());
    }
    if (const QColor colour = theme.colourOf(verdict.tone); colour != colour_) {
        colour_ = colour;
        headline_->setStyleSheet("color: " + (verdict.tone == Tone::Neutral ? theme.text : colour).name());
        update();
    }
    if (const QString name = verdict.inOneLine(); name != accessibleName()) {
        setAccessibleName(name);
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void VerdictCard::resizeEvent(QResizeEvent* /*event*/) {
    restyle();
}

void VerdictCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = player_.preferences().theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
    painter.setPen(Qt::NoPen);
    if (lead_ && lead_->tone == Tone::Good) {
        painter.setBrush(withAlpha(colour_, 0.14));
        painter.drawRoundedRect(rect(), 9, 9);
    }
    painter.setBrush(colour_);
    painter.drawRoundedRect(QRectF(0, 0, 8, height()), 4, 4);
}

} // namespace chalkgrid::ui
