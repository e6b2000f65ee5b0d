#include "ui/widgets/panels/count_tiles.h"

#include "ui/widgets/look/controls.h"

#include <QBoxLayout>

namespace chalkgrid::ui {

CountTiles::CountTiles(const Player& player) : player_(player) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addStretch();
    for (const Variable& count : player.scene()->counts(0)) {
        auto* tile = new QFrame;
        setRole(tile, "card");
        auto* words = new QVBoxLayout(tile);
        words->setContentsMargins(6, 3, 6, 5);
        words->setSpacing(0);
        const auto& [number, name] = tiles_.emplace_back(plainLabel(), plainLabel(count.name, "muted"));
        number->setObjectName(count.name);
        number->setAccessibleDescription(count.name);
        for (QLabel* label : {number, name}) {
            label->setAlignment(Qt::AlignCenter);
            label->setMinimumHeight(1);
            words->addWidget(label);
        }
        column->addWidget(tile);
    }
    column->addStretch();
    if (tiles_.empty()) {
        hide();
        return;
    }
    connect(&player, &Player::changed, this, &CountTiles::refresh);
    connect(&player.preferences(), &Preferences::changed, this, &CountTiles::restyle);
    restyle();
    refresh();
}

void CountTiles::setScale(double scale) {
    scale_ = scale;
    restyle();
}

void CountTiles::restyle() {
    const double text = player_.preferences().textPixels() * scale_;
    for (const auto& [number, name] : tiles_) {
        number->setFont(textFont(text * 1.6, QFont::Bold));
        name->setFont(textFont(text * 0.86));
    }
}

void CountTiles::refresh() {
    for (std::size_t tile = 0; const Variable& count : player_.scene()->counts(player_.positionOnShow())) {
        tiles_[tile++].first->setText(count.value);
    }
}

} // namespace chalkgrid::ui
