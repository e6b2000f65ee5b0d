#pragma once

#include "ui/model/board/player.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace chalkgrid::ui {

/// The verdict and its reason, or the question while the answer waits.
class VerdictCard : public QWidget {
    Q_OBJECT

public:
    enum class Reveal : std::uint8_t { ByButton, Elsewhere };

    explicit VerdictCard(Player& player, Reveal reveal = Reveal::ByButton);

    /// Under the verdict, in the size of its reason.
    void addLine(QWidget* line);
    /// Until nothing is given, this is the headline, and the board's own verdict comes last and small.
    void lead(const std::optional<Verdict>& verdict);
    /// Relative to the usual text size.
    void setScale(double scale);
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();
    void fitHeight();
    void refresh();

    Player& player_;
    QLabel* headline_;
    QLabel* detail_;
    QVBoxLayout* words_;
    QWidget* line_ = nullptr;
    QPushButton* reveal_ = nullptr;
    int usualHeight_ = 0;
    double scale_ = 1;
    QColor colour_;
    std::optional<Verdict> lead_;
};

} // namespace chalkgrid::ui
