#pragma once

#include "ui/runner/system/check_error.h"
#include "ui/runner/system/system.h"

#include <QLockFile>

namespace chalkgrid::ui {

/// A temporary folder that goes when this does, even if the process is told to end. One that a killed process
/// left behind goes at the next start.
class Workspace {
public:
    /// Throws CheckError, as do the others.
    Workspace();
    ~Workspace();

    static void removeAbandoned();
    [[nodiscard]] static CheckError cannotUseDisk(const QString& cause);

    [[nodiscard]] QString path(const QString& name = {}) const;
    void write(const QString& name, const QByteArray& bytes) const;
    void makeFolder(const QString& name) const;
    void remove(const QString& name) const;
    /// For when something has gone wrong. `errors` are its own words, which may speak of the disk.
    void requireRoom(const QString& errors) const;

private:
    TerminationDelay delay_;
    QString folder_;
    QLockFile lock_;
};

} // namespace chalkgrid::ui
