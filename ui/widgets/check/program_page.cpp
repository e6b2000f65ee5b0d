#include "ui/widgets/check/program_page.h"

#include "ui/widgets/check/check_panel.h"
#include "ui/widgets/look/lazy_page.h"
#include "ui/widgets/program/desk.h"

namespace chalkgrid::ui {

ProgramPage::ProgramPage(Session& session)
    : session_(session), check_(new LazyPage([this] { return createCheckPanel(); })),
      desk_(new LazyPage([this] {
          auto* desk = new Desk(session_);
          connect(desk, &Desk::checkPanelWanted, this, [this] {
              showCheckPanel();
              checkPanel().showOptions();
          });
          return desk;
      })) {
    addWidget(check_);
    addWidget(desk_);
    connect(&session.programPlayer(), &ProgramPlayer::changed, this, [this] {
        if (!session_.programPlayer().source().isOpen()) {
            showCheckPanel();
        }
    });
}

QWidget* ProgramPage::createCheckPanel() {
    auto* panel = new CheckPanel(session_);
    connect(panel, &CheckPanel::sourceOffered, this, &ProgramPage::sourceOffered);
    connect(panel, &CheckPanel::deskWanted, this, [this](bool withStatement) {
        showDesk();
        if (withStatement) {
            desk().showStatement();
        }
        takeFocus();
    });
    return panel;
}

CheckPanel& ProgramPage::checkPanel() const {
    return *static_cast<CheckPanel*>(check_->content());
}

Desk& ProgramPage::desk() const {
    return *static_cast<Desk*>(desk_->content());
}

bool ProgramPage::showsDesk() const {
    return currentWidget() == desk_;
}

void ProgramPage::showCheckPanel() {
    setCurrentWidget(check_);
}

void ProgramPage::showDesk() {
    setCurrentWidget(session_.programPlayer().source().isOpen() ? desk_ : check_);
}

void ProgramPage::takeFocus() {
    showsDesk() ? desk().setFocus() : checkPanel().setFocus(Qt::TabFocusReason);
}

} // namespace chalkgrid::ui
