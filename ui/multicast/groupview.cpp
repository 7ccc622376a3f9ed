// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/multicast/groupview.h"

#include "present/fabrictables.h"
#include "present/grouptables.h"
#include "ui/widgets/theme.h"

namespace heddle::ui {
namespace {

enum Tab { TreeTab, MembersTab, FindingsTab, JoinTab };

} // namespace

PortView endPort(const Topology& topology, PortRef ref)
{
    const Node* node = topology.node(ref.node);
    if (!node || (node->port(ref.port) && node->ports[ref.port].guid))
        return topology.port(ref);
    const auto first = std::ranges::find_if(node->ports, [](const Port& port) { return static_cast<bool>(port.guid); });
    return first == node->ports.end() ? PortView() : PortView{node, &*first};
}

GroupView::GroupView(Context& context)
    : m_context(context), m_graph(new GraphPanel(context, "tree")), m_sender(new PortEditor(context)),
      m_members(new TableView(context, "groupMembers", tr("Members"))),
      m_findings(new TableView(context, "treeFindings", {})),
      m_refusals(new TableView(context, "refusals", tr("Ports of the partition that cannot join"))),
      m_joiner(new PortEditor(context)), m_answer(new Banner),
      m_cause(m_answer->addButton({}, [this] { m_context.open(Subject(m_causeSubject)); }))
{
    setDocumentMode(true);
    m_graph->view()->setAccessibleName(tr("Multicast tree"));
    m_sender->setObjectName("sender");
    m_sender->setAccessibleName(tr("Sender"));
    m_sender->setFixedWidth(200);
    m_graph->addToBar(theme::label(tr("Sender")));
    m_graph->addToBar(m_sender);
    m_members->sortBy(0);
    m_findings->view()->setAccessibleName(tr("Findings"));
    m_cause->setObjectName("joinCause");
    m_joiner->setObjectName("joiner");
    m_joiner->setAccessibleName(tr("Can this port join?"));
    m_joiner->setFixedWidth(240);
    m_answer->setObjectName("joinAnswer");

    auto* question = new QHBoxLayout;
    question->addWidget(theme::label(tr("Can this port join?")));
    question->addWidget(m_joiner);
    question->addStretch();
    auto* joining = new QWidget;
    auto* layout = new QVBoxLayout(joining);
    layout->addLayout(question);
    layout->addWidget(m_answer);
    layout->addWidget(m_refusals, 1);
    for (QWidget* tab : std::initializer_list<QWidget*>{m_graph, m_members, m_findings, joining}) {
        tab->layout()->setContentsMargins(0, 4, 0, 0);
        addTab(tab, {});
    }
    setTabText(TreeTab, tr("Tree"));
    setTabText(MembersTab, tr("Members"));
    setTabText(JoinTab, tr("Joining"));

    connect(m_sender, &PortEditor::portChanged, this, &GroupView::drawTree);
    connect(m_joiner, &PortEditor::portChanged, this, &GroupView::answerJoin);
    connect(m_graph, &GraphPanel::menuOpening, this, &GroupView::extendMenu);
    connect(m_members, &TableView::menuOpening, this, [this](QMenu* menu) {
        const Subject subject = m_members->currentSubject();
        if (const auto* port = std::get_if<PortRef>(&subject))
            extendMenu(menu, *port);
    });
    connect(m_refusals, &TableView::currentChanged, this, [this] {
        const Subject subject = m_refusals->currentSubject();
        if (const auto* port = std::get_if<PortRef>(&subject))
            m_joiner->setPort(*port);
    });
}

void GroupView::showGroup(analysis::MulticastPtr multicast, const analysis::CheckedGroup* group, const QString& message)
{
    m_multicast = std::move(multicast);
    m_group = group;
    // These have no group to go with, so every group shows them.
    static const QStringList fabricWide{"multicast-mlids", "multicast-dropped", "multicast-unread"};
    std::vector<Finding> findings = group ? group->findings : std::vector<Finding>();
    for (const Finding& each : m_multicast ? std::span(m_multicast->findings) : std::span<const Finding>()) {
        const bool own = fabricWide.contains(each.kind) || (group && each.subject == Subject(group->group.mgid));
        if (own && std::ranges::count(findings, each) == 0)
            findings.push_back(each);
    }
    countTab(FindingsTab, tr("Findings"), findings.size());

    m_graph->view()->setEmptyMessage(group ? present::rootText(*group) : message);
    m_members->setEmptyMessage(
        !group ? message
        : group->group.membersKnown
            ? tr("No port has joined this group.")
            : tr("The SA hides this group's members, and no switch that was read forwards to one."));
    m_findings->setEmptyMessage(group ? tr("No fault was found in this tree.") : message);

    m_members->setTable(group ? present::groupMemberTable(m_multicast, group->group) : present::Table());
    m_findings->setTable(present::findingTable(std::move(findings)));
    listRefusals(message);
    answerJoin();
    drawTree();
}

void GroupView::countTab(int tab, const QString& title, std::size_t count)
{
    setTabText(tab, count == 0 ? title : QStringLiteral("%1 (%L2)").arg(title).arg(count));
}

// The tab counts only hosts. The switches' own ports are too slow for most groups, on a sound fabric too.
void GroupView::listRefusals(const QString& message)
{
    const auto list = [multicast = m_multicast, group = m_group] {
        const present::Table table = group ? present::refusalTable(multicast, group->group) : present::Table();
        std::size_t hosts = 0;
        while (hosts < table.rows &&
               !multicast->snapshot->topology->node(std::get<PortRef>(table.subject(hosts)).node)->isSwitch())
            ++hosts;
        return std::pair(table, hosts);
    };
    m_listing.run(list, [this, message](std::pair<present::Table, std::size_t> refusals) {
        countTab(JoinTab, tr("Joining"), refusals.second);
        setTabIcon(JoinTab, refusals.second > 0 ? theme::icon(Severity::Warning) : QIcon());
        m_refusals->setEmptyMessage(m_group ? tr("No port is known to be too slow, or to have too small an MTU.")
                                            : message);
        m_refusals->setTable(std::move(refusals.first));
    });
}

void GroupView::askJoin(PortRef port)
{
    m_joiner->setPort(port);
    setCurrentIndex(JoinTab);
}

bool GroupView::reveal(const Subject& subject)
{
    const auto* port = std::get_if<PortRef>(&subject);
    return port && (m_graph->view()->reveal(*port) || m_members->reveal(subject));
}

void GroupView::drawTree()
{
    struct Drawn {
        present::Picture picture;
        present::TreeMemory memory;
        QString caption;
    };
    const quint64 key = m_group ? present::keyOf(present::GroupRow{m_group}) : 0;
    const auto draw = [multicast = m_multicast, group = m_group, from = m_sender->port(),
                       memory = key == m_drawn ? m_memory : present::TreeMemory()] {
        Drawn drawn{.memory = memory};
        if (!group || group->tree->switches.empty())
            return drawn;
        const Snapshot& snapshot = *multicast->snapshot;
        const PortView sender = endPort(*snapshot.topology, from);
        drawn.picture = present::pictureOf(
            std::make_shared<present::Diagram>(present::treeDiagram(snapshot.topology, *group->tree, drawn.memory)),
            present::faultOverlay(snapshot, *group->tree, sender));
        drawn.caption =
            sender ? present::spreadText(sender, analysis::spreadFrom(*snapshot.topology, *group->tree, sender))
                   : present::rootText(*group);
        if (!group->group.membersKnown)
            drawn.caption += u' ' + tr("Members are inferred from the tables.");
        return drawn;
    };
    m_layout.run(draw, [this, key](Drawn drawn) {
        m_memory = std::move(drawn.memory);
        m_graph->setCaption(drawn.caption);
        m_graph->setPicture(std::move(drawn.picture), std::exchange(m_drawn, key) != key);
    });
}

void GroupView::answerJoin()
{
    const PortView port = m_group ? endPort(*m_multicast->snapshot->topology, m_joiner->port()) : PortView();
    if (!port)
        return m_answer->clear();
    const analysis::JoinCheck check = analysis::checkJoin(*m_multicast->snapshot, m_group->group, port);
    m_causeSubject = check.lacksKey    ? Subject(m_group->group.pkey.base())
                     : port.port->peer ? port.port->peer
                                       : port.ref();
    m_cause->setText(check.lacksKey ? tr("&Show the vFabric") : tr("&Show the Cable"));
    m_cause->setVisible(check.lacksKey || (check.refused() && port.port->peer));
    m_answer->setMessage(check.refused() ? Severity::Error : Severity::Info,
                         analysis::explain(*m_multicast->snapshot, m_group->group, check));
}

void GroupView::extendMenu(QMenu* menu, PortRef port)
{
    if (port) {
        menu->addAction(tr("Send From Here"), this, [this, port] {
            m_sender->setPort(port);
            setCurrentIndex(TreeTab);
        });
    }
    if (m_sender->port())
        menu->addAction(tr("Clear the Sender"), m_sender, &QLineEdit::clear);
}

} // namespace heddle::ui
