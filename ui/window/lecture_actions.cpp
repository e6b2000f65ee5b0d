#include "ui/window/lecture_actions.h"

#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/panels/analysis_panel.h"
#include "ui/widgets/practice/practice_window.h"
#include "ui/widgets/present/presenter.h"
#include "ui/window/main_window.h"
#include "ui/window/teachers_controls.h"

#include <QGuiApplication>
#include <QMenu>

namespace chalkgrid::ui {
namespace {

class LectureActions {
    Q_DECLARE_TR_FUNCTIONS(LectureActions)

public:
    static QList<QAction*> add(MainWindow& window, QMenu& menu, const QList<QAction*>& keys) {
        const auto add = [&](const QString& text, const QKeySequence& key, auto open, MainWindow::From from) {
            return menu.addAction(text, key, &window, [=, &window] { open(window, from, keys); });
        };
        using From = MainWindow::From;
        QAction* practising = add(tr("Pra&ctice"), Qt::Key_F6, practise, From::BoardOnShow);
        add(tr("Practice from the S&tart"), Qt::SHIFT | Qt::Key_F6, practise, From::Start);
        QAction* presenting = add(tr("P&resent"), Qt::Key_F5, present, From::BoardOnShow);
        forTeachers(add(tr("Present from the &Start"), Qt::SHIFT | Qt::Key_F5, present, From::Start),
                    window.lesson());
        return {practising, forTeachers(presenting, window.lesson())};
    }

private:
    static void practise(MainWindow& window, MainWindow::From from, const QList<QAction*>& keys) {
        Session& session = window.currentTab().session();
        session.player().pause();
        auto [all, first] = window.slides(from);
        all.erase(all.begin(), all.begin() + first);
        const std::optional<Slides> slides = resultUnlessStopped(
            &window, tr("Working out the answers…"), [asked = std::move(all)](const StopToken& stop) {
                return posed(withAnswers(asked, stop), stop);
            });
        if (!slides) {
            return;
        }
        auto* dialog = new PracticeWindow({*slides, window.files().displayName(), window.files().folder()},
                                          session, &window);
        dialog->addActions(keys);
        // The window behind may be showing the very board that is asked about.
        QObject::connect(dialog, &QDialog::finished, &window,
                         [&window, hidden = window.preferences().hideAnswers()] {
                             window.preferences().setHideAnswers(hidden);
                         });
        window.preferences().setHideAnswers(true);
        session.player().unreveal();
        dialog->open();
    }

    static void present(MainWindow& window, MainWindow::From from, const QList<QAction*>& keys) {
        window.currentTab().session().player().pause();
        auto [all, first] = window.slides(from);
        const std::optional<Slides> slides = resultUnlessStopped(
            &window, tr("Working out the answers…"),
            [asked = std::move(all)](const StopToken& stop) { return posed(asked, stop); });
        if (!slides) {
            return;
        }
        auto* presenter = new Presenter(
            *slides, first, [&window](const Game& game) -> Session& { return window.tabOf(game).session(); },
            &window);
        presenter->addKeys(keys);
        if (const auto* panel = window.currentTab().findChild<AnalysisPanel*>();
            from == MainWindow::From::BoardOnShow && panel != nullptr && panel->analyst().isStepping()) {
            presenter->lecture().playback().analyst->setWay(panel->analyst().way());
            presenter->lecture().setStepsAnalysis(true);
        }
        // The window is away meanwhile, or Alt+Tab could bring it to the front, where it takes no input. Its
        // answers are hidden too, for the sake of the other windows that it has opened.
        QObject::connect(presenter, &QDialog::finished, &window,
                         [&window, presenter, hidden = window.preferences().hideAnswers()] {
                             const Lecture& lecture = presenter->lecture();
                             window.showGame(lecture.slide().game());
                             window.preferences().setHideAnswers(hidden);
                             window.show();
                             window.activateWindow();
                         });
        window.preferences().setHideAnswers(true);
        presenter->useScreens(QGuiApplication::screens());
        // Windows keeps it behind by itself, and has no other button for the lecture in its task bar.
        window.setVisible(QGuiApplication::platformName() == u"windows");
    }
};

} // namespace

QList<QAction*> addLectureActions(MainWindow& window, QMenu& menu, const QList<QAction*>& sharedKeys) {
    return LectureActions::add(window, menu, sharedKeys);
}

} // namespace chalkgrid::ui
