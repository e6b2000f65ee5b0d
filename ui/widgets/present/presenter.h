#pragma once

#include "ui/model/lesson/lecture.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QPointer>
#include <QScreen>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace chalkgrid::ui {

class Ink;
class LectureControls;
class SlideView;
class SpeakerWindow;

/// A lecture, full screen. With a second screen this is the projector's window, and the controls go with the
/// teacher's notes to the other.
class Presenter : public QDialog {
    Q_OBJECT

public:
    /// The slides must be posed. Nothing shows until useScreens.
    Presenter(Slides slides, int first, Lecture::SessionOf sessionOf, QWidget* parent);
    ~Presenter() override;

    [[nodiscard]] Lecture& lecture() const { return *lecture_; }
    [[nodiscard]] Player& player() const { return lecture_->player(); }

    /// The first is taken for the teacher's own, unless she has swapped them. It follows those that come and
    /// go.
    void useScreens(const QList<QScreen*>& screens);
    /// For both windows.
    void addKeys(const QList<QAction*>& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* addKey(const QList<QKeySequence>& keys, const std::function<void()>& act);
    void addLectureKeys();
    /// The first press after a blank screen only brings the board back.
    void unlessBlank(const std::function<void()>& act);
    void setBlank(bool blank);
    void swapScreens();
    [[nodiscard]] SlideView& view();
    void restyle();
    void refresh();

    std::unique_ptr<Lecture> lecture_;
    Ink* ink_;
    QLabel* title_;
    QStackedWidget* views_;
    std::map<const Player*, SlideView*> viewsByPlayer_;
    LectureControls* controls_;
    QWidget* curtain_;
    QPushButton* blank_;
    QPushButton* swap_;
    SpeakerWindow* speaker_ = nullptr; ///< Made for the first second screen.
    QList<QScreen*> screens_;
    QPointer<QScreen> ownScreen_;
    QElapsedTimer sinceStart_;
};

} // namespace chalkgrid::ui
