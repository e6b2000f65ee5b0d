#pragma once

#include "ui/games/grid/maker/signature_reader.h"

#include <QTabWidget>

namespace chalkgrid::ui {

class FormPage;
class Preferences;

/// The fields of a draft, on four pages.
class ExerciseForm : public QTabWidget {
    Q_OBJECT

public:
    explicit ExerciseForm(const Preferences& preferences);

    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// Another one altogether.
    void start(const Draft& draft);
    void change(const std::function<void(Draft&)>& edit);
    /// Fills in what the solution now says. For when she has paused in typing it.
    void followSolution();

signals:
    void edited();

private:
    void readPage(const FormPage& page);
    void display();

    Draft draft_ = Draft::blank();
    SignatureReader signature_;
    std::array<FormPage*, 4> pages_;
    bool isDisplaying_ = false;
};

} // namespace chalkgrid::ui
