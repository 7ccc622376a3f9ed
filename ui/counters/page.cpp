// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/recording.h"
#include "present/words.h"
#include "ui/counters/heatmap.h"
#include "ui/plot/timeplot.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"
#include "worker/counterwatch.h"

#include <QComboBox>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace heddle::ui {
namespace {

using analysis::RateHistory;
using present::Ranking;
using worker::CounterWatch;

constexpr char playGlyph[] = "M8 5l11 7-11 7z";
constexpr char pauseGlyph[] = "M9 5v14M15 5v14";

class CountersPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(CountersPage)

public:
    explicit CountersPage(Context& context) : Page(context), m_watch(CounterWatch::of(context.worker()))
    {
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(makeViews());
        splitter->addWidget(makeHistory());
        splitter->setSizes({330, 190});
        splitter->setStretchFactor(0, 1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(makeControls());
        layout->addWidget(m_problem);
        layout->addWidget(splitter, 1);
        connect(&m_watch, &CounterWatch::stateChanged, this, &CountersPage::showState);
        Questions::of(context).answerWith(Question::Errors, this, [this](PortRef port) {
            m_ranking->setCurrentIndex(static_cast<int>(Ranking::Errors));
            m_view->setCurrentIndex(TopPorts);
            table()->setFocus();
            m_asked = port;
            m_watch.checkErrors();
        });
        connect(&m_watch, &CounterWatch::activityChanged, this, [this] {
            dropHiddenReadings();
            const PortRef asked = std::exchange(m_asked, {});
            if (isVisible())
                asked ? showErrorsAt(asked) : catchUp();
        });
    }

    void refresh() override { showState(); }

    bool reveal(const Subject& subject) override
    {
        const auto* port = std::get_if<PortRef>(&subject);
        if (!port)
            return false;
        // Port 0 stands for an adapter as a whole.
        const auto& ports = m_watch.activity()->ports;
        const auto known =
            std::ranges::lower_bound(ports, *port, {}, [](const auto& each) { return each.counters.port; });
        const bool found = known != ports.end() && known->counters.port.node == port->node;
        if (found && known->counters.errors() > 0)
            m_ranking->setCurrentIndex(static_cast<int>(Ranking::Errors));
        choose(found ? known->counters.port : *port);
        m_heatMap->setCurrent(m_current);
        m_revealing = true;
        showActivity();
        return true;
    }

protected:
    void showEvent(QShowEvent*) override
    {
        showState();
        catchUp();
    }

private:
    enum View : std::uint8_t { TopPorts, ByName, HottestFirst };

    Ranking ranking() const { return static_cast<Ranking>(m_ranking->currentIndex()); }
    TableView* table() const { return m_tables.at(m_ranking->currentIndex()); }

    // A choice that is remembered, and applied at once.
    QComboBox* makeChoice(const QString& name, const QString& tip, const QList<std::pair<QString, int>>& items,
                          int usual, const std::function<void(int)>& apply)
    {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setToolTip(tip);
        box->setAccessibleName(tip);
        for (const auto& [label, value] : items)
            box->addItem(label, value);
        const int stored = box->findData(QSettings().value("counters/" + name, usual).toInt());
        box->setCurrentIndex(stored < 0 ? box->findData(usual) : stored);
        apply(box->currentData().toInt());
        connect(box, &QComboBox::currentIndexChanged, this, [box, name, apply] {
            QSettings().setValue("counters/" + name, box->currentData());
            apply(box->currentData().toInt());
        });
        return box;
    }

    QLayout* makeControls()
    {
        QList<std::pair<QString, int>> intervals;
        for (const int seconds : {1, 2, 5, 10, 30, 60, 300})
            intervals.emplace_back(seconds < 60 ? tr("Every %1 s").arg(seconds) : tr("Every %1 min").arg(seconds / 60),
                                   seconds);
        QList<std::pair<QString, int>> paces;
        for (const int pace : {500, 2000, 10'000, 50'000})
            paces.emplace_back(tr("%L1 queries/s").arg(pace), pace);
        paces.emplace_back(tr("No limit"), 0);
        m_poll->setObjectName("poll");
        m_check->setObjectName("checkErrors");
        m_check->setToolTip(tr("Reads only the error counters, once. That costs about one query a node."));
        m_baseline->setObjectName("baseline");
        m_baseline->setToolTip(tr("Counts new errors from the latest reading on. No counter on the fabric is reset."));
        connect(m_poll, &QPushButton::clicked, this,
                [this] { m_watch.isPolling() ? m_watch.stop() : m_watch.start(); });
        connect(m_check, &QPushButton::clicked, this, [this] {
            m_ranking->setCurrentIndex(static_cast<int>(Ranking::Errors));
            m_watch.checkErrors();
        });
        connect(m_baseline, &QPushButton::clicked, &m_watch, &CounterWatch::setBaseline);
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_poll);
        bar->addWidget(makeChoice("interval", tr("Time between readings"), intervals, 10,
                                  [this](int seconds) { m_watch.setInterval(std::chrono::seconds(seconds)); }));
        bar->addWidget(makeChoice("pace", tr("The most queries to send"), paces, m_watch.pace(),
                                  [this](int pace) { m_watch.setPace(pace); }));
        bar->addStretch();
        bar->addWidget(m_check);
        bar->addWidget(m_baseline);
        return bar;
    }

    QWidget* makeViews()
    {
        m_ranking->setObjectName("ranking");
        m_ranking->setDocumentMode(true);
        m_ranking->setExpanding(false);
        m_ranking->setDrawBase(false);
        m_ranking->setUsesScrollButtons(false);
        const auto addRanking = [this](const QString& name, const QString& tab, const QString& title) {
            m_ranking->addTab(tab);
            auto* view = m_tables.emplace_back(new TableView(context(), name, title));
            view->setSelectsSubjects(false);
            m_views->addWidget(view);
            connect(view, &TableView::currentChanged, this, [this, view] {
                if (const Subject subject = view->currentSubject(); subject != Subject())
                    choose(std::get<PortRef>(subject));
            });
        };
        addRanking("throughput", tr("Throughput"), tr("Busiest ports"));
        addRanking("portErrors", tr("Errors"), tr("Ports with errors"));
        addRanking("transmitWait", tr("Transmit wait"), tr("Ports that wait to send"));
        m_views->addWidget(m_heatMap);
        m_view->setObjectName("counterView");
        m_view->setAccessibleName(tr("View"));
        m_view->addItems({tr("Top ports"), tr("Heat map"), tr("Heat map, hottest first")});
        m_status->setObjectName("counterStatus");
        m_status->setWordWrap(false);
        m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(m_ranking, &QTabBar::currentChanged, this, &CountersPage::showActivity);
        connect(m_view, &QComboBox::currentIndexChanged, this, &CountersPage::showActivity);
        connect(m_heatMap, &HeatMap::chosen, this, &CountersPage::choose);
        connect(m_heatMap, &HeatMap::activated, this, [this](PortRef port) { context().open(port); });

        auto* pane = new QWidget;
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_ranking);
        bar->addWidget(m_status, 1);
        bar->addWidget(m_view);
        auto* layout = new QVBoxLayout(pane);
        layout->setContentsMargins({});
        layout->addLayout(bar);
        layout->addWidget(m_views, 1);
        return pane;
    }

    QWidget* makeHistory()
    {
        m_plot->setObjectName("history");
        m_plot->setAccessibleName(tr("History"));
        m_plotTitle->setObjectName("historyTitle");
        m_plotTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_pin->setObjectName("pin");
        m_pin->setToolTip(tr("Keeps this port in the plot, with a longer history"));
        m_unpinAll->setText(tr("Unpin all"));
        connect(m_pin, &QToolButton::clicked, this, [this] {
            if (std::ranges::count(m_watch.history().pinned(), m_current))
                m_watch.history().unpin(m_current);
            else if (!m_watch.history().pin(m_current))
                context().say(Severity::Info,
                              tr("At most %n port(s) can be pinned.", nullptr, RateHistory::mostPinned));
            showHistory();
        });
        connect(m_unpinAll, &QToolButton::clicked, this, [this] {
            for (const PortRef port : m_watch.history().pinned())
                m_watch.history().unpin(port);
            showHistory();
        });
        auto* pane = new QWidget;
        auto* bar = new QHBoxLayout;
        bar->addWidget(m_plotTitle, 1);
        for (QToolButton* button : {m_unpinAll, m_pin}) {
            button->setAutoRaise(true);
            bar->addWidget(button);
        }
        auto* layout = new QVBoxLayout(pane);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addLayout(bar);
        layout->addWidget(m_plot, 1);
        return pane;
    }

    // A reading of a large fabric takes tens of megabytes, and each view would keep the one that it last showed.
    void dropHiddenReadings()
    {
        for (TableView* each : m_tables) {
            if (!each->isVisible()) {
                m_revealing = m_revealing || (each == table() && each->currentRow());
                each->setTable({});
            }
        }
        if (!m_heatMap->isVisible())
            m_heatMap->setData({});
    }

    // A bad cable's errors are counted at the end that receives, which may be either.
    void showErrorsAt(PortRef asked)
    {
        const analysis::Activity& activity = *m_watch.activity();
        const Node* node = activity.snapshot->topology->node(asked.node);
        const analysis::PortActivity* worst = nullptr;
        bool unread = !node;
        for (const Port& port : node ? std::span(node->ports) : std::span<const Port>()) {
            if (asked.port && port.number != asked.port)
                continue;
            for (const PortRef end : {PortRef{asked.node, port.number}, port.peer}) {
                const analysis::PortActivity* known = activity.find(end);
                unread = unread || (port.peer && activity.unread > 0 && !(known && known->fresh));
                if (known && known->counters.errors() > (worst ? worst->counters.errors() : 0))
                    worst = known;
            }
        }
        reveal(worst ? worst->counters.port : asked);
        const QString name = present::printable(present::nameOf(*snapshot(), asked));
        if (!worst)
            context().say(Severity::Info,
                          unread ? tr("No error is known at %1, but not every end of its cables was read.").arg(name)
                                 : tr("No error is counted at %1 or across its cables.").arg(name));
    }

    void catchUp()
    {
        showActivity();
        if (m_current && context().selection() == Subject(m_current))
            inspect();
    }

    void choose(PortRef port)
    {
        m_current = port;
        inspect();
        showHistory();
    }

    void inspect()
    {
        context().select(m_current, [activity = m_watch.activity(), port = m_current](const Snapshot& now) {
            return present::detailsOf(now, *activity, port);
        });
    }

    QString whyEmpty() const
    {
        if (isTopologyFile(*snapshot()))
            return tr("A topology file holds no counters. Open a port or a lab to read them.");
        if (const auto& recording = snapshot()->recording; recording && !recording->counters)
            return tr("No counters had been read when this snapshot was saved.");
        if (!m_watch.activity()->time.isNull())
            return {};
        return m_watch.isReading() ? tr("Reading the counters…")
                                   : tr("Polling is off, so nothing is asked of the fabric. Start it to see traffic, "
                                        "errors and congestion. It goes on while you use other pages, and never "
                                        "resets a counter.");
    }

    void showState()
    {
        const analysis::Activity& activity = *m_watch.activity();
        const bool live = snapshot()->source == Snapshot::Source::Sa || snapshot()->source == Snapshot::Source::Sweep;
        const bool read = !activity.time.isNull();
        m_poll->setText(m_watch.isPolling() ? tr("Stop polling") : tr("Start polling"));
        m_poll->setIcon(theme::icon(m_watch.isPolling() ? pauseGlyph : playGlyph));
        m_poll->setEnabled(live || m_watch.isPolling());
        m_check->setEnabled(live && !m_watch.isPolling());
        m_baseline->setEnabled(read);
        const auto clock = [](const QDateTime& time) { return time.toLocalTime().toString(u"HH:mm:ss"); };
        m_status->setText(
            read ? tr("%Ln port(s) at %1", nullptr, static_cast<int>(activity.ports.size())).arg(clock(activity.time))
                 : QString());
        m_status->setToolTip(
            tr("The latest reading took %L1 queries and %L2 ms.").arg(activity.mads).arg(m_watch.duration().count()));
        m_tables[1]->setTitle(read ? tr("Ports with errors; new since %1").arg(clock(activity.baseline))
                                   : tr("Ports with errors"));

        // What could not be read comes first among the findings.
        if (!m_watch.problem().isEmpty())
            m_problem->setMessage(Severity::Error, present::printable(m_watch.problem()));
        else if (activity.unread > 0)
            m_problem->setMessage(Severity::Warning,
                                  tr("%Ln port(s) could not be read. %1", nullptr, static_cast<int>(activity.unread))
                                      .arg(present::printable(activity.findings.front().message)));
        else if (m_watch.isPolling() && m_watch.duration() > m_watch.interval())
            m_problem->setMessage(Severity::Info,
                                  tr("A reading takes %L1 s at this pace, which is longer than the interval.")
                                      .arg(static_cast<double>(m_watch.duration().count()) / 1000, 0, 'f', 1));
        else
            m_problem->clear();

        const QString why = whyEmpty();
        const auto orElse = [&why](const QString& message) { return why.isEmpty() ? message : why; };
        const bool waitRead =
            std::ranges::any_of(activity.ports, [](const auto& each) { return each.counters.has(Counter::Wait); });
        m_tables[0]->setEmptyMessage(orElse(tr("No port that was read has a cable.")));
        m_tables[1]->setEmptyMessage(orElse(tr("No port that was read has counted an error.")));
        m_tables[2]->setEmptyMessage(orElse(waitRead ? tr("No port that was read has had to wait.")
                                                     : tr("Transmit wait is read by polling, where ports offer it.")));
        m_heatMap->setEmptyMessage(orElse(tr("This fabric has no switch.")));
    }

    void showActivity()
    {
        const analysis::ActivityPtr activity = m_watch.activity();
        const Ranking by = ranking();
        const int view = m_view->currentIndex();
        m_views->setCurrentWidget(view == TopPorts ? static_cast<QWidget*>(table()) : m_heatMap);
        if (view == TopPorts)
            m_background.run([activity, by] { return present::activityTable(activity, by); },
                             [this, target = table()](present::Table rows) {
                                 target->setTable(std::move(rows));
                                 if (target == table() && std::exchange(m_revealing, false))
                                     target->reveal(m_current);
                             });
        else
            m_background.run([activity, by, view] { return HeatMap::Data(activity, by, view == HottestFirst); },
                             [this](HeatMap::Data heat) { m_heatMap->setData(std::move(heat)); });
        showHistory();
    }

    void showHistory()
    {
        std::vector<PortRef> ports = m_watch.history().pinned();
        const bool pinned = std::ranges::count(ports, m_current) > 0;
        m_unpinAll->setVisible(ports.size() > static_cast<std::size_t>(pinned));
        m_pin->setText(pinned ? tr("Unpin") : tr("Pin"));
        m_pin->setEnabled(static_cast<bool>(m_current));
        if (m_current && !pinned)
            ports.push_back(m_current);

        const auto nameOf = [this](PortRef port) { return present::printable(present::nameOf(*snapshot(), port)); };
        std::vector<TimePlot::Series> series;
        const qint64 end = m_watch.activity()->time.isNull() ? QDateTime::currentMSecsSinceEpoch()
                                                             : m_watch.activity()->time.toMSecsSinceEpoch();
        TimeRange range{end - 10'000, end};
        for (const PortRef port : ports) {
            const std::vector<RateHistory::Sample> samples = m_watch.history().of(port);
            const auto add = [&](const QString& name, float RateHistory::Sample::* value, double unit = 1) {
                TimePlot::Series line{name, static_cast<int>(series.size())};
                for (const RateHistory::Sample& sample : samples)
                    line.points.emplace_back(static_cast<double>(sample.time), sample.*value * unit);
                if (!samples.empty())
                    series.push_back(std::move(line));
            };
            range.from = samples.empty() ? range.from : std::min(range.from, samples.front().time);
            if (ranking() == Ranking::Throughput) {
                // In bits, so that the axis has round numbers.
                add(ports.size() == 1 ? tr("Sending") : tr("%1 out").arg(nameOf(port)), &RateHistory::Sample::sent, 8);
                add(ports.size() == 1 ? tr("Receiving") : tr("%1 in").arg(nameOf(port)), &RateHistory::Sample::received,
                    8);
            } else {
                add(nameOf(port),
                    ranking() == Ranking::Errors ? &RateHistory::Sample::errors : &RateHistory::Sample::wait);
            }
        }
        m_plotTitle->setText(ports.size() == 1 ? tr("History of %1").arg(nameOf(ports.front())) : tr("History"));
        m_plot->setEmptyMessage(ports.empty() ? tr("Choose a port to see its history.")
                                              : tr("A history needs polling."));
        m_plot->setValueText([by = ranking()](double value) {
            return by == Ranking::Throughput ? present::trafficText(value / 8)
                                             : tr("%1/s").arg(present::countText(value));
        });
        m_plot->setLegendVisible(series.size() > 1);
        m_plot->setLines(std::move(series), range);
    }

    CounterWatch& m_watch;
    QPushButton* m_poll = new QPushButton;
    QPushButton* m_check = new QPushButton(tr("Check errors once"));
    QPushButton* m_baseline = new QPushButton(tr("Set baseline"));
    Banner* m_problem = new Banner;
    QTabBar* m_ranking = new QTabBar;
    QLabel* m_status = theme::quietLabel();
    QComboBox* m_view = new QComboBox;
    QStackedWidget* m_views = new QStackedWidget;
    std::vector<TableView*> m_tables; // by Ranking
    HeatMap* m_heatMap = new HeatMap;
    QLabel* m_plotTitle = theme::heading({});
    QToolButton* m_pin = new QToolButton;
    QToolButton* m_unpinAll = new QToolButton;
    TimePlot* m_plot = new TimePlot;
    PortRef m_current;
    PortRef m_asked; // whose errors to show after the next reading
    bool m_revealing = false;
    Background m_background;
};

} // namespace

PageInfo countersPage()
{
    return {CountersPage::tr("Counters"), "M3 13h4l3-8 4 14 3-6h4",
            [](Context& context) { return new CountersPage(context); }};
}

} // namespace heddle::ui
