#pragma once

#include "ui/model/player.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace chalkgrid::ui {

/// The verdict and its reason, or the question while the answer waits.
class VerdictCard : public QWidget {
    Q_OBJECT

public:
    enum class Reveal : std::uint8_t { ByButton, Elsewhere };

    explicit VerdictCard(Player& player, Reveal reveal = Reveal::ByButton);

    /// Relative to the usual text size.
    void setScale(double scale);
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();
    void refresh();

    Player& player_;
    QLabel* headline_;
    QLabel* detail_;
    QPushButton* reveal_ = nullptr;
    double scale_ = 1;
    QColor colour_;
};

} // namespace chalkgrid::ui
