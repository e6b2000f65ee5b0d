#pragma once

#include "ui/runner/languages/languages.h"
#include "ui/runner/languages/tool_search.h"

#include <QTest>

namespace chalkgrid {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// For a test that needs something, such as a shell script or a link, that Windows lacks.
#define SKIP_ON_WINDOWS(lacking)                                                                             \
    if constexpr (chalkgrid::onWindows) {                                                                    \
        QSKIP("Windows has no " lacking);                                                                    \
    }

/// Elsewhere the tests' script installs it, so that its absence is a failure.
#define SKIP_ON_WINDOWS_WITHOUT_GCC()                                                                        \
    if (chalkgrid::onWindows &&                                                                              \
        chalkgrid::ui::searchFor(chalkgrid::ui::languageOf("a.c")->facts.tool).isEmpty()) {                  \
        QSKIP("There is no C compiler.");                                                                    \
    }

using TestMain = int (*)(const QStringList& arguments);

/// Has `FOLDER_tests NAME [ARGUMENT...]` call this. Returns true, for a constant to be set to.
bool addTestMain(const char* name, TestMain run) noexcept;

/// The name must be that of the file, without `_test.cpp`.
template <class Test>
bool addTest(const char* name) noexcept {
    return addTestMain(name, [](const QStringList& arguments) {
        Test test;
        return QTest::qExec(&test, arguments);
    });
}

} // namespace chalkgrid
