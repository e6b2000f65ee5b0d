#pragma once

#include "ui/model/board/player.h"

#include <QAbstractButton>

class QLabel;
class QSlider;

namespace chalkgrid::ui {

class ProgramPlayer;
class Segments;

/// A round button with a playback symbol.
class TransportButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Symbol : std::uint8_t { Start, Back, Play, Pause, Forward, End };

    TransportButton(const Preferences& preferences, Symbol symbol, const QString& name, const QString& key);
    void setSymbol(Symbol symbol, const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Preferences& preferences_;
    Symbol symbol_;
    QString key_;
};

/// Start, back, play, forward and end; a slider; by move or by rule; and the speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// With a program, that is a third way to step.
    explicit TransportBar(Player& player, ProgramPlayer* program = nullptr);

    /// Without the label and the speed, which give way.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitToWidth(); }

private:
    [[nodiscard]] int widthOf(const QWidget& spare) const;
    void fitToWidth();
    [[nodiscard]] QWidget* createSpeedButton();
    void refresh();
    /// To its widest text, or the slider would shift under the pointer.
    void fitLabel(const QString& atEnd);
    void scrub(int value);

    Player& player_;
    ProgramPlayer* program_;
    TransportButton* start_;
    TransportButton* back_;
    TransportButton* play_;
    TransportButton* forward_;
    TransportButton* end_;
    QSlider* slider_;
    QLabel* label_;
    std::pair<QStringList, QFont> fittedFor_;
    Segments* stepBy_;
    QWidget* speed_ = nullptr;
    bool isNeeded_ = true;
};

} // namespace chalkgrid::ui
