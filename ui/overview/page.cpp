// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/recording.h"
#include "present/words.h"
#include "ui/overview/findinglist.h"
#include "ui/plot/timeplot.h"
#include "ui/widgets/theme.h"
#include "worker/noticelog.h"

#include <QPainter>
#include <QTimer>

namespace heddle::ui {
namespace {

using namespace std::chrono_literals;
using Tone = present::Cell::Tone;

// The fabric's state at a glance: a tick, or the worst severity, on a tinted disc.
class Emblem final : public QWidget {
public:
    Emblem() { setFixedSize(44, 44); }

    void setTone(Tone tone)
    {
        m_tone = tone;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::mix(palette().window().color(), theme::colour(m_tone), 0.16));
        painter.drawEllipse(rect());
        painter.setPen(QPen(theme::colour(m_tone), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (m_tone == Tone::Good)
            painter.drawPolyline(QPolygon({{14, 23}, {20, 29}, {30, 16}}));
        else if (m_tone == Tone::Quiet)
            painter.drawPoints(QPolygon({{15, 22}, {22, 22}, {29, 22}}));
        else
            theme::icon(m_tone == Tone::Error ? Severity::Error : Severity::Warning)
                .paint(&painter, rect().adjusted(9, 9, -9, -9));
    }

private:
    Tone m_tone = Tone::Quiet;
};

class OverviewPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(OverviewPage)

public:
    explicit OverviewPage(Context& context)
        : Page(context), m_findings(new FindingList(context)), m_managers(new ManagerCard(context)),
          m_checks(new CheckCard(context))
    {
        m_headline->setObjectName("headline");
        m_subline->setObjectName("subline");
        auto* head = new QGridLayout;
        head->setContentsMargins(2, 4, 0, 2);
        head->setHorizontalSpacing(12);
        head->setVerticalSpacing(1);
        head->addWidget(m_emblem, 0, 0, 2, 1);
        head->addWidget(m_headline, 0, 1, Qt::AlignBottom);
        head->addWidget(m_subline, 1, 1, Qt::AlignTop);

        auto* tiles = new QHBoxLayout;
        const auto addTile = [&](const QString& title, const QString& name, const QString& page) {
            auto* tile = new Tile(title);
            tile->setObjectName(name + "Tile");
            connect(tile, &Tile::clicked, this, [&context, page] { context.open({}, page); });
            tiles->addWidget(tile, 1);
            return tile;
        };
        m_hosts = addTile(tr("Hosts"), "hosts", "topology");
        m_switches = addTile(tr("Switches"), "switches", "topology");
        m_links = addTile(tr("Links"), "links", "topology");
        m_vfabrics = addTile(tr("Virtual fabrics"), "vfabrics", "vfabrics");
        m_groups = addTile(tr("Multicast groups"), "groups", "multicast");

        auto* notices = new Card(tr("Notices"));
        m_noticeCount->setWordWrap(false);
        m_noticeCount->setObjectName("noticesToday");
        m_plot->setAccessibleName(tr("Notices over time"));
        m_plot->setLegendVisible(false);
        const bool isFile = context.worker().target().kind == worker::Target::Kind::File;
        m_plot->setEmptyMessage(isFile ? tr("A file holds no notices.") : tr("Nothing has happened."));
        notices->bar()->addWidget(m_noticeCount);
        if (isFile)
            m_noticeCount->hide();
        notices->body()->addWidget(m_plot, 1);
        auto* side = new QVBoxLayout;
        side->addStrut(fontMetrics().averageCharWidth() * 39);
        side->addWidget(m_managers);
        side->addWidget(m_checks);
        side->addWidget(notices, 1);
        m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        auto* columns = new QHBoxLayout;
        columns->addWidget(m_findings, 5);
        columns->addLayout(side, 2);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(10);
        layout->addLayout(head);
        layout->addLayout(tiles);
        layout->addLayout(columns, 1);
        setFocusProxy(m_findings->findChild<QListView*>());
        follow();
    }

    void refresh() override
    {
        m_managers->refresh();
        m_checks->refresh();
        const auto analyse = [now = snapshot()] {
            const auto rest = std::make_shared<Snapshot>(*now);
            rest->topology = std::make_shared<Topology>();
            return Analysis{rest, now->topology->nodes().size(), now->topology->endPorts().size(),
                            analysis::censusOf(*now->topology), analysis::checkHealth(*now)};
        };
        m_background.run(analyse, [this](Analysis result) {
            m_analysis = std::move(result);
            showCounts();
            showFindings();
        });
    }

protected:
    void showEvent(QShowEvent*) override
    {
        showFindings();
        countNotices();
    }

private:
    struct Analysis {
        SnapshotPtr snapshot =
            std::make_shared<Snapshot>(); // without its topology, which a hidden page would keep alive
        std::size_t nodes = 0;
        std::size_t endPorts = 0;
        analysis::Census census;
        std::vector<Finding> findings;
    };

    void follow()
    {
        connect(&context(), &Context::findingsChanged, this, [this] {
            if (isVisible())
                showFindings();
        });
        connect(m_findings, &FindingList::arranged, this, &OverviewPage::showHeadline);
        connect(m_checks, &CheckCard::changed, this, &OverviewPage::showHeadline);
        connect(&context().worker(), &worker::Worker::statusChanged, m_checks, &CheckCard::refresh);
        m_counting.setSingleShot(true);
        connect(&m_counting, &QTimer::timeout, this, &OverviewPage::countNotices);
        // A storm costs one count a second.
        const auto countSoon = [this] {
            if (isVisible() && m_counting.remainingTimeAsDuration() > 1s)
                m_counting.start(1s);
        };
        const auto& log = worker::NoticeLog::of(context().worker());
        connect(&log, &worker::NoticeLog::stored, this, countSoon);
        connect(&log, &worker::NoticeLog::pathChanged, this, countSoon);
    }

    void countNotices()
    {
        if (!isVisible())
            return;
        m_counting.start(1min);
        const TimeRange day{.from = QDateTime::currentDateTimeUtc().addDays(-1).toMSecsSinceEpoch()};
        m_noticeJob = worker::countNotices(context().worker(), day, 48, [this](const NoticeCounts& counts) {
            qint64 total = 0;
            for (const auto& bucket : counts.buckets)
                total += std::reduce(bucket.begin(), bucket.end());
            m_noticeCount->setText(tr("%L1 in 24 hours").arg(total));
            m_plot->setCounts(counts);
        });
    }

    void showFindings()
    {
        auto all = context().findings();
        all["fabric"] = m_analysis.snapshot->findings;
        all["health"] = m_analysis.findings;
        m_findings->setFindings(std::move(all));
        m_checks->refresh();
    }

    void showCounts()
    {
        const Snapshot& now = *m_analysis.snapshot;
        const analysis::Census& census = m_analysis.census;
        const auto known = [](bool read, auto count) {
            return read ? std::optional(static_cast<qint64>(count)) : std::nullopt;
        };
        const bool seen = m_analysis.nodes > 0;
        m_hosts->setCount(known(seen, census.hosts), seen ? tr("%Ln adapter(s)", nullptr, census.adapters) : QString());
        m_switches->setCount(known(seen, census.switches),
                             seen ? tr("%Ln free port(s)", nullptr, census.freePorts) : QString());

        QStringList rates;
        for (const auto& [rate, count] : census.cablesByRate)
            rates.prepend(tr("%L1 at %2").arg(count).arg(rate ? rateText(rate) : tr("an unknown rate")));
        const auto usual =
            std::ranges::max_element(census.cablesByRate, {}, [](const auto& each) { return each.second; });
        m_links->setCount(known(seen, census.cables),
                          rates.isEmpty() || usual->first == 0 ? QString()
                          : rates.size() == 1 ? tr("all at %1").arg(rateText(usual->first))
                                              : tr("%L1 at %2").arg(usual->second).arg(rateText(usual->first)));
        m_links->setToolTip(rates.join(u'\n'));

        const bool file = isTopologyFile(now);
        const QString unread = file ? tr("not in a file") : now.keysRead ? tr("could not be read") : QString();
        const bool keysSeen = now.keysRead && !now.keys->empty();
        m_vfabrics->setCount(known(keysSeen, now.vfabrics->size()), !keysSeen ? unread
                                                                    : now.keys->size() < m_analysis.endPorts
                                                                        ? tr("some ports unread")
                                                                        : tr("every port read"));
        const bool hides =
            std::ranges::any_of(*now.vfabrics, [&](const VFabric& each) { return now.groupsHidden(each.pkey); });
        m_groups->setCount(known(now.groupsRead, now.groups->size()), !now.groupsRead ? unread
                                                                      : hides         ? tr("more may be hidden")
                                                                                      : tr("none hidden"));
    }

    void showHeadline()
    {
        const Snapshot& now = *m_analysis.snapshot;
        const auto& verdicts = m_findings->verdicts();
        const bool failed = context().worker().status().phase == worker::Status::Phase::Failed;
        const Severity worst =
            verdicts.empty() || verdicts.front().mute ? Severity::Info : verdicts.front().finding.severity;
        const bool blind = worst == Severity::Info && (failed || m_analysis.nodes == 0);
        const bool file = isTopologyFile(now);
        m_emblem->setTone(blind                     ? Tone::Quiet
                          : worst == Severity::Info ? Tone::Good
                                                    : present::severityCell(worst).tone);
        m_headline->setText(!blind                         ? present::headline(verdicts)
                            : failed || !now.time.isNull() ? tr("The fabric cannot be read")
                                                           : tr("Reading the fabric…"));
        QStringList remarks;
        const QStringList unchecked = m_checks->unchecked();
        if (const auto muted = std::ranges::count_if(verdicts, [](const auto& each) { return each.mute.has_value(); }))
            remarks << tr("%Ln muted.", nullptr, static_cast<int>(muted));
        if (file)
            remarks << tr("A topology file shows little of a fabric's health.");
        else if (!blind)
            remarks << (unchecked.isEmpty() ? tr("Every check has run.")
                                            : tr("Not checked yet: %1.").arg(unchecked.join(", ")));
        m_subline->setText(remarks.join(u' '));
        m_findings->setEmptyMessage(blind  ? QString()
                                    : file ? tr("No LID or GUID occurs twice.")
                                           : tr("Nothing is wrong with the links, addresses and managers that this "
                                                "port can see."));
    }

    Emblem* m_emblem = new Emblem;
    QLabel* m_headline = theme::heading({}, 1.5);
    QLabel* m_subline = theme::quietLabel();
    QLabel* m_noticeCount = theme::quietLabel();
    TimePlot* m_plot = new TimePlot;
    Tile* m_hosts;
    Tile* m_switches;
    Tile* m_links;
    Tile* m_vfabrics;
    Tile* m_groups;
    FindingList* m_findings;
    ManagerCard* m_managers;
    CheckCard* m_checks;
    Analysis m_analysis;
    QTimer m_counting;
    worker::Job m_noticeJob;
    Background m_background;
};

} // namespace

PageInfo overviewPage()
{
    return {OverviewPage::tr("Overview"), "M4 4h7v9H4zM14 4h6v5h-6zM14 12h6v8h-6zM4 16h7v4H4z",
            [](Context& context) { return new OverviewPage(context); }, true};
}

} // namespace heddle::ui
