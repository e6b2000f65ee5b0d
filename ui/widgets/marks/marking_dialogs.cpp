#include "ui/widgets/marks/marking_dialogs.h"

#include "ui/runner/program/check_wording.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/form_dialog.h"

#include <QComboBox>
#include <QDoubleSpinBox>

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

std::optional<MarkingRule> askForRule(QWidget* parent, const MarkingRule& rule,
                                      const std::vector<std::string>& groups) {
    FormDialog dialog(parent, MarkingText::tr("Marking"),
                      MarkingText::tr("Each group of cases gives its weight's part of the points, by the "
                                      "share of it that passed. The rule is saved with the lesson."));
    QDoubleSpinBox* points = addAmount(dialog, MarkingText::tr("Points"), rule.points.value_or(0));
    points->setSpecialValueText(MarkingText::tr("The grade sheet's, or 100"));
    std::map<QString, QDoubleSpinBox*> weights;
    for (const std::string& group : groups) {
        weights[QString::fromStdString(group)] =
            addAmount(dialog, MarkingText::tr("Weight of “%1”").arg(CheckWording::translated(group)),
                      rule.weightOf(group));
    }
    for (const auto& [group, box] : weights) {
        QObject::connect(box, &QDoubleSpinBox::valueChanged, &dialog, [&] {
            dialog.okButton().setEnabled(
                std::ranges::any_of(weights, [](const auto& one) { return one.second->value() > 0; }));
        });
    }
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    MarkingRule chosen{points->value() > 0 ? std::optional(points->value()) : std::nullopt};
    for (const auto& [group, box] : weights) {
        if (box->value() != 1) {
            chosen.weights[group] = box->value();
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

} // namespace chalkgrid::ui
