// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/bandwidthview.h"

#include "ui/widgets/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QValueAxis>

namespace heddle::ui {
namespace {

using policy::Share;
using present::Cell;
using present::Table;

// One lane, in both states.
struct Lane {
    Share share; // the draft's, if it has one
    double configured = 0;
    double drafted = 0;
};

std::vector<Lane> lanesOf(const std::vector<Share>& configured, const std::vector<Share>& drafted)
{
    std::vector<Lane> lanes;
    lanes.reserve(drafted.size());
    for (const Share& share : drafted)
        lanes.push_back({share, 0, share.percent});
    for (const Share& share : configured) {
        const auto same = std::ranges::find_if(lanes, [&](const Lane& lane) {
            return lane.share.vl == share.vl && (share.vl || lane.share.sls == share.sls);
        });
        if (same != lanes.end())
            same->configured += share.percent;
        else
            lanes.push_back({{.sls = share.sls, .vl = share.vl}, share.percent});
    }
    return lanes;
}

QString slsText(const Share& share)
{
    QStringList sls;
    for (const ServiceLevel sl : share.sls)
        sls << QString::number(sl.value);
    return sls.join(", ");
}

QString carriedText(const Share& share)
{
    return share.vfabrics.isEmpty() ? BandwidthView::tr("other traffic") : share.vfabrics.join(", ");
}

Table laneTable(const std::vector<Lane>& lanes, bool drafted)
{
    const auto percent = [](double Lane::* state) {
        return [state](const Lane& lane) {
            return Cell{QStringLiteral("%L1%").arg(lane.*state, 0, 'f', 1), lane.*state,
                        lane.*state > 0 || lane.share.highPriority ? Cell::Tone::Plain : Cell::Tone::Warning};
        };
    };
    present::TableOf<Lane> table(lanes);
    table.text(BandwidthView::tr("vFabrics"), [](const Lane& lane) { return carriedText(lane.share); })
        .number(BandwidthView::tr("SL"), [](const Lane& lane) { return slsText(lane.share); })
        .number(BandwidthView::tr("VL"),
                [](const Lane& lane) {
                    if (!lane.share.vl)
                        return present::unknownCell();
                    return lane.share.vl->value == 15
                               ? Cell{BandwidthView::tr("15 (dropped)"), 15, Cell::Tone::Error}
                               : Cell{QString::number(lane.share.vl->value), lane.share.vl->value};
                })
        .text(BandwidthView::tr("Priority"),
              [](const Lane& lane) {
                  return lane.share.highPriority ? BandwidthView::tr("high") : BandwidthView::tr("low");
              })
        .number(BandwidthView::tr("Weight"), [](const Lane& lane) { return present::countCell(lane.share.weight); })
        .number(BandwidthView::tr("Configured"), percent(&Lane::configured));
    if (drafted)
        table.number(BandwidthView::tr("Draft"), percent(&Lane::drafted));
    return table;
}

QChart* chartOf(const std::vector<Lane>& lanes, bool drafted, const QFont& font)
{
    const QColor ink = theme::colour(Cell::Tone::Plain);
    auto* configured = new QBarSet(StateBadge::word(StateBadge::State::Configured));
    auto* draft = new QBarSet(StateBadge::word(StateBadge::State::Draft));
    auto* names = new QBarCategoryAxis;
    double most = 1;
    for (const Lane& lane : lanes | std::views::reverse) {
        *configured << lane.configured;
        *draft << lane.drafted;
        most = std::max({most, lane.configured, lane.drafted});
        // Qt Charts reads labels as HTML, and drops one that it has already.
        const QString carried =
            QFontMetrics(font).elidedText(present::printable(carriedText(lane.share)), Qt::ElideRight, 190);
        names->append(BandwidthView::tr("%1 (SL %2)").arg(carried, slsText(lane.share)).toHtmlEscaped() +
                      QStringLiteral("<!--%1-->").arg(names->count()));
    }
    auto* bars = new QHorizontalBarSeries;
    draft->setParent(bars);
    if (drafted)
        bars->append(draft);
    bars->append(configured);
    bars->setBarWidth(0.7);
    bars->setLabelsVisible(!drafted);
    bars->setLabelsFormat("@value%");
    bars->setLabelsPrecision(3);
    bars->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
    auto* percent = new QValueAxis;
    percent->setRange(0, std::ceil(most * 1.08 / 20) * 20);
    percent->setTickCount(std::max(3, static_cast<int>(percent->max()) / 20 + 1));
    percent->setLabelFormat("%.0f%%");

    auto* chart = new QChart;
    chart->addSeries(bars);
    chart->addAxis(names, Qt::AlignLeft);
    chart->addAxis(percent, Qt::AlignBottom);
    for (QAbstractAxis* axis : chart->axes()) {
        bars->attachAxis(axis);
        axis->setLabelsFont(font);
        axis->setLabelsColor(axis == names ? ink : theme::colour(Cell::Tone::Quiet));
        axis->setGridLineColor(theme::hairline());
        axis->setGridLineVisible(axis == percent);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    for (const auto& [set, hue] : {std::pair(configured, 0), std::pair(draft, 1)}) {
        set->setColor(theme::category(hue));
        set->setBorderColor(Qt::transparent);
        set->setLabelColor(ink);
        set->setLabelFont(font);
    }
    chart->legend()->setVisible(drafted);
    chart->legend()->setAlignment(Qt::AlignRight);
    chart->legend()->setReverseMarkers();
    chart->legend()->setLabelColor(ink);
    chart->legend()->setFont(font);
    chart->setBackgroundVisible(false);
    chart->setMargins({4, 4, 16, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    return chart;
}

} // namespace

BandwidthView::BandwidthView(Draft& draft)
    : DraftView(draft), m_layout(columnIn(this)), m_table(new TableView(draft.context(), "shares", {}))
{
    QLabel* remark = theme::quietLabel(tr("What an idle lane leaves goes to the others."));
    remark->setWordWrap(false);
    m_table->view()->setAccessibleName(tr("Shares"));
    m_layout->addLayout(rowOf({theme::heading(tr("Share of a saturated link")), remark, nullptr}));
    m_layout->addWidget(m_table, 2);
}

void BandwidthView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_drawn = {};
        invalidate();
    }
}

void BandwidthView::refresh()
{
    m_table->setEmptyMessage(draft().site() ? tr("QoS is off in these files, so all traffic shares one lane.")
                                            : draft().whyEmpty());
    const std::pair shown(draft().configured(), draft().configuration());
    if (std::exchange(m_drawn, shown) == shown)
        return;
    if (!m_chart) {
        m_chart = new QChartView;
        m_chart->setObjectName("sharesChart");
        m_chart->setAccessibleName(tr("Chart of the shares"));
        m_chart->setRenderHint(QPainter::Antialiasing);
        m_layout->insertWidget(1, m_chart, 3);
    }
    const std::vector<Lane> lanes = lanesOf(shown.first->shares, shown.second->shares);
    const bool drafted = std::ranges::any_of(lanes, [](const Lane& lane) { return lane.drafted != lane.configured; });
    const std::unique_ptr<QChart> old(m_chart->chart());
    m_chart->setChart(chartOf(lanes, drafted, font()));
    m_chart->setHidden(lanes.empty());
    m_table->setTable(laneTable(lanes, drafted));
}

} // namespace heddle::ui
