// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/fabrictables.h"
#include "present/mapdiagram.h"
#include "ui/graph/graphpanel.h"
#include "ui/topology/overlaybar.h"
#include "ui/widgets/tableview.h"

#include <QScopedValueRollback>
#include <QTabWidget>

namespace heddle::ui {
namespace {

class TopologyPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(TopologyPage)

public:
    explicit TopologyPage(Context& context)
        : Page(context), m_map(new GraphPanel(context, "map")), m_overlays(new OverlayBar(context)),
          m_tabs(new QTabWidget), m_nodes(new TableView(context, "nodes", tr("Nodes"))),
          m_hosts(new TableView(context, "hosts", tr("Hosts"))),
          m_cables(new TableView(context, "cables", tr("Cables")))
    {
        m_map->view()->setAccessibleName(tr("Map of the fabric"));
        m_map->view()->setEmptyMessage(tr("Reading the topology…"));
        m_map->addToBar(m_overlays);
        m_tabs->setDocumentMode(true);
        for (const auto& [table, title] :
             {std::pair(m_nodes, tr("Nodes")), std::pair(m_hosts, tr("Hosts")), std::pair(m_cables, tr("Cables"))}) {
            table->sortBy(0);
            table->filter()->setMaximumWidth(150);
            table->layout()->setContentsMargins(0, 4, 0, 0);
            m_tabs->addTab(table, title);
            connect(table, &TableView::currentChanged, this,
                    [this, view = table] { bringIntoView(view->currentSubject()); });
        }

        m_map->addBeside(m_tabs);
        setFocusProxy(m_map->view());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_map);

        connect(m_overlays, &OverlayBar::changed, this, [this] { draw(); });
        connect(m_map->view(), &GraphView::chosen, this, [this](PortRef port) { revealRow(port); });
        connect(m_map, &GraphPanel::menuOpening, this, [this](QMenu* menu, PortRef port) {
            if (!port)
                return;
            menu->addAction(tr("Path From Here"), this, [this, port] { m_overlays->setPathEnd(port, true); });
            menu->addAction(tr("Path To Here"), this, [this, port] { m_overlays->setPathEnd(port, false); });
        });
    }

    void refresh() override
    {
        if (std::exchange(m_topology, snapshot()->topology) != m_topology) {
            // Sorting three tables would take the processor from the map, where a change is looked for first.
            m_tablesDue = true;
            if (m_nodes->table().rows == 0)
                fillTables();
            draw();
        }
        if (snapshot()->source != Snapshot::Source::None && m_topology->nodes().empty())
            m_map->view()->setEmptyMessage(tr("No node could be read. Refresh to try again."));
        m_overlays->refresh();
    }

    bool reveal(const Subject& subject) override
    {
        const auto* port = std::get_if<PortRef>(&subject);
        if (!port || !snapshot()->topology->node(port->node))
            return false;
        revealRow(*port);
        m_wanted = *port;
        bringIntoView(subject);
        return true;
    }

private:
    // A layout outlives the overlays that are put on it. Only one computation at a time uses this.
    struct Layout {
        present::DiagramPtr diagram = std::make_shared<present::Diagram>();
        QString census;
    };

    void fillTables()
    {
        m_tablesDue = false;
        m_nodes->setTable(present::nodeTable(snapshot()));
        const auto make = [now = snapshot()] {
            return std::pair(present::hostTable(now->topology), present::cableTable(now));
        };
        m_listing.run(make, [this](std::pair<present::Table, present::Table> tables) {
            m_hosts->setTable(std::move(tables.first));
            m_cables->setTable(std::move(tables.second));
        });
        if (m_wanted)
            revealRow(m_wanted);
    }

    void draw()
    {
        if (!m_topology)
            return;
        const auto work = [layout = m_layout, topology = m_topology, overlay = m_overlays->maker()] {
            if (layout->diagram->topology != topology)
                *layout = {std::make_shared<present::Diagram>(present::mapDiagram(topology)),
                           present::census(*topology)};
            return std::pair(present::pictureOf(layout->diagram, overlay()), layout->census);
        };
        m_drawing.run(work, [this, remark = m_overlays->remark()](std::pair<present::Picture, QString> drawn) {
            const auto& lines = drawn.first.diagram->lines;
            const bool hidden = !lines.empty() && lines.front().kind != present::Diagram::Line::Kind::Cable;
            m_map->setCaption(!remark.isEmpty() ? remark
                              : hidden          ? tr("%1. Choose a switch to see its cables.").arg(drawn.second)
                                                : drawn.second);
            m_map->setPicture(std::move(drawn.first));
            if (m_tablesDue)
                fillTables();
            if (m_wanted)
                bringIntoView(m_wanted);
        });
    }

    void bringIntoView(const Subject& subject)
    {
        const auto* port = std::get_if<PortRef>(&subject);
        if (port && !m_following && (m_map->view()->reveal(*port) || !m_drawing.isBusy()))
            m_wanted = {};
    }

    // The row follows the map, and changes neither the map nor the selection.
    void revealRow(PortRef port)
    {
        const QScopedValueRollback guard(m_following, true);
        auto* table = static_cast<TableView*>(m_tabs->currentWidget());
        const PortView view = snapshot()->topology->port(port);
        table->setSelectsSubjects(false);
        if (table != m_cables)
            table->reveal(PortRef{port.node, 0});
        else if (!table->reveal(port) && view)
            table->reveal(view.port->peer);
        table->setSelectsSubjects(true);
    }

    GraphPanel* m_map;
    OverlayBar* m_overlays;
    QTabWidget* m_tabs;
    TableView* m_nodes;
    TableView* m_hosts;
    TableView* m_cables;
    std::shared_ptr<const Topology> m_topology;
    std::shared_ptr<Layout> m_layout = std::make_shared<Layout>();
    Background m_drawing;
    Background m_listing;
    PortRef m_wanted; // to bring into view once it is drawn
    bool m_following = false;
    bool m_tablesDue = false;
};

} // namespace

PageInfo topologyPage()
{
    return {TopologyPage::tr("Topology"),
            "M5 3h4v4H5zM15 3h4v4h-4zM5 17h4v4H5zM15 17h4v4h-4zM7 7v10M17 7v10M7 7l10 10M17 7L7 17",
            [](Context& context) { return new TopologyPage(context); }};
}

} // namespace heddle::ui
