// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/overview/cards.h"

#include "fabric/recording.h"
#include "present/words.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"
#include "worker/counterwatch.h"

namespace heddle::ui {
namespace {

using Tone = present::Cell::Tone;

constexpr std::size_t mostManagers = 4;

void paintPanel(QPainter& painter, const QWidget& widget, const QColor& outline)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(widget.palette().base());
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

// The counters' check goes through the watch, which then knows what has grown by the next one.
bool isWatched(const worker::Check& check)
{
    return check.source == u"counters";
}

} // namespace

QToolButton* flatButton(const QString& label, const QString& name)
{
    auto* button = new QToolButton;
    button->setText(label);
    button->setObjectName(name);
    button->setAutoRaise(true);
    return button;
}

Card::Card(const QString& title) : m_body(new QVBoxLayout(this)), m_bar(new QHBoxLayout)
{
    setAccessibleName(title);
    m_body->setContentsMargins(12, 8, 8, 8);
    m_body->setSpacing(0);
    m_bar->addWidget(theme::heading(title));
    m_bar->addStretch();
    m_bar->addStrut(fontMetrics().height() + 10);
    m_bar->setSpacing(6);
    m_body->addLayout(m_bar);
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, *this, theme::hairline());
}

Tile::Tile(const QString& title)
{
    setText(title);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCount({});
}

void Tile::setCount(std::optional<qint64> count, const QString& remark)
{
    m_count = count ? QLocale().toString(*count) : QStringLiteral("–");
    m_remark = remark;
    setAccessibleDescription(m_count + u' ' + remark);
    update();
}

QSize Tile::sizeHint() const
{
    return {80, QFontMetrics(theme::headingFont(1.7)).height() + 2 * fontMetrics().height() + 22};
}

void Tile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, *this, underMouse() || hasFocus() ? palette().highlight().color() : theme::hairline());
    const int line = fontMetrics().height();
    const QRect box = rect().adjusted(12, 9, -8, -9);
    painter.setPen(theme::colour(Tone::Quiet));
    drawElided(painter, box.adjusted(0, box.height() - line, 0, 0), m_remark);
    painter.setPen(palette().text().color());
    drawElided(painter, box.adjusted(0, 0, 0, line - box.height()), text());
    painter.setFont(theme::headingFont(1.7));
    drawElided(painter, box.adjusted(0, line, 0, -line), m_count);
}

StatusRow::StatusRow()
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StatusRow::setStatus(Tone tone, const QString& name, const QString& remark, const QString& tip)
{
    m_tone = tone;
    m_name = present::printable(name);
    m_remark = remark;
    setAccessibleName(m_name + ", " + remark);
    setToolTip(tip.isEmpty() ? QString() : theme::plainTip(present::printable(tip)));
    update();
}

void StatusRow::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::colour(m_tone), 1.2));
    painter.setBrush(m_tone == Tone::Unseen ? QBrush() : theme::colour(m_tone));
    painter.drawEllipse(QPointF(5, height() / 2.0), 3.5, 3.5);
    const QRect box = rect().adjusted(17, 0, -4, 0);
    painter.setPen(theme::colour(Tone::Quiet));
    drawElided(painter, box, m_remark, Qt::AlignRight);
    painter.setPen((underMouse() || hasFocus() ? palette().link() : palette().text()).color());
    QFont underlined = font();
    underlined.setUnderline(hasFocus());
    painter.setFont(underlined);
    drawElided(painter, box.adjusted(0, 0, -fontMetrics().horizontalAdvance(m_remark) - 6, 0), m_name);
}

ManagerCard::ManagerCard(Context& context) : Card(tr("Managers")), m_context(context), m_remark(theme::quietLabel())
{
    setObjectName("managers");
    for (std::size_t i = 0; i < mostManagers; ++i) {
        body()->addWidget(m_rows.emplace_back(new StatusRow));
        connect(m_rows.back(), &StatusRow::clicked, this, [this, i] {
            const Snapshot& snapshot = *m_context.snapshot();
            if (const PortView view = i < snapshot.managers.size()
                                          ? snapshot.topology->portByGuid(snapshot.managers[i].port)
                                          : PortView())
                m_context.select(view.ref());
        });
    }
    body()->addWidget(m_remark);
}

void ManagerCard::refresh()
{
    const Snapshot& snapshot = *m_context.snapshot();
    QStringList more;
    for (std::size_t i = 0; i < mostManagers; ++i)
        m_rows[i]->setHidden(i >= snapshot.managers.size());
    for (std::size_t i = 0; const Manager& manager : snapshot.managers) {
        const QString name =
            manager.port ? snapshot.topology->portName(manager.port) : tr("LID %1").arg(manager.lid.value);
        const Tone tone = manager.state == Manager::State::Master    ? Tone::Good
                          : manager.state == Manager::State::Standby ? Tone::Quiet
                                                                     : Tone::Warning;
        if (i < mostManagers)
            m_rows[i++]->setStatus(
                tone, name, present::word(manager.state),
                tr("%1: LID %2, priority %3")
                    .arg(name, QString::number(manager.lid.value), QString::number(manager.priority)));
        else
            more << present::printable(name);
    }
    m_remark->setText(!more.isEmpty()              ? tr("Also: %1").arg(more.join(", "))
                      : !snapshot.managers.empty() ? QString()
                      : isTopologyFile(snapshot)   ? tr("A topology file names none.")
                      : snapshot.time.isNull()     ? tr("Not known yet.")
                                                   : tr("None answers."));
    m_remark->setHidden(m_remark->text().isEmpty());
}

CheckCard::CheckCard(Context& context)
    : Card(tr("Deeper checks")), m_context(context), m_all(flatButton(tr("Run all"), "runAll"))
{
    setObjectName("checks");
    bar()->addWidget(m_all);
    for (const worker::Check& check : worker::healthChecks())
        m_entries.push_back({check, new StatusRow, flatButton(tr("Stop"), "run-" + check.source)});
    for (Entry& entry : m_entries) {
        auto* line = new QHBoxLayout;
        entry.button->setMinimumWidth(entry.button->sizeHint().width());
        entry.row->setObjectName("check-" + entry.check.source);
        line->addWidget(entry.row);
        line->addWidget(entry.button);
        body()->addLayout(line);
        connect(entry.button, &QToolButton::clicked, this,
                [this, &entry] { isRunning(entry) ? stop(entry) : run(entry); });
        connect(entry.row, &StatusRow::clicked, this, [this, &entry] {
            if (!entry.problem.isEmpty())
                m_context.say(Severity::Warning, entry.problem);
            else
                m_context.open({}, entry.check.source == u"drift" ? "vfabrics" : entry.check.source);
        });
    }
    connect(m_all, &QToolButton::clicked, this, [this] {
        for (Entry& entry : m_entries)
            run(entry);
    });
    const auto& watch = worker::CounterWatch::of(context.worker());
    connect(&watch, &worker::CounterWatch::stateChanged, this, [this, &watch] {
        Entry& entry = *std::ranges::find_if(m_entries, isWatched, &Entry::check);
        entry.problem = watch.problem();
        entry.time = watch.activity()->time;
        if (!entry.time.isNull())
            m_context.setFindings(entry.check.source, watch.activity()->findings);
        refresh();
    });
}

bool CheckCard::isRunning(const Entry& entry) const
{
    const auto& watch = worker::CounterWatch::of(m_context.worker());
    return isWatched(entry.check) ? watch.isReading() || watch.isPolling() : entry.job.isRunning();
}

void CheckCard::run(Entry& entry)
{
    if (isWatched(entry.check))
        return worker::CounterWatch::of(m_context.worker()).checkErrors();
    entry.job = worker::runCheck(m_context.worker(), entry.check, [this, &entry](Result<std::vector<Finding>> found) {
        entry.problem = found ? QString() : present::sentence(found.error());
        if (found) {
            entry.time = QDateTime::currentDateTimeUtc();
            m_context.setFindings(entry.check.source, std::move(*found));
        }
        refresh();
    });
    refresh();
}

void CheckCard::stop(Entry& entry)
{
    if (isWatched(entry.check))
        worker::CounterWatch::of(m_context.worker()).stop();
    entry.job.cancel();
    refresh();
}

QStringList CheckCard::unchecked() const
{
    QStringList titles;
    for (const Entry& entry : m_entries) {
        if (!m_context.findings().contains(entry.check.source))
            titles << entry.check.title;
    }
    return titles;
}

void CheckCard::describe(const Entry& entry)
{
    const QString& title = entry.check.title;
    const bool polled = isWatched(entry.check) && worker::CounterWatch::of(m_context.worker()).isPolling();
    const auto found = m_context.findings().find(entry.check.source);
    entry.button->setText(isRunning(entry) ? tr("Stop") : tr("Run"));
    entry.button->setAccessibleName(entry.button->text() + ": " + title);
    entry.button->setToolTip(entry.check.cost);
    if (isRunning(entry) && !polled)
        return entry.row->setStatus(Tone::Unseen, title, tr("running…"));
    if (!entry.problem.isEmpty())
        return entry.row->setStatus(Tone::Unseen, title, tr("failed"), entry.problem);
    if (found == m_context.findings().end())
        return entry.row->setStatus(Tone::Unseen, title, tr("not run"), entry.check.cost);
    const std::vector<Finding>& findings = found->second;
    const Severity worst =
        findings.empty() ? Severity::Info : std::ranges::max(findings, {}, &Finding::severity).severity;
    entry.row->setStatus(worst == Severity::Info ? Tone::Good : present::severityCell(worst).tone, title,
                         findings.empty() ? tr("clear") : tr("%Ln found", nullptr, static_cast<int>(findings.size())),
                         entry.time.isNull()
                             ? tr("Checked by its page")
                             : tr("Checked at %1").arg(entry.time.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss")));
}

void CheckCard::refresh()
{
    const Snapshot& snapshot = *m_context.snapshot();
    const bool checkable = snapshot.source != Snapshot::Source::None && !isTopologyFile(snapshot);
    m_all->setEnabled(checkable);
    for (const Entry& entry : m_entries) {
        entry.button->setEnabled(checkable);
        describe(entry);
    }
    emit changed();
}

} // namespace heddle::ui
