#include "ui/games/battleship/fleet_dialog.h"

#include "ui/widgets/look/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace chalkgrid::ui {
namespace {

class FleetDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FleetDialog)

public:
    FleetDialog(const std::vector<battleship::Boat>& current, QWidget* parent) : QDialog(parent) {
        setWindowTitle(tr("Your Own Fleet"));
        auto* form = new QFormLayout(this);
        form->addRow(plainLabel(tr("How many boats of each length?"), "heading"));
        for (int length = 1; length <= battleship::maxBoatLength; ++length) {
            auto* count = new QSpinBox;
            count->setRange(0, battleship::maxBoats);
            count->setValue(static_cast<int>(std::ranges::count(current, length, &battleship::Boat::length)));
            form->addRow(tr("Length %1").arg(length), count);
            counts_.push_back(count);
            connect(count, &QSpinBox::valueChanged, this, &FleetDialog::check);
        }
        form->addRow(total_);
        form->addRow(buttons_);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        check();
    }

    [[nodiscard]] std::vector<int> lengths() const {
        std::vector<int> all;
        for (int length = battleship::maxBoatLength; length >= 1; --length) {
            all.insert(all.end(), counts_[length - 1]->value(), length);
        }
        return all;
    }

private:
    void check() {
        const auto boats = std::ssize(lengths());
        total_->setText(tr("Boats: %1 (1 to %2 allowed)").arg(boats).arg(battleship::maxBoats));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(boats >= 1 && boats <= battleship::maxBoats);
    }

    std::vector<QSpinBox*> counts_;
    QLabel* total_ = plainLabel({}, "muted");
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

std::optional<std::vector<int>> askForFleet(const std::vector<battleship::Boat>& current, QWidget* parent) {
    FleetDialog dialog(current, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.lengths()) : std::nullopt;
}

} // namespace chalkgrid::ui
