#include "ui/window/language_menu.h"

#include "ui/base/translation.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/window/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace chalkgrid::ui {
namespace {

class LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)

public:
    static void fill(MainWindow& window, QMenu& menu) {
        auto* group = new QActionGroup(&menu);
        const auto add = [&](const QString& name, std::optional<QLocale::Language> language) {
            QAction* action = group->addAction(
                menu.addAction(name, &window, [&window, language] { choose(window, language); }));
            action->setCheckable(true);
            action->setChecked(chosenLanguage() == language);
        };
        add(tr("The System's (%1)").arg(ownNameOf(systemsLanguage())), std::nullopt);
        menu.addSeparator();
        for (const QLocale::Language language : spokenLanguages()) {
            add(ownNameOf(language), language);
        }
    }

private:
    static void choose(MainWindow& window, std::optional<QLocale::Language> choice) {
        chooseLanguage(choice);
        const QLocale::Language language = choice.value_or(systemsLanguage());
        if (language == spokenLanguage() ||
            ask(&window, tr("From its next start, Chalkgrid's language is %1.").arg(ownNameOf(language)),
                language == QLocale::English
                    ? QString()
                    : tr("That text is model-translated and unreviewed. The manual stays English."),
                {tr("Restart Now")}, tr("Later")) != 0) {
            return;
        }
        QApplication::setQuitOnLastWindowClosed(false);
        QApplication::closeAllWindows();
        QApplication::setQuitOnLastWindowClosed(true);
        // She may have kept a window open, rather than save or lose its work.
        if (std::ranges::none_of(QApplication::topLevelWidgets(), &QWidget::isVisible)) {
            QApplication::exit(restartStatus);
        }
    }
};

} // namespace

void addLanguageMenu(MainWindow& window, QMenu& view) {
    //: Keep the English word after it in brackets, for those who cannot read the rest.
    QMenu* menu = view.addMenu(LanguageMenu::tr("Lan&guage"));
    QObject::connect(
        menu, &QMenu::aboutToShow, menu, [&window, menu] { LanguageMenu::fill(window, *menu); },
        Qt::SingleShotConnection);
}

} // namespace chalkgrid::ui
