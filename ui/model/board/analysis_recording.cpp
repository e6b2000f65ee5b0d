#include "ui/model/board/analysis_recording.h"

namespace chalkgrid::ui {
namespace {

class NoRecording : public AnalysisRecording {
public:
    explicit NoRecording(Verdict reason) : reason_(std::move(reason)) {}

    int lastStep() const override { return 0; }
    QStringList listing() const override { return {}; }
    Explanation explain(int /*step*/) const override { return {.sentence = reason_.headline}; }
    Verdict verdict(int /*step*/) const override { return reason_; }
    OverlayPtr overlay(int /*step*/) const override { return nullptr; }

private:
    Verdict reason_;
};

} // namespace

AnalysisRecordingPtr noRecording(const Verdict& reason) {
    return std::make_shared<NoRecording>(reason);
}

} // namespace chalkgrid::ui
