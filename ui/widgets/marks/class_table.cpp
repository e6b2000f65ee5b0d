#include "ui/widgets/marks/class_table.h"

#include "ui/marking/class_wording.h"
#include "ui/model/paint/canvas.h"
#include "ui/runner/program/check_wording.h"
#include "ui/widgets/look/controls.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

#include <numeric>

namespace chalkgrid::ui {

class ClassTable::Model : public QAbstractTableModel {
public:
    static constexpr int sortRole = Qt::UserRole;

    Model(const ClassDocument& marks, const Preferences& preferences, QObject* parent)
        : QAbstractTableModel(parent), run_(marks.run()), preferences_(preferences) {
        connect(&marks, &ClassDocument::aboutToReset, this, [this] { beginResetModel(); });
        connect(&marks, &ClassDocument::wasReset, this, [this] {
            arrange();
            endResetModel();
        });
        arrange();
        connect(&marks, &ClassDocument::changed, this, [this] {
            nameCohorts();
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        });
    }

    [[nodiscard]] int indexOf(int row) const { return order_[row]; }
    [[nodiscard]] const Student& studentOf(int row) const { return run_.students[order_[row]]; }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(order_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return FirstGroup + (order_.empty() ? 0 : static_cast<int>(run_.scheme->groups().size()));
    }

    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        if (role == Qt::ToolTipRole && column == Alike) {
            return ClassTable::tr(
                "Those with the same letter fail on just the same boards. That is no sign of copying.");
        }
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignLeft | Qt::AlignVCenter) : QVariant();
        }
        return column >= FirstGroup ? CheckWording::groupName(run_.scheme->groups()[column - FirstGroup].name)
                                    : QStringList{ClassTable::tr("Student"),
                                                  ClassTable::tr("Mark"),
                                                  ClassTable::tr("Result"),
                                                  ClassTable::tr("Same failures"),
                                                  ClassTable::tr("Mistakes and doubts"),
                                                  ClassTable::tr("Handed in")}[column];
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Student& student = studentOf(index.row());
        const int column = index.column();
        std::optional<check::GroupResult> group;
        if (student.scheme && column >= FirstGroup) {
            const int cases = static_cast<int>(student.scheme->groups()[column - FirstGroup].members.size());
            group = {{}, cases, cases - student.tally.all[column - FirstGroup]};
        }
        const Theme& theme = preferences_.theme();
        switch (role) {
        case Qt::DisplayRole: return group ? CheckWording::score(*group) : textOf(index.row(), column);
        case Qt::ToolTipRole:
            return column == Remark || column == Name ? asToolTip(textOf(index.row(), column)) : QVariant();
        case sortRole:
            return column == Mark         ? QVariant(run_.rule.markOf(student).value_or(
                                        run_.rule.earnedBy(student).value_or(-1)))
                   : column >= FirstGroup ? QVariant(group ? group->cases - group->failed : -1)
                                          : textOf(index.row(), column);
        case Qt::TextAlignmentRole:
            return QVariant((column == Mark    ? Qt::AlignHCenter
                             : group           ? Qt::AlignRight
                             : column == Alike ? Qt::AlignHCenter
                                               : Qt::AlignLeft) |
                            Qt::AlignVCenter);
        case Qt::BackgroundRole:
            return ClassWording::doubts(student).isEmpty() ? QVariant() : theme.attentionWash;
        case Qt::ForegroundRole:
            return (column == Result     ? !hasPassed(student.result)
                    : column == HandedIn ? student.isLate
                                         : group && group->failed > 0)
                       ? theme.bad
                       : QVariant();
        default: return {};
        }
    }

private:
    [[nodiscard]] QString textOf(int row, int column) const {
        const Student& student = studentOf(row);
        const auto* report = std::get_if<ProgramReport>(&student.result);
        switch (column) {
        case Name: return student.name;
        case Mark: {
            const std::optional<double> mark = run_.rule.markOf(student);
            if (const std::optional<double> earned = run_.rule.earnedBy(student); !mark && earned) {
                return ClassTable::tr("%1?").arg(ClassWording::number(*earned));
            }
            return !mark ? "–" : (student.review.share ? "✎ " : "") + ClassWording::number(*mark);
        }
        case Result: return CheckWording::status(student.result);
        case Alike: return cohorts_[order_[row]];
        case Remark: {
            const QStringList doubts = ClassWording::doubts(student);
            return !doubts.isEmpty()   ? ClassTable::tr("Look: %1").arg(doubts.join(u' '))
                   : report != nullptr ? CheckWording::mistakes(*report).join("; ")
                                       : CheckWording::headline(student.result);
        }
        case HandedIn: return ClassWording::handedIn(student);
        default: return {};
        }
    }

    void arrange() {
        nameCohorts();
        order_.resize(run_.students.size());
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::stable_sort(order_, {}, [this](int student) {
            const Student& one = run_.students[student];
            return std::tuple(!one.isHeld(), ClassWording::doubts(one).isEmpty(), hasPassed(one.result),
                              cohorts_[student].isEmpty(), cohorts_[student].size(), cohorts_[student]);
        });
    }

    void nameCohorts() {
        cohorts_.assign(run_.students.size(), {});
        for (const Cohort& cohort : cohortsOf(run_.students)) {
            for (const Student* member : cohort.members) {
                cohorts_[member - run_.students.data()] = cohort.name;
            }
        }
    }

    const ClassRun& run_;

    const Preferences& preferences_;
    std::vector<int> order_;
    std::vector<QString> cohorts_; ///< By student.
};

class ClassTable::Sieve : public QSortFilterProxyModel {
public:
    explicit Sieve(Model* model) : QSortFilterProxyModel(model), model_(*model) {
        setSourceModel(model);
        setDynamicSortFilter(false);
        setSortRole(Model::sortRole);
        setSortLocaleAware(true);
        setFilterKeyColumn(-1);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
    }

    Filter filter = Filter::All;

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override {
        const Student& student = model_.studentOf(row);
        return (filter == Filter::All ||
                (filter == Filter::Failed ? !hasPassed(student.result)
                                          : !ClassWording::doubts(student).isEmpty())) &&
               QSortFilterProxyModel::filterAcceptsRow(row, parent);
    }

private:
    const Model& model_;
};

ClassTable::ClassTable(const ClassDocument& marks, const Preferences& preferences)
    : model_(new Model(marks, preferences, this)), sieve_(new Sieve(model_)) {
    setModel(sieve_);
    setAccessibleName(tr("Each student's mark and result, and the cases passed in each group"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setWordWrap(false);
    setShowGrid(false);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setResizeContentsPrecision(100);
    setSortingEnabled(true);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ClassTable::studentChanged);
    const auto begin = [this, &marks] {
        fitColumns();
        setColumnHidden(HandedIn,
                        std::ranges::all_of(marks.run().students, &QString::isEmpty, ClassWording::handedIn));
        selectRow(0);
        emit studentChanged();
    };
    connect(&marks, &ClassDocument::wasReset, this, begin);
    ensurePolished();
    begin();
    // What went wrong must be in view before who else it went wrong for.
    horizontalHeader()->moveSection(Alike, Remark);
}

void ClassTable::fitColumns() {
    const int line = fontMetrics().height();
    resizeColumnsToContents();
    for (int column = 0; column < model()->columnCount(); ++column) {
        setColumnWidth(column, columnWidth(column) + line / 2);
    }
    setColumnWidth(Name, std::min(columnWidth(Name), 11 * line));
    setColumnWidth(Mark, std::max(columnWidth(Mark), 4 * line));
    setColumnWidth(Remark, std::min(columnWidth(Remark), 17 * line));
}

void ClassTable::setFilter(Filter filter, const QString& text) {
    sieve_->filter = filter;
    sieve_->setFilterFixedString(text);
    sieve_->invalidate();
    if (!currentIndex().isValid()) {
        selectRow(0);
    }
    emit studentChanged();
}

int ClassTable::currentStudent() const {
    return currentIndex().isValid() ? model_->indexOf(sieve_->mapToSource(currentIndex()).row()) : -1;
}

} // namespace chalkgrid::ui
