#include "ui/widgets/check/check_progress.h"

#include "ui/widgets/look/controls.h"

#include <QGridLayout>
#include <QProgressBar>

namespace chalkgrid::ui {

CheckProgress::CheckProgress(CheckJob& job) {
    QLabel* doing = wrappingLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Progress of the check"));
    QPushButton* cancel = toolButton(tr("Cancel"), tr("Stop the check and end the program"));
    cancel->setObjectName("cancelCheck");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(doing, 0, 0);
    grid->addWidget(bar, 1, 0);
    grid->addWidget(cancel, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    if (!job.isRunning()) {
        hide();
    }
    connect(cancel, &QPushButton::clicked, &job, &CheckJob::cancel);
    connect(&job, &CheckJob::runningChanged, this, &QWidget::setVisible);
    connect(&job, &CheckJob::progressed, this,
            [doing, bar](const QString& text, qsizetype done, qsizetype all) {
                doing->setText(text);
                bar->setRange(0, static_cast<int>(all));
                bar->setValue(static_cast<int>(done));
            });
}

} // namespace chalkgrid::ui
