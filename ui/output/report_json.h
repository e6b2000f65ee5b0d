#pragma once

#include "ui/runner/program/checker.h"

#include <QJsonObject>

namespace chalkgrid::ui {

[[nodiscard]] QJsonObject jsonOf(const CheckResult& result);

} // namespace chalkgrid::ui
