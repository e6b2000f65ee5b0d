#pragma once

#include "ui/base/background_job.h"

namespace chalkgrid::ui {

/// A source file that is being typed in. It is saved soon after each change, in its own encoding and with its
/// own line ends, and never over a change that was made elsewhere. What cannot be saved there is kept in a
/// copy.
class WorkFile : public QObject {
    Q_OBJECT

public:
    /// `bytes` are those that the file is known to hold.
    WorkFile(const QString& path, const QByteArray& bytes);
    /// Waits until what was typed is stored.
    ~WorkFile() override;

    /// Whether these bytes would come through being read and written again.
    [[nodiscard]] static bool canEdit(const QByteArray& bytes);

    [[nodiscard]] QString path() const;
    /// Its lines end in \n alone.
    [[nodiscard]] const QString& text() const { return text_; }
    void type(const QString& text);
    /// Saves what was typed or, if nothing was, takes in a change made elsewhere.
    void sync();

    /// Whether both sides have changed, and the user has to choose.
    [[nodiscard]] bool isInConflict() const { return theirs_.has_value(); }
    /// The other version is kept in a copy.
    void keepMine();
    void takeTheirs();
    /// Why what was typed is not in the file, in sentences; empty if nothing is amiss.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

    /// The name of a file beside it, with typing that was never saved; empty if there is none.
    [[nodiscard]] const QString& earlierCopy() const { return earlierCopy_; }

signals:
    void saved();
    /// The text is now what another program wrote.
    void takenIn();
    void troubleChanged();

private:
    class Disk;

    std::shared_ptr<Disk> disk_;
    QString text_;
    int version_ = 0; ///< It counts the changes typed.
    int savedVersion_ = 0;
    std::optional<QByteArray> theirs_;
    QString trouble_;
    QString earlierCopy_;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace chalkgrid::ui
