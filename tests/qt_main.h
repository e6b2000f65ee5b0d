#pragma once

#include <QTest>

namespace chalkgrid {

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
