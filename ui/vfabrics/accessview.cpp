// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/accessview.h"

#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "policy/reach.h"
#include "present/words.h"
#include "ui/vfabrics/dialogs.h"
#include "ui/widgets/theme.h"

#include <QStandardItemModel>

namespace heddle::ui {
namespace {

using policy::Isolation;
using present::Cell;
using present::Table;
using State = StateBadge::State;

// In a tip. A cell is made at each painting, and naming thousands of ports takes milliseconds.
constexpr std::size_t mostNamed = 200;

Cell portsCell(const Topology& topology, const std::vector<Guid>& ports, Cell::Tone tone)
{
    Cell cell = present::countCell(ports.size());
    if (!ports.empty()) {
        cell.tone = tone;
        cell.tip = ports.size() <= mostNamed ? describePorts(topology, ports, 20) : QString();
    }
    return cell;
}

Table isolationTable(const SnapshotPtr& snapshot, const std::shared_ptr<const Isolation>& isolation)
{
    using Entry = Isolation::Entry;
    const auto ports = [snapshot](std::vector<Guid> Entry::* list, Cell::Tone tone) {
        return [snapshot, list, tone](const Entry& entry) { return portsCell(*snapshot->topology, entry.*list, tone); };
    };
    return present::TableOf<Entry>(std::shared_ptr<const std::vector<Entry>>(isolation, &isolation->vfabrics))
        .text(AccessView::tr("vFabric"),
              [](const Entry& entry) { return entry.name.isEmpty() ? text(entry.pkey) : entry.name; })
        .text(AccessView::tr("Isolated"),
              [](const Entry& entry) {
                  if (entry.leaks.empty() && entry.unenforced.empty())
                      return entry.isolated() ? Cell{AccessView::tr("yes"), {}, Cell::Tone::Good}
                                              : present::unknownCell();
                  return Cell{AccessView::tr("no"), {}, Cell::Tone::Warning};
              })
        .number(AccessView::tr("Hosts"), ports(&Entry::members, Cell::Tone::Plain))
        .number(AccessView::tr("Full in Default"), ports(&Entry::fullInDefault, Cell::Tone::Warning))
        .number(AccessView::tr("Unenforced"), ports(&Entry::unenforced, Cell::Tone::Warning))
        .number(AccessView::tr("Unread"), ports(&Entry::unread, Cell::Tone::Unseen))
        .text(AccessView::tr("Reaches outside through"),
              [snapshot](const Entry& entry) {
                  QStringList names;
                  QStringList tips;
                  for (const Isolation::Leak& leak : entry.leaks) {
                      names << (leak.name.isEmpty() ? text(leak.pkey) : leak.name);
                      if (tips.size() < 4 && leak.outsiders.size() <= mostNamed)
                          tips << names.back() + ": " + describePorts(*snapshot->topology, leak.outsiders);
                  }
                  for (const QString& other : entry.sharesKeyWith)
                      names << AccessView::tr("%1 (same key)").arg(other);
                  return names.isEmpty() ? present::noneCell()
                                         : Cell{.text = names.join(", "), .tip = tips.join(u'\n')};
              })
        .subject([](const Entry& entry) { return entry.pkey; })
        .key([](const Entry& entry) { return entry.pkey.value; });
}

Note pathNote(const policy::PathAnswer& path, Draft* draft)
{
    if (!path.found)
        return {Note::Mark::Warning, AccessView::tr("By the files, the SA gives no path. %1").arg(path.reason)};
    QStringList facts{AccessView::tr("P_Key %1").arg(text(path.pkey)), AccessView::tr("SL %1").arg(path.sl.value)};
    if (path.vl)
        facts << AccessView::tr("VL %1").arg(path.vl->value);
    if (path.mtuLimit)
        facts << AccessView::tr("at most %1").arg(mtuText(*path.mtuLimit));
    if (path.rateLimit)
        facts << AccessView::tr("at most %1").arg(rateText(*path.rateLimit));
    Note note{Note::Mark::Info,
              AccessView::tr("By the files, a path query gets %1. %2").arg(facts.join(", "), path.reason)};
    if (path.place.line) {
        note.action = QStringLiteral("%1:%2").arg(path.place.path.section(u'/', -1), QString::number(path.place.line));
        note.act = [draft, place = path.place] { emit draft->lineWanted(place.path, place.line); };
    }
    return note;
}

} // namespace

AccessView::AccessView(Draft& draft)
    : DraftView(draft), m_state(new QComboBox), m_a(new PortEditor(draft.context())),
      m_b(new PortEditor(draft.context())), m_pkey(new QLineEdit), m_service(new QLineEdit), m_class(new QLineEdit),
      m_answer(new NoteList("reachAnswer", tr("Answer"))),
      m_isolation(new TableView(draft.context(), "isolation", tr("Isolation")))
{
    m_state->setObjectName("accessState");
    m_state->setAccessibleName(tr("State to ask about"));
    m_state->addItems({tr("on the live fabric"), tr("as configured"), tr("with the draft")});
    for (const auto& [edit, name, title] :
         {std::tuple<QLineEdit*, const char*, QString>{m_a, "reachFrom", tr("Host A")},
          {m_b, "reachTo", tr("Host B")},
          {m_pkey, "pathKey", tr("any P_Key")},
          {m_service, "pathService", tr("any service ID")},
          {m_class, "pathClass", tr("any QoS class")}}) {
        edit->setObjectName(name);
        edit->setAccessibleName(title);
        edit->setPlaceholderText(title);
        edit->setMaximumWidth(200);
    }
    m_answer->setMinimumHeight(3 * fontMetrics().height());
    m_isolation->view()->setMinimumHeight(60);
    m_export = toolButton("exportIsolation", tr("Export Report…"), theme::glyph::save, this,
                          [this] { saveAs(context(), this, "isolation.txt", m_report); });
    m_export->setEnabled(false);
    m_isolation->addToBar(m_export);
    m_isolation->setEmptyMessage(tr("There is no vFabric but Default, so nothing is kept apart."));

    QVBoxLayout* layout = columnIn(this);
    layout->addLayout(rowOf({theme::heading(tr("Can they talk?")), m_a, m_b, m_state, nullptr}));
    layout->addLayout(rowOf({theme::label(tr("Path query")), m_pkey, m_service, m_class, nullptr}));
    layout->addWidget(m_answer, 2);
    layout->addSpacing(4);
    layout->addWidget(m_isolation, 5);

    for (PortEditor* editor : {m_a, m_b})
        connect(editor, &PortEditor::portChanged, this, &AccessView::answer);
    for (QLineEdit* edit : {m_pkey, m_service, m_class})
        connect(edit, &QLineEdit::textChanged, this, &AccessView::answer);
    connect(m_state, &QComboBox::currentIndexChanged, this, [this] {
        invalidate();
        emit stateChanged();
    });
    connect(&context().worker(), &worker::Worker::snapshotChanged, this, [this] {
        if (!m_isolationJob.isRunning())
            invalidate();
    });
}

void AccessView::askFrom(PortRef port)
{
    m_a->setPort(port);
    m_b->setFocus();
    m_b->selectAll();
}

policy::ConfigurationPtr AccessView::configuration() const
{
    return !draft().site() ? nullptr : state() == State::Draft ? draft().configuration() : draft().configured();
}

void AccessView::refresh()
{
    const auto* states = qobject_cast<QStandardItemModel*>(m_state->model());
    states->item(static_cast<int>(State::Configured))->setEnabled(draft().site());
    states->item(static_cast<int>(State::Draft))->setEnabled(draft().isChanged());
    // A topology file has no live keys to ask about.
    if (state() == State::Live && draft().isOffline() && draft().site() && !context().snapshot()->keysRead)
        return m_state->setCurrentIndex(static_cast<int>(State::Configured));
    if (state() == State::Draft && !draft().isChanged())
        return m_state->setCurrentIndex(static_cast<int>(State::Live));
    answer();
    m_isolationJob = worker::findPolicyIsolation(context().worker(), configuration(), state() == State::Live,
                                                 [this, now = context().snapshot()](Result<Isolation> found) {
                                                     showIsolation(std::move(found).value_or(Isolation()), now);
                                                 });
}

void AccessView::showIsolation(Isolation isolation, const SnapshotPtr& snapshot)
{
    const auto shared = std::make_shared<const Isolation>(std::move(isolation));
    m_isolation->setTitle(shared->unread.empty() ? tr("Isolation")
                                                 : tr("Isolation, not counting %Ln unread port(s)", nullptr,
                                                      static_cast<int>(shared->unread.size())));
    m_isolation->setTable(isolationTable(snapshot, shared));
    m_report = [shared, snapshot, state = StateBadge::word(state())] {
        return (tr("State: %1, %2").arg(state, snapshot->time.toUTC().toString(Qt::ISODate)) + "\n\n" +
                policy::isolationText(*shared, *snapshot->topology))
            .toUtf8();
    };
    m_export->setEnabled(true);
}

Result<policy::PathQuery> AccessView::query(Guid source, Guid destination) const
{
    Result<policy::PathQuery> made = policy::PathQuery{source, destination};
    const auto take = [&]<typename T>(std::optional<T> policy::PathQuery::* part, const QLineEdit* edit,
                                      std::uint64_t most, const QString& what) {
        if (!made || edit->text().trimmed().isEmpty())
            return;
        if (const auto number = numberIn(edit->text(), most, what))
            (*made).*part = static_cast<T>(*number);
        else
            made = fail(number.error());
    };
    take(&policy::PathQuery::pkey, m_pkey, 0xffff, tr("P_Key"));
    take(&policy::PathQuery::service, m_service, ~0ULL, tr("Service ID"));
    take(&policy::PathQuery::qosClass, m_class, 0xfff, tr("QoS class"));
    return made;
}

// Where each of two hosts that cannot talk belongs, and the way to change that.
void AccessView::addRemedies(std::vector<Note>& notes, Guid a, Guid b)
{
    const Snapshot& now = *context().snapshot();
    const policy::ConfigurationPtr names = configuration();
    const KeyTables& keys = state() == State::Live || !names ? *now.keys : names->keys;
    for (const auto& [port, other] : {std::pair(a, b), std::pair(b, a)}) {
        QStringList memberships;
        const policy::ConfiguredVFabric* home = nullptr; // where it would reach a newcomer
        for (const PKey key : keys.at(port)) {
            if (!key.isValid())
                continue;
            memberships
                << (key.isFull() ? tr("%1 (full)") : tr("%1 (limited)")).arg(policy::nameOf(names.get(), key.base()));
            if (!home && key.isFull() && draft().isEditable())
                home = draft().configuration()->find(key.base());
        }
        Note note{Note::Mark::Info, tr("%1 is in %2.").arg(now.topology->portName(port), memberships.join(", "))};
        if (home) {
            note.action = tr("Add the Other to %1…").arg(vfabricName(*home));
            note.act = [this, id = home->id, word = text(other)] { askHosts(draft(), this, id, word); };
        }
        notes.push_back(std::move(note));
    }
    if (state() == State::Live && names &&
        policy::canReach(*now.topology, names->keys, names.get(), a, b).answer == policy::Reach::Answer::Yes)
        notes.push_back(
            {Note::Mark::Warning, tr("By the manager's files they can, so the fabric has drifted from those.")});
}

void AccessView::answer()
{
    m_pathJob.cancel();
    const Snapshot& now = *context().snapshot();
    const PortView a = now.topology->port(m_a->port());
    const PortView b = now.topology->port(m_b->port());
    if (!a || !b)
        return m_answer->setNotes(
            {{Note::Mark::Info, tr("Name two hosts to see on which vFabrics they can talk, or why they cannot.")}});

    const policy::ConfigurationPtr names = configuration();
    const policy::Reach reach =
        policy::canReach(*now.topology, state() == State::Live || !names ? *now.keys : names->keys, names.get(),
                         a.port->guid, b.port->guid);
    using Answer = policy::Reach::Answer;
    std::vector<Note> notes{{reach.answer == Answer::Yes  ? Note::Mark::Good
                             : reach.answer == Answer::No ? Note::Mark::Loss
                                                          : Note::Mark::Warning,
                             reach.reason}};
    if (reach.answer == Answer::No)
        addRemedies(notes, a.port->guid, b.port->guid);
    const Result<policy::PathQuery> asked = query(a.port->guid, b.port->guid);
    if (!asked)
        notes.push_back({Note::Mark::Error, present::sentence(asked.error())});
    if (!asked || !draft().site() || (reach.answer == Answer::No && state() == State::Live))
        return m_answer->setNotes(notes);
    m_pathJob = worker::queryPolicyPath(
        context().worker(), state() == State::Draft ? draft().files() : draft().site()->files, *asked,
        [this, notes](const Result<policy::PathAnswer>& path) {
            std::vector<Note> all = notes;
            all.push_back(path ? pathNote(*path, &draft()) : Note{Note::Mark::Error, present::sentence(path.error())});

            m_answer->setNotes(std::move(all));
        });
}

} // namespace heddle::ui
