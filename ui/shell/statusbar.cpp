// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/statusbar.h"

#include "present/words.h"
#include "ui/widgets/theme.h"

namespace heddle::ui {
namespace {

QString ageText(const QDateTime& time)
{
    const auto seconds = static_cast<int>(time.secsTo(QDateTime::currentDateTimeUtc()));
    if (seconds < 60)
        return seconds < 10 ? StatusBar::tr("just now") : StatusBar::tr("%1 s ago").arg(seconds / 10 * 10);
    if (seconds < 2 * 3600)
        return StatusBar::tr("%1 min ago").arg(seconds / 60);
    return seconds < 48 * 3600 ? StatusBar::tr("%1 h ago").arg(seconds / 3600)
                               : time.toLocalTime().date().toString(Qt::ISODate);
}

} // namespace

StatusBar::StatusBar(Context& context)
    : m_context(context), m_lab(theme::heading(tr("LAB"))), m_port(theme::label()), m_manager(theme::label()),
      m_source(theme::label()), m_notices(theme::label()), m_activity(theme::label()), m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel")))
{
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 2);
    m_lab->setAutoFillBackground(true);
    m_lab->setBackgroundRole(QPalette::Highlight);
    m_lab->setForegroundRole(QPalette::HighlightedText);
    m_lab->setToolTip(tr("A real subnet manager on a simulated fabric. Nothing here reaches hardware."));
    for (QLabel* label : {m_lab, m_port, m_manager, m_source, m_notices}) {
        label->setContentsMargins(8, 0, 8, 0);
        addWidget(label);
    }
    m_progress->setFixedSize(140, 8);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_cancel->setFixedHeight(fontMetrics().height() + 6);
    setMinimumHeight(m_cancel->height() + 7);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activity, m_progress, m_cancel})
        addPermanentWidget(widget);

    connect(m_cancel, &QPushButton::clicked, &context.worker(), &worker::Worker::cancelRefresh);
    connect(&context.worker(), &worker::Worker::statusChanged, this, &StatusBar::refresh);
    connect(&context.worker(), &worker::Worker::snapshotChanged, this, &StatusBar::refresh);
    connect(&m_clock, &QTimer::timeout, this, &StatusBar::refresh);
    m_clock.start(5000);
    refresh();
}

void StatusBar::refresh()
{
    const worker::Status& status = m_context.worker().status();
    const Snapshot& snapshot = *m_context.snapshot();
    const auto set = [](QLabel* label, const QString& text, const QString& tip = {}) {
        label->setText(present::printable(text));
        label->setToolTip(theme::plainTip(tip));
        label->setHidden(text.isEmpty());
    };
    const bool read = snapshot.source != Snapshot::Source::None;
    const bool connected = !status.port.isEmpty();
    m_lab->setHidden(status.labFolder.isEmpty());
    const QStringList route{m_context.worker().target().host, status.port, present::word(snapshot.type)};
    set(m_port, connected ? route.mid(route.front().isEmpty() ? 1 : 0).join(" · ") : QString(),
        tr("MADs sent: %1\nTimed out: %2\nDropped as nonsense: %3")
            .arg(status.sent)
            .arg(status.timeouts)
            .arg(status.dropped));

    QStringList managers;
    for (const Manager& manager : snapshot.managers)
        managers << tr("%1: %2, priority %3")
                        .arg(snapshot.topology->portName(manager.port), present::word(manager.state),
                             QString::number(manager.priority));
    set(m_manager,
        snapshot.master()   ? tr("Master: %1").arg(snapshot.topology->portName(snapshot.master()->port))
        : read && connected ? tr("No manager")
                            : QString(),
        managers.join(u'\n'));
    const bool stale = status.phase == worker::Status::Phase::Failed;
    m_source->setFont(stale ? theme::headingFont() : font());
    const QString source = stale ? tr("Stale: read from %1, %2") : tr("Read from %1, %2");
    set(m_source, read ? source.arg(present::word(snapshot.source), ageText(snapshot.time)) : QString());
    set(m_notices, connected ? tr("Notices: %1").arg(present::word(status.delivery)) : QString(),
        present::explanation(status.delivery));

    set(m_activity, status.activity);
    m_progress->setHidden(status.activity.isEmpty());
    m_progress->setRange(0, static_cast<int>(status.total));
    m_progress->setValue(static_cast<int>(status.done));
    m_cancel->setHidden(status.activity.isEmpty() || status.phase == worker::Status::Phase::Opening);
}

} // namespace heddle::ui
