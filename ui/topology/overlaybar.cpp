// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/topology/overlaybar.h"

#include "fabric/recording.h"
#include "fabric/text.h"
#include "present/fabrictables.h"
#include "present/grouptables.h"
#include "present/overlays.h"
#include "present/treediagram.h"
#include "present/words.h"
#include "worker/counterwatch.h"
#include "worker/lanejobs.h"
#include "worker/multicastjobs.h"

#include <QBoxLayout>

namespace heddle::ui {

OverlayBar::OverlayBar(Context& context)
    : m_context(context), m_kind(new QComboBox), m_choice(new QComboBox), m_from(new PortEditor(context)),
      m_to(new PortEditor(context)), m_poll(new QPushButton)
{
    m_kind->addItems({tr("Link state"), tr("Link speed"), tr("vFabric members"), tr("Multicast tree"), tr("Path"),
                      tr("Load"), tr("Errors")});
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(28);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (const auto& [widget, name, title] : std::initializer_list<std::tuple<QWidget*, const char*, QString>>{
             {m_kind, "overlay", tr("Overlay")},
             {m_choice, "overlayChoice", tr("vFabric or group")},
             {m_from, "pathFrom", tr("From")},
             {m_to, "pathTo", tr("To")},
             {m_poll, "mapPolling", {}}}) {
        widget->setObjectName(name);
        widget->setAccessibleName(title);
        layout->addWidget(widget);
    }
    for (PortEditor* end : {m_from, m_to}) {
        end->setPlaceholderText(end->accessibleName());
        end->setMaximumWidth(150);
        connect(end, &PortEditor::portChanged, this, &OverlayBar::refresh);
    }
    auto* watch = &worker::CounterWatch::of(context.worker());
    connect(m_poll, &QPushButton::clicked, this, [watch] { watch->isPolling() ? watch->stop() : watch->start(); });
    for (const auto signal : {&worker::CounterWatch::activityChanged, &worker::CounterWatch::stateChanged}) {
        connect(watch, signal, this, [this] {
            if (kind() >= Kind::Load && isVisible())
                refresh();
            else if (kind() >= Kind::Load)
                m_maker = [] { return present::Overlay(); }; // which lets go of an old reading
        });
    }
    connect(m_kind, &QComboBox::currentIndexChanged, this, &OverlayBar::begin);
    connect(m_choice, &QComboBox::currentIndexChanged, this,
            [this] { kind() == Kind::Members ? showMembers() : showTree(); });
    begin();
}

void OverlayBar::showEvent(QShowEvent*)
{
    if (kind() > Kind::Members)
        refresh();
}

void OverlayBar::setPathEnd(PortRef port, bool start)
{
    m_kind->setCurrentIndex(static_cast<int>(Kind::Path));
    (start ? m_from : m_to)->setPort(port);
}

void OverlayBar::begin()
{
    m_job.cancel();
    m_multicast.reset();
    offer({});
    m_choice->setVisible(kind() == Kind::Members || kind() == Kind::Tree);
    m_from->setVisible(kind() == Kind::Path);
    m_to->setVisible(kind() == Kind::Path);
    const bool live = m_context.snapshot()->source != Snapshot::Source::File;
    m_poll->setVisible(live && kind() >= Kind::Load);
    if (live && kind() == Kind::Errors)
        worker::CounterWatch::of(m_context.worker()).checkErrors();
    if (kind() > Kind::Members)
        publish({}, tr("Reading…"));
    refresh();
}

void OverlayBar::refresh()
{
    const SnapshotPtr snapshot = m_context.snapshot();
    if (kind() > Kind::Speed && isTopologyFile(*snapshot))
        return publish({}, tr("A topology file holds nothing for this overlay."));
    if (snapshot->recording && (kind() == Kind::Load || (kind() == Kind::Errors && !snapshot->recording->counters)))
        return publish({}, tr("This snapshot holds nothing for this overlay."));
    switch (kind()) {
    case Kind::State: return publish([snapshot] { return present::stateOverlay(*snapshot); });
    case Kind::Speed: return publish([snapshot] { return present::speedOverlay(*snapshot->topology); });
    case Kind::Members: return showMembers();
    case Kind::Tree: return fetchTrees();
    case Kind::Path: return fetchPath();
    case Kind::Load:
    case Kind::Errors: return showCounters();
    }
}

void OverlayBar::publish(Maker maker, const QString& remark)
{
    m_maker = maker ? std::move(maker) : [] { return present::Overlay(); };
    m_remark = remark;
    emit changed();
}

// Keeps the choice, where it is still on offer.
void OverlayBar::offer(const QStringList& choices)
{
    const QSignalBlocker quiet(m_choice);
    const QString chosen = m_choice->currentText();
    const auto same = [&](int index) { return m_choice->itemText(index) == choices[index]; };
    if (m_choice->count() == choices.size() && std::ranges::all_of(std::views::iota(0, m_choice->count()), same))
        return;
    m_choice->clear();
    m_choice->addItems(choices);
    m_choice->setCurrentText(chosen);
}

void OverlayBar::showMembers()
{
    const SnapshotPtr snapshot = m_context.snapshot();
    QStringList names;
    for (const VFabric& each : *snapshot->vfabrics)
        names << present::printable(present::nameOf(each));
    offer(names);
    const int index = m_choice->currentIndex();
    if (index < 0)
        return publish({}, tr("No port's P_Keys have been read."));
    publish([snapshot, index] { return present::memberOverlay(*snapshot->topology, snapshot->vfabrics->at(index)); },
            present::unreadPorts(*snapshot));
}

void OverlayBar::fetchTrees()
{
    m_job = worker::readMulticast(
        m_context.worker(), {.previous = m_multicast}, [this](const Result<analysis::MulticastPtr>& read) {
            if (!read)
                return publish({}, present::sentence(read.error()));
            m_multicast = *read;
            QStringList names;
            for (const analysis::CheckedGroup& each : m_multicast->groups) {
                const Group& group = each.group;
                const QString meaning = present::meaningText(group.mgid);
                const QString what = !meaning.isEmpty() ? meaning
                                     : group.mgid       ? text(group.mgid)
                                                        : hexText(group.mlid.value, 4);
                names << (group.pkey.isValid()
                              ? tr("%1 in %2")
                                    .arg(what, present::printable(present::nameOf(*m_multicast->snapshot, group.pkey)))
                              : what);
            }
            offer(names);
            showTree();
        });
}

void OverlayBar::showTree()
{
    const int index = m_choice->currentIndex();
    if (index < 0)
        return publish({}, tr("The fabric has no multicast group."));
    const analysis::CheckedGroup& group = m_multicast->groups[index];
    publish([multicast = m_multicast, &group] { return present::treeOverlay(*multicast->snapshot, *group.tree); },
            group.tree->root == analysis::MulticastTree::Root::None ? present::rootText(group) : QString());
}

void OverlayBar::fetchPath()
{
    m_job.cancel();
    if (!m_from->port() || !m_to->port())
        return publish({}, tr("Name both ends, or choose them from a node's menu."));
    m_job = worker::tracePath(
        m_context.worker(), {.from = m_from->port(), .to = m_to->port()}, [this](const Result<Path>& path) {
            if (!path)
                return publish({}, present::sentence(path.error()));
            std::vector<PortRef> exits;
            std::ranges::transform(path->hops, std::back_inserter(exits), &Hop::out);
            const bool stops = !path->arrives && !path->findings.empty();
            publish([snapshot = path->snapshot, exits] { return present::pathOverlay(*snapshot->topology, exits); },
                    stops ? std::ranges::max(path->findings, {}, &Finding::severity).message : QString());
        });
}

void OverlayBar::showCounters()
{
    const auto& watch = worker::CounterWatch::of(m_context.worker());
    const analysis::ActivityPtr activity = watch.activity();
    const bool load = kind() == Kind::Load;
    const auto hasLoad = [](const analysis::PortActivity& port) { return port.load.has_value(); };
    m_poll->setText(watch.isPolling() ? tr("Stop Polling") : tr("Start Polling"));
    if (!watch.problem().isEmpty())
        return publish({}, watch.problem());
    if (load ? std::ranges::none_of(activity->ports, hasLoad) : activity->time.isNull())
        return publish({}, watch.isPolling() || watch.isReading() ? tr("Reading the counters…")
                                                                  : tr("Start polling to read the ports' counters."));
    QString remark = tr("As read at %1.").arg(activity->time.toLocalTime().toString(u"hh:mm:ss"));
    if (activity->unread > 0)
        remark += u' ' + tr("%Ln port(s) could not be read.", nullptr, static_cast<int>(activity->unread));
    publish([activity, load] { return load ? present::loadOverlay(*activity) : present::errorOverlay(*activity); },
            remark);
}

} // namespace heddle::ui
