// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/liveview.h"

#include "fabric/hostlist.h"
#include "fabric/recording.h"
#include "present/fabrictables.h"
#include "present/words.h"
#include "ui/vfabrics/dialogs.h"
#include "ui/widgets/theme.h"
#include "worker/lookup.h"

#include <QSplitter>

namespace heddle::ui {
namespace {

using present::Cell;

constexpr char fullGlyph[] = "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M7.5 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0"
                             "M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0M10.5 12a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M11 12h2";
constexpr char limitedGlyph[] = "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0";

// Adds to a live column what the draft would do to each row.
void annotate(present::Column& column, const std::function<QString(std::size_t)>& change)
{
    column.cell = [live = column.cell, change](std::size_t row) {
        Cell cell = live(row);
        if (const QString words = change(row); !words.isEmpty()) {
            cell.text = LiveView::tr("%1 (draft: %2)").arg(cell.text, words);
            cell.tone = Cell::Tone::Warning;
        }
        return cell;
    };
}

const policy::ConfiguredVFabric* counterpart(const policy::Configuration& configuration, const VFabric& live)
{
    // Several may share a key, and a draft may have changed either that or the name.
    const auto named = std::ranges::find_if(configuration.vfabrics, [&](const policy::ConfiguredVFabric& each) {
        return each.vfabric.name == live.name && each.vfabric.pkey == live.pkey;
    });
    return named != configuration.vfabrics.end() ? &*named : configuration.find(live.pkey);
}

} // namespace

LiveView::LiveView(Draft& draft)
    : DraftView(draft), m_context(draft.context()), m_shown(m_context.snapshot()), m_found(m_shown->vfabrics),
      m_unread(new Banner), m_vfabrics(new TableView(m_context, "vfabrics", tr("Virtual fabrics"))),
      m_members(new TableView(m_context, "members", tr("Members")))
{
    m_members->sortBy(0);
    m_lookUp = makeLookUp();
    makeActions();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_vfabrics);
    splitter->addWidget(m_members);
    splitter->setSizes({230, 300});
    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(m_unread);
    layout->addWidget(m_lookUp);
    layout->addWidget(splitter, 1);
    m_lookUp->hide();
    connect(m_vfabrics, &TableView::currentChanged, this, &LiveView::showMembers);
    connect(m_members->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LiveView::offerActions);
}

void LiveView::refresh()
{
    if (std::exchange(m_plan, draft().plan()) != draft().plan())
        showTables();
    offerActions();
}

QWidget* LiveView::makeLookUp()
{
    auto* bar = new QWidget;
    QHBoxLayout* layout = rowOf({});
    bar->setLayout(layout);
    m_seenFrom = new PortEditor(m_context);
    for (const auto& [name, title, width] : {std::tuple("lookUpName", tr("Name"), 3),
                                             {"lookUpIndex", tr("Index"), 1},
                                             {"lookUpKey", tr("P_Key"), 2},
                                             {"lookUpSl", tr("SL"), 1},
                                             {"lookUpService", tr("Service ID"), 3},
                                             {"lookUpMgid", tr("MGID"), 4},
                                             {"lookUpPort", tr("As seen from"), 3}}) {
        QLineEdit* edit = layout->count() == 6 ? m_seenFrom : new QLineEdit;
        edit->setObjectName(name);
        edit->setPlaceholderText(title);
        edit->setAccessibleName(title);
        edit->setMinimumWidth(52);
        edit->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(edit, width);
        connect(edit, &QLineEdit::textChanged, this, &LiveView::showSnapshot);
    }
    return bar;
}

void LiveView::makeActions()
{
    const auto add = [this](TableView* table, const char* name, const QString& title, const char* glyph,
                            const std::function<void()>& run) {
        auto* action = new QAction(theme::icon(glyph), title, this);
        connect(action, &QAction::triggered, this, run);
        QToolButton* button = toolButton(name, title, glyph, this, [] {});
        button->setDefaultAction(action);
        table->addToBar(button);
        connect(table, &TableView::menuOpening, this, [action](QMenu* menu) { menu->addAction(action); });
        return action;
    };
    const auto withId = [this](const std::function<void(const QString&)>& run) {
        return [this, run] {
            if (const policy::ConfiguredVFabric* configured = inDraft(chosen()))
                run(configured->id);
        };
    };
    m_new = add(m_vfabrics, "newVFabric", tr("New…"), theme::glyph::add, [this] { askNewVFabric(draft(), this); });
    m_vfabricActions = {add(m_vfabrics, "editVFabric", tr("Edit"), theme::glyph::edit,
                            withId([this](const QString& id) { emit settingsWanted(id); })),
                        add(m_vfabrics, "deleteVFabric", tr("Delete"), theme::glyph::remove,
                            withId([this](const QString& id) { draft().submit({policy::DeleteVFabric{id}}); })),
                        add(m_members, "addHosts", tr("Add Hosts…"), theme::glyph::add,
                            withId([this](const QString& id) { askHosts(draft(), this, id); }))};
    m_memberActions = {
        add(m_members, "makeFull", tr("Full"), fullGlyph, [this] { setMembership(Membership::Full); }),
        add(m_members, "makeLimited", tr("Limited"), limitedGlyph, [this] { setMembership(Membership::Limited); }),
        add(m_members, "removeMembers", tr("Remove"), theme::glyph::close,
            [this] { setMembership(Membership::None); })};
    m_memberActions.back()->setShortcut(QKeySequence::Delete);
    m_memberActions.back()->setShortcutContext(Qt::WidgetShortcut);
    m_members->view()->addAction(m_memberActions.back());

    m_lookUpButton = toolButton("lookUp", tr("Look Up"), theme::glyph::search, this, [] {});
    m_lookUpButton->setToolTip(tr("By name, index, P_Key, SL, service ID or MGID, or as one port sees them"));
    m_lookUpButton->setCheckable(true);
    m_vfabrics->addToBar(m_lookUpButton);
    connect(m_lookUpButton, &QToolButton::toggled, this, [this](bool on) {
        m_lookUp->setVisible(on);
        if (on)
            m_lookUp->findChild<QLineEdit*>()->setFocus();
        showSnapshot();
    });
}

Result<analysis::VFabricFilter> LiveView::filter() const
{
    using Filter = analysis::VFabricFilter;
    Result<Filter> made;
    const auto take = [&]<typename T>(std::optional<T> Filter::* part, const char* name, const auto& parse) {
        const auto* edit = m_lookUp->findChild<QLineEdit*>(name);
        if (!made || edit->text().trimmed().isEmpty())
            return;
        if (const auto value = parse(edit->text().trimmed(), edit->placeholderText()))
            (*made).*part = static_cast<T>(*value);
        else
            made = fail(value.error());
    };
    const auto upTo = [](std::uint64_t most) {
        return [most](const QString& typed, const QString& what) { return numberIn(typed, most, what); };
    };
    take(&Filter::name, "lookUpName", [](const QString& typed, const QString&) { return Result<QString>(typed); });
    take(&Filter::index, "lookUpIndex", upTo(0xffff));
    take(&Filter::pkey, "lookUpKey", upTo(0xffff));
    take(&Filter::sl, "lookUpSl", upTo(31));
    take(&Filter::service, "lookUpService", upTo(~0ULL));
    take(&Filter::mgid, "lookUpMgid", [](const QString& typed, const QString&) { return mgidIn(typed); });
    take(&Filter::seenFrom, "lookUpPort", [this](const QString& typed, const QString&) {
        return findPort(*m_shown->topology, typed).map([](const PortView& view) { return view.port->guid; });
    });
    return made;
}

void LiveView::showSnapshot()
{
    m_shown = m_context.snapshot();
    m_unread->setMessage(Severity::Warning, present::unreadPorts(*m_shown));
    m_asking.cancel();
    if (m_lookUpButton->isChecked() && !m_shown->vfabrics->empty()) {
        const Result<analysis::VFabricFilter> wanted = filter();
        // Only the SA may know what a vFabric carries.
        if (wanted && (wanted->service || wanted->mgid))
            m_asking = worker::lookUpVFabrics(m_context.worker(), *wanted,
                                              [this](auto found) { showFound(std::move(found)); });
        else
            showFound(wanted.map([this](const auto& each) { return analysis::lookUp(*m_shown->vfabrics, each); }));
        return;
    }
    m_found = m_shown->vfabrics;
    m_vfabrics->setEmptyMessage(isTopologyFile(*m_shown) ? tr("A topology file holds no P_Keys.")
                                : m_shown->keysRead      ? tr("No port's P_Keys could be read.")
                                                         : tr("Reading the ports' P_Keys…"));
    showTables();
}

void LiveView::showFound(Result<std::vector<VFabric>> found)
{
    m_vfabrics->setEmptyMessage(found ? tr("No vFabric meets all of these.") : present::sentence(found.error()));
    m_found = std::make_shared<std::vector<VFabric>>(std::move(found).value_or(std::vector<VFabric>()));
    showTables();
}

void LiveView::showTables()
{
    present::Table table = present::vfabricTable(m_shown, m_found);
    if (m_plan) {
        annotate(table.columns[0], [plan = m_plan, was = draft().configured(), found = m_found](std::size_t row) {
            const auto* before = counterpart(*was, found->at(row));
            const auto* after = counterpart(*plan->configuration, found->at(row));
            if (!after || !before)
                return before ? tr("deleted") : after ? tr("defined") : QString();
            const bool same = before->settings == after->settings && before->vfabric.members == after->vfabric.members;
            return same ? QString() : tr("changed");
        });
    }
    m_vfabrics->setTable(std::move(table));
    if (!m_vfabrics->currentRow() && (m_context.selection() == Subject() || m_lookUpButton->isChecked()))
        m_vfabrics->selectFirstRow();
    showMembers();
}

bool LiveView::reveal(const Subject& subject)
{
    m_lookUpButton->setChecked(false);
    return m_vfabrics->reveal(subject) || m_members->reveal(subject);
}

const VFabric* LiveView::chosen() const
{
    const auto row = m_vfabrics->currentRow();
    return row && *row < m_found->size() ? &m_found->at(*row) : nullptr;
}

const policy::ConfiguredVFabric* LiveView::inDraft(const VFabric* live) const
{
    return live ? counterpart(*draft().configuration(), *live) : nullptr;
}

void LiveView::showMembers()
{
    const VFabric* live = chosen();
    m_members->setTitle(live ? tr("Members of %1").arg(present::nameOf(*live)) : tr("Members"));
    m_members->setEmptyMessage(live ? tr("No port that was read holds this P_Key.")
                                    : tr("Choose a vFabric to see its members."));
    present::Table table = present::memberTable(m_shown, live ? *live : VFabric());
    if (m_plan && live) {
        annotate(table.columns[1], [plan = m_plan, found = m_found, live,
                                    after = counterpart(*m_plan->configuration, *live)](std::size_t row) {
            const Member& now = live->members[row];
            const Membership next = after ? analysis::membershipOf(after->vfabric, now.port) : Membership::None;
            if (next == now.membership ||
                !std::ranges::binary_search(plan->ports, now.port, {}, &policy::PortChange::port))
                return QString();
            return next == Membership::None ? tr("removed") : present::word(next);
        });
    }
    m_members->setTable(std::move(table));
    offerActions();
}

void LiveView::offerActions()
{
    const bool known = draft().isEditable() && inDraft(chosen());
    m_new->setEnabled(draft().isEditable());
    for (QAction* action : m_vfabricActions)
        action->setEnabled(known);
    for (QAction* action : m_memberActions)
        action->setEnabled(known && m_members->view()->selectionModel()->hasSelection());
}

void LiveView::setMembership(Membership membership)
{
    const policy::ConfiguredVFabric* configured = inDraft(chosen());
    if (!configured)
        return;
    policy::SetMembership edit{configured->id};
    for (const std::size_t row : m_members->selectedRows())
        edit.members.push_back({Guid(m_members->table().key(row)), membership});
    draft().submit({edit});
}

} // namespace heddle::ui
