#include "ui/widgets/marks/marking_dialogs.h"

#include "ui/marking/class_wording.h"
#include "ui/model/lesson/session.h"
#include "ui/runner/program/check_wording.h"
#include "ui/widgets/check/case_view.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/form_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>

namespace chalkgrid::ui {
namespace {

class MarkingText {
    Q_DECLARE_TR_FUNCTIONS(MarkingDialogs)
};

QDoubleSpinBox* addAmount(FormDialog& dialog, const QString& name, double value) {
    auto* box = new QDoubleSpinBox;
    box->setRange(0, MarkingRule::most);
    box->setValue(value);
    dialog.add(name, box);
    return box;
}

} // namespace

std::optional<MarkingRule> askForRule(QWidget* parent, const MarkingRule& rule, const check::Scheme& scheme) {
    FormDialog dialog(
        parent, MarkingText::tr("Marking"),
        MarkingText::tr("Each group of cases counts by its weight and the share of it that is right. Marks "
                        "start from what ignoring the board would get. The rule is saved with the lesson."));
    QDoubleSpinBox* points = addAmount(dialog, MarkingText::tr("Points"), rule.points.value_or(0));
    points->setSpecialValueText(MarkingText::tr("The grade sheet's, or 100"));
    QDoubleSpinBox* step = addAmount(dialog, MarkingText::tr("Round to steps of"), rule.step.value_or(0));
    step->setSpecialValueText(MarkingText::tr("What suits the points"));
    step->setSingleStep(0.25);
    QDoubleSpinBox* formCost = addAmount(dialog, MarkingText::tr("Slips of form cost"), rule.formCost);
    formCost->setMaximum(100);
    formCost->setDecimals(0);
    formCost->setSuffix("%");
    formCost->setToolTip(MarkingText::tr("Letter case, prompts, labels, spaces between cells, a pause at the "
                                         "end and the exit status, all together"));
    std::vector<QDoubleSpinBox*> boxes;
    for (const double weight : rule.weightsIn(scheme)) {
        const check::Scheme::Group& group = scheme.groups()[boxes.size()];
        boxes.push_back(addAmount(dialog,
                                  (group.isOfMistake ? MarkingText::tr("Weight of the cases for “%1”")
                                                     : MarkingText::tr("Weight of “%1”"))
                                      .arg(CheckWording::groupName(group.name)),
                                  weight));
        QObject::connect(boxes.back(), &QDoubleSpinBox::valueChanged, &dialog, [&] {
            dialog.okButton().setEnabled(
                std::ranges::any_of(boxes, [](const QDoubleSpinBox* box) { return box->value() > 0; }));
        });
    }
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const auto unlessZero = [](const QDoubleSpinBox* box) {
        return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
    };
    MarkingRule chosen{unlessZero(points), {}, unlessZero(step), formCost->value()};
    if (!std::ranges::equal(boxes, scheme.usualWeights(), {}, &QDoubleSpinBox::value)) {
        for (std::size_t i = 0; const check::Scheme::Group& group : scheme.groups()) {
            chosen.weights[QString::fromStdString(group.name)] = boxes[i++]->value();
        }
    }
    return chosen;
}

bool askForColumns(QWidget* parent, GradeSheet& sheet) {
    FormDialog dialog(
        parent, MarkingText::tr("Grade Sheet"),
        MarkingText::tr("Which of its columns are to be filled in? All others stay as they are."));
    const auto addChoice = [&](const QString& name, const QString& none, std::optional<qsizetype> column) {
        auto* box = new QComboBox;
        box->addItems(QStringList(none) + sheet.headings());
        box->setCurrentIndex(static_cast<int>(column.value_or(-1)) + 1);
        box->setMinimumContentsLength(24);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        dialog.add(name, box);
        return box;
    };
    const QComboBox* marks =
        addChoice(MarkingText::tr("Marks"), MarkingText::tr("Choose one"), sheet.gradeColumn);
    const QComboBox* comments =
        addChoice(MarkingText::tr("Comments"), MarkingText::tr("None"), sheet.commentColumn);
    const auto follow = [&] {
        dialog.okButton().setEnabled(marks->currentIndex() > 0 &&
                                     marks->currentIndex() != comments->currentIndex());
    };
    follow();
    for (const QComboBox* box : {marks, comments}) {
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, follow);
    }
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    sheet.gradeColumn = marks->currentIndex() - 1;
    sheet.commentColumn =
        comments->currentIndex() > 0 ? std::optional<qsizetype>(comments->currentIndex() - 1) : std::nullopt;
    return true;
}

std::map<const Student*, QString> askForRows(QWidget* parent, const RollCall& call) {
    FormDialog dialog(
        parent, MarkingText::tr("Match Students"),
        MarkingText::tr(
            "The sheet has no row that is certainly theirs. Choose one, or their marks are not filled in."));
    std::vector<RollCall::Unmatched> students = call.unmatched;
    QStringList labels;
    for (const auto& [row, student] : call.matched) {
        if (const QString& label = student->review.row; !label.isEmpty() && !labels.contains(label)) {
            students.push_back({student, student->name});
            labels << label;
        }
    }
    for (const RollCall::Row* row : call.free) {
        labels << row->label;
    }
    for (const RollCall::Row* row : call.free) {
        if (!row->group.isEmpty() && !labels.contains(row->group)) {
            labels << row->group;
        }
    }
    std::erase_if(students, [](const RollCall::Unmatched& one) { return one.student->people.size() != 1; });
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    std::map<const Student*, QComboBox*> boxes;
    for (const RollCall::Unmatched& one : students) {
        auto* box = boxes[one.student] = new QComboBox;
        box->setAccessibleName(MarkingText::tr("The row of %1").arg(one.name));
        box->addItems(QStringList(MarkingText::tr("No row")) + labels);
        box->setCurrentIndex(static_cast<int>(labels.indexOf(one.student->review.row)) + 1);
        box->setMinimumContentsLength(22);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(one.name.left(40)), row, 0);
        grid->addWidget(box, row, 1);
        if (one.suggested != nullptr) {
            QPushButton* take = toolButton(
                MarkingText::tr("Take “%1”").arg(one.suggested->label.left(40).replace(u'&', "&&")));
            QObject::connect(take, &QPushButton::clicked, box,
                             [box, label = one.suggested->label] { box->setCurrentText(label); });
            grid->addWidget(take, row, 2);
        }
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, [&] {
            std::set<int> taken;
            dialog.okButton().setEnabled(std::ranges::all_of(boxes, [&](const auto& any) {
                return any.second->currentIndex() == 0 || taken.insert(any.second->currentIndex()).second;
            }));
        });
    }
    grid->setRowStretch(grid->rowCount(), 1);
    dialog.addScrolling(list);
    std::map<const Student*, QString> chosen;
    if (dialog.exec() == QDialog::Accepted) {
        for (const auto& [student, box] : boxes) {
            chosen[student] = labels.value(box->currentIndex() - 1);
        }
    }
    return chosen;
}

std::optional<Ruling> askAboutDispute(QWidget* parent, const Session& session, const Dispute& dispute) {
    QDialog dialog(parent);
    dialog.setWindowTitle(MarkingText::tr("Is the Exercise Right?"));
    auto* buttons = new QDialogButtonBox;
    std::optional<Ruling> ruling;
    for (const auto& [text, meaning] :
         {std::pair(MarkingText::tr("Drop These Cases"), Ruling::Drop),
          std::pair(MarkingText::tr("The Exercise Is Right"), Ruling::Uphold)}) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&ruling, &dialog, chosen = meaning] {
            ruling = chosen;
            dialog.accept();
        });
    }
    QPushButton* later = buttons->addButton(MarkingText::tr("Later"), QDialogButtonBox::RejectRole);
    later->setDefault(true);
    QObject::connect(later, &QPushButton::clicked, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(12);
    column->addWidget(
        wrappingLabel(ClassWording::dispute(dispute) + u' ' +
                      MarkingText::tr("This is the smallest. Is such a board part of what you set?")));
    column->addWidget(new CaseView(session.game(), session.preferences(), ReportOutline::Case(dispute.shown)),
                      1);
    column->addWidget(
        wrappingLabel(MarkingText::tr("Dropped cases count for nobody. To keep such boards from students "
                                      "too, have the solution exit with the status 3 on them."),
                      "muted"));
    column->addWidget(buttons);
    dialog.resize(40 * dialog.fontMetrics().height(), 26 * dialog.fontMetrics().height());
    dialog.exec();
    return ruling;
}

} // namespace chalkgrid::ui
