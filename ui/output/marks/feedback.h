#pragma once

#include "ui/base/disk_cache.h"
#include "ui/marking/class_list.h"
#include "ui/model/board/game.h"

// What each student gets back.
namespace chalkgrid::ui {

/// Pictures are slow to draw, and many students have the same.
[[nodiscard]] QByteArray feedbackPage(const Game& game, const Student& student, const MarkingRule& rule,
                                      const DiskCache& pictures);

/// The same in a form that opens under the ending of `name`: text, a notebook, or the page itself, zipped or
/// not.
[[nodiscard]] QByteArray feedbackNamed(const QString& name, const QByteArray& page, const Student& student,
                                       const MarkingRule& rule);

/// One file that needs no other, so it can be mailed.
[[nodiscard]] QByteArray htmlPage(const QString& title, const QString& body);

} // namespace chalkgrid::ui
