#pragma once

#include "ui/runner/system/check_error.h"
#include "ui/runner/system/linux/keeper_protocol.h"
#include "ui/runner/system/run_meter.h"

namespace chalkgrid::ui {

[[nodiscard]] CheckError systemError(const QString& what, int error);

/// A running chalkgrid-keeper. Destroying this ends its program, if it has one.
class KeeperProcess {
public:
    KeeperProcess(int abi, bool allowsTcp);
    ~KeeperProcess();
    Q_DISABLE_COPY_MOVE(KeeperProcess)

    [[nodiscard]] int line() const { return line_.get(); }
    /// Of the program that is running.
    [[nodiscard]] Usage usage() const;
    /// Whether the program is all that runs, with no orphan beside it.
    [[nodiscard]] bool hasOneChild() const;

    void order(const Launch& launch, const keeper::Streams& streams) const;
    /// Once the line is readable. Throws CheckError if the program did not start.
    keeper::Reply takeReply(const Launch& launch);

private:
    keeper::Descriptor line_;
    pid_t pid_ = 0;
    check::Seconds workedBefore_{}; ///< By its earlier programs.
};

} // namespace chalkgrid::ui
