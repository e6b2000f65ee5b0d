#pragma once

#include "ui/model/board/player.h"
#include "ui/output/failure_picture.h"
#include "ui/output/report_outline.h"

#include <QStackedWidget>

class QLabel;
class QPlainTextEdit;

namespace chalkgrid::ui {

/// One failure, in one of three ways.
class CaseView : public QStackedWidget {
    Q_OBJECT

public:
    enum Page : std::uint8_t { Boards, Texts, Rules };

    CaseView(const Game& game, const Preferences& preferences, const ReportOutline::Case& first);

    void setCase(const ReportOutline::Case& failed);
    [[nodiscard]] const FailurePicture& picture() const { return picture_; }
    [[nodiscard]] Player& player() const { return *player_; }

private:
    [[nodiscard]] QWidget* createTexts();
    [[nodiscard]] QWidget* createRules();

    const Game& game_;
    FailurePicture picture_;
    Player* player_;
    std::array<QPlainTextEdit*, 4> texts_{};
    std::array<QLabel*, 3> headings_{}; ///< Input, expected, actual and standard error.
};

} // namespace chalkgrid::ui
