// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/words.h"
#include "ui/notices/filterbar.h"
#include "ui/notices/noticetable.h"
#include "ui/notices/rules.h"
#include "ui/plot/timeplot.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/theme.h"
#include "worker/noticelog.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QToolButton>

namespace heddle::ui {
namespace {

using worker::NoticeLog;

constexpr int runsAtFirst = 500;
constexpr int mostRuns = 32'000;
constexpr int runsForStrip = 200; // enough to see that they are one incident
constexpr char pauseGlyph[] = "M9 5v14M15 5v14";
constexpr char followGlyph[] = "M8 5l11 7-11 7z";
constexpr char bellGlyph[] = "M6 17v-6a6 6 0 0 1 12 0v6l1.5 2h-15zM10 21.5h4";

class NoticesPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(NoticesPage)

public:
    explicit NoticesPage(Context& context);

    void refresh() override;
    bool reveal(const Subject& subject) override;
    QWidget* strip() override { return m_strip; }

protected:
    void showEvent(QShowEvent*) override { ask(); }
    void hideEvent(QHideEvent*) override { ask(); }

private:
    QLayout* makeBar();
    void followLog();
    Result<NoticeFilter> filter() const;
    void ask();
    void askAnew();
    void adoptList();
    void updateTimeline();
    void updateMessages();
    void fillMenu(QMenu* menu);
    void clearFilter();
    void showOnly(PortRef port);
    void acknowledge();
    void exportAs(present::NoticeFormat format);
    void editRules();
    void alert(Severity severity, const QString& message);

    NoticeLog& m_log;
    NoticeFilterBar* m_filters;
    Banner* m_delivery = new Banner;
    Banner* m_problem = new Banner;
    TimePlot* m_timeline = new TimePlot;
    NoticeTable* m_table;
    NoticeTable* m_strip;
    QLabel* m_count = theme::quietLabel();
    QCheckBox* m_unacknowledged = new QCheckBox(tr("&Unacknowledged"));
    QPushButton* m_older = new QPushButton(tr("Show Ol&der"));
    QAction* m_pause = new QAction(this);
    QAction* m_acknowledge = new QAction(theme::icon(theme::glyph::check), tr("&Acknowledge…"), this);

    worker::NoticeQuery m_asked;
    worker::NoticeList m_shown;
    bool m_awaiting = false; // a list that the user has asked for, which a pause does not hold back
    bool m_acknowledged = false;
    int m_most = runsAtFirst;
    Subject m_wanted; // whose row to choose once the list is here
    qint64 m_pausedAt = 0;
    QTimer m_clock;
    worker::Job m_counting;
    Background m_notifying;
    uint m_notification = 0;
};

NoticesPage::NoticesPage(Context& context)
    : Page(context), m_log(NoticeLog::of(context.worker())), m_filters(new NoticeFilterBar(context)),
      m_table(new NoticeTable(context, "notices")), m_strip(new NoticeTable(context, "latestNotices", 3))
{
    m_problem->setObjectName("noticeProblem");
    m_delivery->setObjectName("noticeDelivery");
    m_table->view()->setAccessibleName(tr("Notices"));
    m_strip->view()->setAccessibleName(tr("Latest notices"));
    m_timeline->setObjectName("timeline");
    m_timeline->setAccessibleName(tr("Timeline"));
    m_timeline->setFixedHeight(6 * fontMetrics().height() + 8);
    m_timeline->setSelectable(true);
    m_older->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeBar());
    for (QWidget* widget : QWidgetList{m_filters, m_delivery, m_problem, m_timeline, m_table, m_older})
        layout->addWidget(widget, widget == m_table);
    setFocusProxy(m_table);

    connect(m_filters, &NoticeFilterBar::changed, this, &NoticesPage::askAnew);
    connect(m_timeline, &TimePlot::selected, this, &NoticesPage::askAnew);
    connect(m_unacknowledged, &QCheckBox::toggled, this, &NoticesPage::askAnew);
    connect(m_older, &QPushButton::clicked, this, [this] {
        m_most *= 2;
        m_awaiting = true;
        ask();
    });
    connect(m_table, &TableView::menuOpening, this, &NoticesPage::fillMenu);
    connect(m_table->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_acknowledge->setEnabled(m_table->view()->selectionModel()->hasSelection()); });
    connect(&m_clock, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_pause->isChecked())
            ask();
    });
    m_clock.start(1000);
    auto* find = new QAction(this);
    find->setShortcut(QKeySequence::Find);
    connect(find, &QAction::triggered, m_filters, qOverload<>(&QWidget::setFocus));
    addAction(find);
    Questions::of(context).answerWith(Question::Notices, this, [this](PortRef port) { showOnly(port); });
    followLog();
    ask();
}

QLayout* NoticesPage::makeBar()
{
    const auto showPause = [this] {
        m_pause->setText(m_pause->isChecked() ? tr("F&ollow") : tr("&Pause"));
        m_pause->setIcon(theme::icon(m_pause->isChecked() ? followGlyph : pauseGlyph));
    };
    showPause();
    m_pause->setCheckable(true);
    m_pause->setToolTip(tr("Hold the list still. Recording goes on."));
    connect(m_pause, &QAction::toggled, this, [this, showPause](bool paused) {
        showPause();
        m_pausedAt = m_log.list().serial;
        if (!paused)
            m_table->view()->scrollToTop();
        adoptList();
    });
    m_acknowledge->setEnabled(false);
    connect(m_acknowledge, &QAction::triggered, this, &NoticesPage::acknowledge);
    auto* exporting = new QAction(theme::icon(theme::glyph::save), tr("E&xport"), this);
    auto* formats = new QMenu(this);
    formats->addAction(tr("As &CSV…"), this, [this] { exportAs(present::NoticeFormat::Csv); });
    formats->addAction(tr("As &JSON Lines…"), this, [this] { exportAs(present::NoticeFormat::JsonLines); });
    exporting->setToolTip(tr("Save every single notice that the filter lets pass"));
    auto* rules = new QAction(theme::icon(bellGlyph), tr("&Rules…"), this);
    connect(rules, &QAction::triggered, this, &NoticesPage::editRules);

    m_count->setObjectName("noticeCount");
    m_count->setWordWrap(false);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->addWidget(theme::heading(tr("Notices")));
    bar->addWidget(m_count, 1);
    bar->addWidget(m_unacknowledged);
    for (const auto& [name, action] : {std::pair("pause", m_pause), std::pair("acknowledge", m_acknowledge),
                                       std::pair("export", exporting), std::pair("rules", rules)}) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        if (action == exporting) {
            button->setMenu(formats);
            button->setPopupMode(QToolButton::InstantPopup);
        }
        bar->addWidget(button);
    }
    return bar;
}

void NoticesPage::followLog()
{
    connect(&m_log, &NoticeLog::listChanged, this, &NoticesPage::adoptList);
    connect(&m_log, &NoticeLog::problemChanged, this, [this] {
        updateMessages();
        if (!isVisible() && !m_log.problem().isEmpty())
            context().say(Severity::Error, m_log.problem());
    });
    connect(&m_log, &NoticeLog::incidentsChanged, this, [this] {
        std::vector<Finding> findings;
        for (const analysis::Incident& incident : *m_log.openIncidents())
            findings.push_back(present::findingOf(incident, snapshot().get()));
        context().setFindings("notices", std::move(findings));
    });
    connect(&m_log, &NoticeLog::finished, &context(), &Context::say);
    connect(&m_log, &NoticeLog::alerted, this, &NoticesPage::alert);
    connect(&context().worker(), &worker::Worker::statusChanged, this, &NoticesPage::updateMessages);
}

void NoticesPage::refresh()
{
    m_filters->refresh();
}

bool NoticesPage::reveal(const Subject& subject)
{
    m_wanted = m_awaiting || m_log.list().query != m_asked ? subject : Subject();
    return m_table->reveal(subject);
}

void NoticesPage::clearFilter()
{
    m_timeline->setSelection({});
    m_unacknowledged->setChecked(false);
    m_filters->clear();
}

// The notice of a cable between switches names only one of them.
void NoticesPage::showOnly(PortRef port)
{
    const Topology& topology = *snapshot()->topology;
    const PortView view = topology.port(port);
    if (!view)
        return;
    QStringList names{view.node->name};
    if (const Node* far = view.node->isSwitch() ? topology.node(view.port->peer.node) : nullptr)
        names << far->name;
    clearFilter();
    m_filters->setHosts(names);
    askAnew();
    setFocus();
}

Result<NoticeFilter> NoticesPage::filter() const
{
    return m_filters->filter().map([this](NoticeFilter filter) {
        filter.time.from -= filter.time.from % 10'000; // so that it is not a new search every second
        filter.time = m_timeline->selection().value_or(filter.time);
        filter.unacknowledged = m_unacknowledged->isChecked();
        return filter;
    });
}

// The strip and the page are never on view together, so one list serves both.
void NoticesPage::ask()
{
    const auto wanted = filter();
    const worker::NoticeQuery query = isVisible() ? worker::NoticeQuery{wanted.value_or(m_shown.query.filter), m_most}
                                                  : worker::NoticeQuery{{}, runsForStrip};
    if (std::exchange(m_asked, query) != query)
        m_log.watch(query);
    else
        m_awaiting = m_awaiting && m_log.list().query != query;
    updateTimeline();
    updateMessages();
}

void NoticesPage::askAnew()
{
    m_most = runsAtFirst;
    m_awaiting = true;
    m_table->view()->scrollToTop();
    ask();
}

void NoticesPage::adoptList()
{
    const worker::NoticeList& list = m_log.list();
    if (list.query != m_asked)
        return;
    if (!isVisible())
        return m_strip->setIncidents(list.incidents);
    if (std::exchange(m_awaiting, false) || !m_pause->isChecked()) {
        const bool first = m_shown.stored == 0;
        m_shown = list;
        m_table->setIncidents(list.incidents);
        if (m_wanted != Subject())
            m_table->reveal(std::exchange(m_wanted, {}));
        m_older->setVisible(list.more && m_most < mostRuns);
        if (std::exchange(m_acknowledged, false))
            m_table->inspect();
        if (first)
            updateTimeline();
    }
    updateMessages();
}

void NoticesPage::updateTimeline()
{
    if (!isVisible() || m_counting.isRunning())
        return;
    m_counting = worker::countNotices(context().worker(), m_filters->period(), 130,
                                      [this](const NoticeCounts& counts) { m_timeline->setCounts(counts); });
}

void NoticesPage::updateMessages()
{
    const Delivery delivery = context().worker().status().delivery;
    const bool isFile = context().worker().target().kind == worker::Target::Kind::File;
    m_delivery->setMessage(delivery == Delivery::Partial ? Severity::Info : Severity::Warning,
                           isFile ? QString() : present::explanation(delivery));
    const auto wanted = isVisible() ? filter() : NoticeFilter();
    m_problem->setMessage(Severity::Error, wanted ? m_log.problem() : present::sentence(wanted.error()));

    const qint64 missed = m_log.list().serial - m_pausedAt;
    const auto range = m_timeline->selection();
    m_count->setText(m_pause->isChecked() ? tr("Paused; %L1 new").arg(std::max<qint64>(missed, 0))
                     : range ? tr("%1 to %2").arg(present::noticeTime(range->from), present::noticeTime(range->to))
                             : tr("%L1 in the history").arg(m_shown.stored));
    m_count->setToolTip(theme::plainTip(m_log.path()));
    const QString quiet = isFile ? tr("A file raises no notices. Open a port or a lab to see them.")
                                 : tr("No notices yet. They appear here as hosts, links and groups come and go.");
    m_strip->setEmptyMessage(isFile ? tr("A file raises no notices.") : tr("No notices yet"));
    m_table->setEmptyMessage(m_shown.stored ? tr("Nothing matches the filter.") : quiet);
}

void NoticesPage::fillMenu(QMenu* menu)
{
    menu->addAction(m_acknowledge);
    if (const present::NoticeRow* row = m_table->current()) {
        const Notice& notice = row->shown().latest;
        if (const QString host = notice.name.section(u' ', 0, 0); std::holds_alternative<PortRef>(notice.subject))
            menu->addAction(tr("Only %1").arg(theme::plainMenuText(host)), this,
                            [this, host] { m_filters->setHosts({host}); });
        if (const int trap = notice.trap.number; trap >= 0)
            menu->addAction(tr("Only Trap %1").arg(trap), this,
                            [this, trap] { m_filters->setTraps(QString::number(trap)); });
    }
    menu->addAction(tr("Clear the Filter"), this, &NoticesPage::clearFilter);
}

void NoticesPage::acknowledge()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Acknowledge"));
    dialog->setLabelText(tr("&Note, if you like:"));
    dialog->setOkButtonText(tr("Acknowledge"));
    dialog->resize(420, dialog->sizeHint().height());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, runs = m_table->selectedRuns()](const QString& note) {
                m_awaiting = m_acknowledged = true;
                m_log.acknowledge(runs, note.trimmed());
            });
    dialog->open();
}

void NoticesPage::exportAs(present::NoticeFormat format)
{
    auto* dialog = new QFileDialog(this, tr("Export Notices"),
                                   format == present::NoticeFormat::Csv ? "notices.csv" : "notices.jsonl");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, format](const QString& path) { m_log.exportTo(path, m_shown.query.filter, format); });
    dialog->open();
}

void NoticesPage::editRules()
{
    auto* dialog = new RulesDialog(m_log.rules(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_log.saveRules(dialog->rules()); });
    dialog->open();
}

// Each replaces the one before, so that a storm cannot bury the desktop.
void NoticesPage::alert(Severity severity, const QString& message)
{
    m_notifying.run(
        [severity, message, last = m_notification] {
            return notifyDesktop(QDBusConnection::sessionBus(), severity, message, last);
        },
        [this, severity, message](const Result<uint>& shown) {
            m_notification = shown.value_or(0);
            if (!shown)
                context().say(
                    severity,
                    tr("%1 (The desktop shows no notifications: %2)").arg(message, present::sentence(shown.error())));
        });
}

} // namespace

PageInfo noticesPage()
{
    return {NoticesPage::tr("Notices"), bellGlyph, [](Context& context) { return new NoticesPage(context); }, true};
}

} // namespace heddle::ui
