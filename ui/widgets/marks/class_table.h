#pragma once

#include "ui/marking/class_document.h"
#include "ui/model/paint/preferences.h"

#include <QTableView>

namespace chalkgrid::ui {

/// A row for each student, with those who need a look first. Rows keep their places while she marks.
class ClassTable : public QTableView {
    Q_OBJECT

public:
    enum class Filter : std::uint8_t { All, NeedALook, Failed };
    enum Column : std::uint8_t { Name, Mark, Result, Alike, Remark, HandedIn, FirstGroup };

    ClassTable(const ClassDocument& marks, const Preferences& preferences);

    /// `text` may be in any column.
    void setFilter(Filter filter, const QString& text);
    /// Their index in the class; -1 for nobody.
    [[nodiscard]] int currentStudent() const;

signals:
    void studentChanged();

private:
    class Model;
    class Sieve;

    void fitColumns();

    Model* model_;
    Sieve* sieve_;
};

} // namespace chalkgrid::ui
