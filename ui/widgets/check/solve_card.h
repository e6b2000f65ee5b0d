#pragma once

#include "ui/model/lesson/session.h"

#include <QFrame>

namespace chalkgrid::ui {

/// Asks for a language, and opens the student's file in it: a new starter, or the one that she has begun.
class SolveCard : public QFrame {
    Q_OBJECT

public:
    explicit SolveCard(Session& session);

    /// Where that file is kept.
    [[nodiscard]] static QString pathFor(const Game& game, const Language& language);

signals:
    void begun();

private:
    void begin(const Language& language);

    Session& session_;
};

} // namespace chalkgrid::ui
