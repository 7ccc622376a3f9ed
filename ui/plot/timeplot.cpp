// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plot/timeplot.h"

#include "ui/widgets/theme.h"

#include <QToolTip>
#include <qcustomplot.h>

namespace heddle::ui {
namespace {

constexpr qint64 minute = 60'000;
constexpr qint64 day = 24 * 60 * minute;

double seconds(double milliseconds)
{
    return milliseconds / 1000;
}

QString timeText(qint64 time)
{
    return QDateTime::fromMSecsSinceEpoch(time).toString(u"yyyy-MM-dd hh:mm:ss");
}

class ValueTicker final : public QCPAxisTicker {
public:
    ValueTicker(std::function<QString(double)> text, bool whole) : m_text(std::move(text)), m_whole(whole) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / mTickCount, &magnitude);
        return std::max(m_whole ? 1.0 : 0.0, pickClosest(mantissa, {1, 2, 5, 10}) * magnitude);
    }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return m_text(tick); }

private:
    std::function<QString(double)> m_text;
    bool m_whole;
};

QColor colourOf(const TimePlot::Series& series)
{
    if (const auto* severity = std::get_if<Severity>(&series.colour))
        return *severity == Severity::Info ? theme::category(0) : theme::colour(*severity);
    return theme::category(std::get<int>(series.colour));
}

} // namespace

TimePlot::TimePlot(QWidget* parent)
    : QWidget(parent), m_plot(new QCustomPlot(this)), m_band(new QCPItemRect(m_plot)),
      m_valueText([](double value) { return QLocale().toString(value, 'g', 10); })
{
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::TabFocus);
    m_plot->axisRect()->setMinimumMargins({8, 8, 12, 4});
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    m_plot->axisRect()->insetLayout()->setMargins({6, 0, 0, 0});
    m_plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setIconSize(14, 10);
    m_plot->legend->setMargins({});
    m_band->setLayer("grid");
    for (QCPItemPosition* corner : m_band->positions())
        corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
    draw();
}

void TimePlot::setLines(std::vector<Series> series, TimeRange range)
{
    setBars(std::move(series), range, 0);
}

void TimePlot::setBars(std::vector<Series> series, TimeRange range, qint64 barWidth)
{
    m_series = std::move(series);
    m_range = range;
    m_barWidth = barWidth;
    draw();
}

void TimePlot::setCounts(const NoticeCounts& counts)
{
    std::vector<Series> series;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Info}) {
        series.push_back({present::severityCell(severity).text, severity});
        for (qint64 time = counts.start; const auto& bucket : counts.buckets) {
            series.back().points.emplace_back(time, bucket[static_cast<int>(severity)]);
            time += counts.step;
        }
    }
    setBars(std::move(series), counts.range(), counts.step);
}

void TimePlot::setValueText(std::function<QString(double)> text)
{
    m_valueText = std::move(text);
    draw();
}

void TimePlot::setLegendVisible(bool visible)
{
    m_plot->legend->setVisible(visible);
    draw();
}

void TimePlot::setEmptyMessage(const QString& message)
{
    m_emptyMessage = message;
    draw();
}

void TimePlot::setSelectable(bool selectable)
{
    m_selectable = selectable;
    setFocusPolicy(selectable ? Qt::StrongFocus : Qt::TabFocus);
    setCursor(selectable ? Qt::CrossCursor : Qt::ArrowCursor);
}

void TimePlot::setSelection(std::optional<TimeRange> range)
{
    m_selection = range;
    setAccessibleDescription(range ? tr("%1 to %2").arg(timeText(range->from), timeText(range->to)) : QString());
    draw();
}

double TimePlot::addSeries()
{
    m_plot->clearPlottables();
    double top = 0;
    // One event must stay visible beside a storm.
    double leastBar = 0;
    for (const Series& series : m_series) {
        for (const QPointF& point : series.points)
            leastBar = std::max(leastBar, m_barWidth ? point.y() * 3 / height() : 0);
    }
    QCPBars* below = nullptr;
    QVector<double> stacked;
    for (const Series& series : m_series) {
        QVector<double> times;
        QVector<double> values;
        stacked.resize(std::ssize(series.points));
        for (const QPointF& point : series.points) {
            double& sum = stacked[times.size()];
            sum = point.y() + (m_barWidth ? sum : 0);
            if (point.x() >= static_cast<double>(m_range.from) && sum > top)
                top = sum;
            times << seconds(point.x() + static_cast<double>(m_barWidth) / 2);
            values << (point.y() > 0 ? std::max(point.y(), leastBar) : point.y());
        }
        QColor colour = colourOf(series);
        if (m_barWidth) {
            auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
            bars->setData(times, values, true);
            bars->setWidth(seconds(static_cast<double>(m_barWidth)) * 0.8);
            bars->setPen(Qt::NoPen);
            bars->setBrush(colour);
            bars->setAntialiased(false);
            bars->setStackingGap(0);
            bars->setName(series.name);
            bars->moveAbove(std::exchange(below, bars));
        } else {
            QCPGraph* graph = m_plot->addGraph();
            graph->setData(times, values, true);
            graph->setPen(QPen(colour, times.size() > 1000 ? 1 : 1.6)); // wide pens are slow
            colour.setAlpha(m_series.size() <= 2 ? 28 : 0);
            graph->setBrush(colour);
            graph->setName(series.name);
        }
    }
    return top;
}

void TimePlot::draw()
{
    if (!isVisible())
        return;
    const QColor quiet = theme::colour(present::Cell::Tone::Quiet);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_plot->setBackground(palette().base());
    m_plot->legend->setFont(small);
    m_plot->legend->setTextColor(palette().text().color());
    const double top = addSeries();
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        const QPen base = hasFocus() ? QPen(palette().highlight(), 2) : QPen(theme::hairline());
        axis->setBasePen(axis == m_plot->xAxis ? base : Qt::NoPen);
        axis->setTickPen(axis->basePen());
        axis->setTickLength(0, 3);
        axis->setSubTicks(false);
        axis->setTickLabelColor(quiet);
        axis->setTickLabelFont(small);
        axis->setTickLabelPadding(2);
        axis->grid()->setPen(QPen(theme::mix(palette().base().color(), theme::hairline(), 0.5)));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    const qint64 span = m_range.to - m_range.from;
    const auto times = QSharedPointer<QCPAxisTickerDateTime>::create();
    times->setDateTimeFormat(span > 6 * day       ? "MMM d"
                             : span > day         ? "ddd hh:mm"
                             : span > 12 * minute ? "hh:mm"
                                                  : "hh:mm:ss");
    times->setTickCount(std::clamp(width() / 150, 2, 6));
    m_plot->xAxis->setTicker(times);
    m_plot->xAxis->setTicks(span > 0);
    m_plot->xAxis->grid()->setVisible(false);
    m_plot->xAxis->setRange(seconds(static_cast<double>(m_range.from)), seconds(static_cast<double>(m_range.to)));
    const auto values = QSharedPointer<ValueTicker>::create(m_valueText, m_barWidth != 0 || top == 0);
    values->setTickCount(std::clamp(height() / 45, 2, 5));
    m_plot->yAxis->setTicker(values);
    m_plot->yAxis->setRange(0, (top > 0 ? top : 1) * (m_plot->legend->visible() ? 1.25 : 1.08));
    m_plot->yAxis->setTicks(top > 0 || m_emptyMessage.isEmpty());
    m_plot->yAxis->grid()->setVisible(m_plot->yAxis->ticks());
    auto* message = qobject_cast<QCPItemText*>(m_plot->item());
    if (!message) {
        message = new QCPItemText(m_plot);
        message->position->setType(QCPItemPosition::ptAxisRectRatio);
        message->position->setCoords(0.5, 0.5);
    }
    message->setVisible(top == 0);
    message->setText(m_emptyMessage);
    message->setFont(font());
    message->setColor(quiet);

    const auto band =
        m_cursor && hasFocus() ? std::optional(TimeRange{*m_cursor, *m_cursor + m_barWidth}) : m_selection;
    m_band->setVisible(band.has_value());
    if (band) {
        m_band->topLeft->setCoords(seconds(static_cast<double>(band->from)), 0);
        m_band->bottomRight->setCoords(seconds(static_cast<double>(band->to)), 1);
        m_band->setPen(palette().highlight().color());
        m_band->setBrush(theme::mix(palette().base().color(), palette().highlight().color(), 0.2));
    }
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

int TimePlot::xOf(qint64 time) const
{
    return qRound(m_plot->xAxis->coordToPixel(seconds(static_cast<double>(time))));
}

qint64 TimePlot::timeAt(double x) const
{
    return std::clamp(qRound64(m_plot->xAxis->pixelToCoord(x) * 1000), m_range.from, m_range.to);
}

QString TimePlot::tipAt(qint64 time) const
{
    QStringList lines;
    for (const Series& series : m_series) {
        const auto after = std::ranges::upper_bound(series.points, static_cast<double>(time), {}, &QPointF::x);
        if (after == series.points.begin() || std::isnan((after - 1)->y()))
            continue;
        if (lines.isEmpty())
            lines << timeText(qRound64((after - 1)->x()));
        lines << tr("%1: %2").arg(series.name, m_valueText((after - 1)->y()));
    }
    return lines.join(u'\n');
}

bool TimePlot::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), theme::plainTip(tipAt(timeAt(help->x()))), this);
        return true;
    }
    if (QList{QEvent::PaletteChange, QEvent::Show, QEvent::FocusIn, QEvent::FocusOut}.contains(event->type()))
        draw();
    return QWidget::event(event);
}

void TimePlot::resizeEvent(QResizeEvent*)
{
    m_plot->setGeometry(rect());
    draw();
}

void TimePlot::mousePressEvent(QMouseEvent* event)
{
    if (m_selectable && event->button() == Qt::LeftButton)
        m_dragStart = timeAt(event->position().x());
}

void TimePlot::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragStart)
        return;
    const qint64 time = timeAt(event->position().x());
    const bool dragged = std::abs(xOf(time) - xOf(*m_dragStart)) > 3;
    setSelection(dragged ? std::optional(TimeRange{std::min(time, *m_dragStart), std::max(time, *m_dragStart)})
                         : std::nullopt);
}

void TimePlot::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (std::exchange(m_dragStart, {}))
        emit selected();
}

void TimePlot::keyPressEvent(QKeyEvent* event)
{
    const int direction = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (m_selectable && (direction || event->key() == Qt::Key_Escape))
        moveSelection(direction, event->modifiers() & Qt::ShiftModifier);
    else if (direction)
        moveCursor(direction);
    else
        QWidget::keyPressEvent(event);
}

// It starts at the latest point.
void TimePlot::moveCursor(int direction)
{
    if (m_series.empty() || m_series.front().points.empty())
        return;
    const std::vector<QPointF>& points = m_series.front().points;
    const auto here =
        std::ranges::lower_bound(points, m_cursor ? static_cast<double>(*m_cursor) : INFINITY, {}, &QPointF::x);
    m_cursor =
        qRound64(points[std::clamp<std::ptrdiff_t>(here - points.begin() + direction, 0, std::ssize(points) - 1)].x());
    setAccessibleDescription(tipAt(*m_cursor));
    draw();
    QToolTip::showText(mapToGlobal(QPoint(xOf(*m_cursor), 0)), theme::plainTip(accessibleDescription()), this);
}

void TimePlot::moveSelection(int direction, bool extend)
{
    const qint64 step = (m_range.to - m_range.from) / 20;
    TimeRange range = m_selection.value_or(TimeRange{m_range.to - step, m_range.to});
    if (m_selection) {
        const qint64 shift =
            direction < 0 ? std::max(-step, m_range.from - range.from) : std::min(step, m_range.to - range.to);

        range.from += extend && direction > 0 ? 0 : shift;
        range.to += extend && direction < 0 ? 0 : shift;
    }
    setSelection(direction ? std::optional(range) : std::nullopt);
    emit selected();
}

} // namespace heddle::ui
