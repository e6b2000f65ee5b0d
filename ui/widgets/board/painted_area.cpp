#include "ui/widgets/board/painted_area.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace chalkgrid::ui {
namespace {

/// Qt turns every other shape into one of these.
class MeasuringEngine : public QPaintEngine {
public:
    MeasuringEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { add(path.controlPointRect()); }
    void drawPixmap(const QRectF& place, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {
        add(place);
    }

    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& place) override { add(place); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode /*mode*/) override {
        add(QPolygonF(QList<QPointF>(points, points + count)).boundingRect());
    }

    void drawTextItem(const QPointF& start, const QTextItem& text) override {
        const double overhang = text.descent();
        add({start.x() - overhang, start.y() - text.ascent(), text.width() + 2 * overhang,
             text.ascent() + overhang});
    }

    std::vector<QRect> areas;

private:
    void add(const QRectF& shape) {
        constexpr std::size_t mostAreas = 12;
        const double reach = painter()->pen().style() == Qt::NoPen ? 0 : painter()->pen().widthF();
        const QRect area = painter()
                               ->transform()
                               .mapRect(shape.normalized().adjusted(-reach, -reach, reach, reach))
                               .toAlignedRect()
                               .adjusted(-2, -2, 2, 2);
        const auto met =
            std::ranges::find_if(areas, [&](const QRect& other) { return other.intersects(area); });
        if (met == areas.end() && areas.size() < mostAreas) {
            areas.push_back(area);
        } else {
            (met == areas.end() ? areas.back() : *met) |= area;
        }
    }
};

class MeasuringDevice : public QPaintDevice {
public:
    explicit MeasuringDevice(const QPaintDevice& like) : like_(like) {}
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine; }

    mutable MeasuringEngine engine;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return like_.width();
        case PdmHeight: return like_.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return like_.logicalDpiY();
        }
    }

private:
    const QPaintDevice& like_;
};

} // namespace

QRegion areaPaintedBy(const QPaintDevice& like, const std::function<void(QPainter&)>& paint) {
    MeasuringDevice device(like);
    {
        QPainter painter(&device);
        paint(painter);
    }
    QRegion region;
    for (const QRect& area : device.engine.areas) {
        region += area;
    }
    return region;
}

} // namespace chalkgrid::ui
