#pragma once

#include "ui/model/lesson/session.h"

#include <QStackedWidget>

namespace chalkgrid::ui {

class CheckPanel;
class Desk;
class LazyPage;

/// The side panel for programs: the desk while one is open, and otherwise the place to start or hand in one.
class ProgramPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit ProgramPage(Session& session);

    [[nodiscard]] CheckPanel& checkPanel() const;
    [[nodiscard]] bool showsDesk() const;
    /// Also while a program is open, as for marking a class.
    void showCheckPanel();
    /// If there is a program to show on it.
    void showDesk();
    void takeFocus();

signals:
    /// It may belong in another tab.
    void sourceOffered(const QString& path);

private:
    [[nodiscard]] Desk& desk() const;
    [[nodiscard]] QWidget* createCheckPanel();

    Session& session_;
    LazyPage* check_;
    LazyPage* desk_;
};

} // namespace chalkgrid::ui
