// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/portview.h"

#include "present/words.h"
#include "ui/widgets/porteditor.h"
#include "ui/widgets/theme.h"

#include <QToolButton>

namespace heddle::ui {

// A node, and one of its output ports.
class PortLanesView::Chooser final : public QWidget {
public:
    Chooser(Context& context, const QString& name, const QString& accessibleName, std::function<void()> changed)
        : m_context(context), m_node(new PortEditor(context)), m_number(new QComboBox), m_changed(std::move(changed))
    {
        m_node->setObjectName(name + "Node");
        m_node->setAccessibleName(accessibleName);
        m_number->setObjectName(name + "Number");
        m_number->setAccessibleName(PortLanesView::tr("Output port"));
        m_number->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_number->setMinimumContentsLength(15);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_node, 1);
        layout->addWidget(m_number, 1);
        connect(m_node, &PortEditor::portChanged, this, [this] { choose(m_node->port()); });
        connect(m_number, &QComboBox::currentIndexChanged, this, m_changed);
    }

    PortRef port() const
    {
        return m_number->count() ? PortRef{m_node->port().node, m_number->currentData().value<PortNumber>()}
                                 : PortRef();
    }

    void setPort(PortRef port)
    {
        m_node->setPort(port);
        choose(port);
    }

private:
    // Port 0 stands for the whole node, and so for its first port that is up.
    void choose(PortRef chosen)
    {
        const Topology& topology = *m_context.snapshot()->topology;
        const Node* node = topology.node(chosen.node);
        {
            const QSignalBlocker quiet(m_number);
            m_number->clear();
            for (const Port& port : node ? std::span(node->ports) : std::span<const Port>()) {
                const Node* peer = topology.node(port.peer.node);
                const QString number = QString::number(port.number);
                if (port.number || (node->isSwitch() && node->enhancedPort0))
                    m_number->addItem(peer          ? PortLanesView::tr("Port %1 to %2").arg(number, peer->name)
                                      : port.isUp() ? PortLanesView::tr("Port %1").arg(number)
                                                    : PortLanesView::tr("Port %1, down").arg(number),
                                      port.number);
                if (!chosen.port && port.isUp())
                    chosen.port = port.number;
            }
            m_number->setCurrentIndex(std::max(0, m_number->findData(chosen.port)));
        }
        m_changed();
    }

    Context& m_context;
    PortEditor* m_node;
    QComboBox* m_number;
    std::function<void()> m_changed;
};

PortLanesView::PortLanesView(Context& context)
    : m_context(context), m_port(new Chooser(context, "lanes", tr("Node"), [this] { read(); })),
      m_otherPort(new Chooser(context, "other", tr("Node to compare with"), [this] { read(); })),
      m_source(new SourceBox("lanesSource", tr("Port, else SA"))), m_comparison(new QComboBox), m_banner(new Banner),
      m_title(inset(theme::heading({}))), m_note(inset(theme::quietLabel())),
      m_grid(new GridView("laneGrid", tr("VL by input port and SL"))), m_chart(new ArbitrationChart("arbitration")),
      m_otherChart(new ArbitrationChart("otherArbitration"))
{
    m_banner->setObjectName("lanesBanner");
    m_title->setObjectName("lanesTitle");
    m_note->setObjectName("lanesNote");
    m_comparison->setObjectName("comparison");
    m_comparison->setAccessibleName(tr("Compare with"));
    m_comparison->addItems({tr("No comparison"), tr("Against another port"), tr("Against the configuration"),
                            tr("Against the SA's copy")});
    auto* again = new QToolButton;
    again->setIcon(theme::icon(theme::glyph::refresh));
    again->setText(tr("Read again"));
    again->setToolTip(again->text());
    again->setAutoRaise(true);

    auto* controls = new QGridLayout;
    controls->addWidget(m_port, 0, 0);
    controls->addWidget(m_source, 0, 1);
    controls->addWidget(m_comparison, 0, 2);
    controls->addWidget(again, 0, 3);
    controls->addWidget(m_otherPort, 1, 0);
    controls->setColumnStretch(0, 1);
    addBar()->addLayout(controls);
    m_layout->addWidget(m_banner);
    QVBoxLayout* sheet = addSheet(tr("Lanes of the port"));
    sheet->addWidget(m_title);
    sheet->addWidget(m_note);
    sheet->addWidget(m_grid);
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_chart, 1, Qt::AlignTop);
    charts->addWidget(m_otherChart, 1, Qt::AlignTop);
    sheet->addSpacing(4);
    sheet->addLayout(charts);
    sheet->addStretch();

    connect(m_source, &QComboBox::currentIndexChanged, this, &PortLanesView::read);
    connect(m_comparison, &QComboBox::currentIndexChanged, this, &PortLanesView::read);
    connect(again, &QToolButton::clicked, this, &PortLanesView::read);
    read();
}

void PortLanesView::refresh()
{
    const Snapshot& snapshot = *m_context.snapshot();
    const auto* selected = std::get_if<PortRef>(&m_context.selection());
    const PortView own = snapshot.topology->portByGuid(snapshot.localPort);
    if (!m_chosen && (selected || own))
        showPort(selected ? *selected : own.ref());
    else
        read();
}

void PortLanesView::showPort(PortRef port)
{
    m_port->setPort(port);
}

void PortLanesView::read()
{
    const int comparison = m_comparison->currentIndex();
    m_otherPort->setVisible(comparison == OtherPort);
    m_source->setEnabled(comparison != SaCopy);
    worker::LaneRequest request{
        .port = m_port->port(), .source = m_source->source(), .otherSource = m_source->source()};
    if (comparison == OtherPort)
        request.other = m_otherPort->port();
    if (comparison == Configuration)
        request.otherSource = LaneSource::Files;
    if (comparison == SaCopy)
        request = {request.port, LaneSource::Port, request.port, LaneSource::Sa};
    if (!request.port) {
        m_job.cancel();
        display(fail(Error::Kind::Cancelled));
        return;
    }
    m_chosen = true;
    m_job = worker::readLanes(m_context.worker(), request, [this](const auto& answer) { display(answer); });
}

void PortLanesView::display(const Result<worker::LaneAnswer>& answer)
{
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_grid, m_chart})
        widget->setVisible(answer.has_value());
    m_otherChart->setVisible(answer && answer->other);
    if (!answer) {
        const bool unchosen = answer.error().kind == Error::Kind::Cancelled;
        m_banner->setMessage(Severity::Warning, unchosen ? QString() : present::sentence(answer.error()));
        m_note->setText(unchosen ? tr("Name a host or a switch to see which lane each SL takes out of its ports.")
                                 : QString());
        return;
    }
    const Topology& topology = *answer->snapshot->topology;
    const PortLanes& lanes = answer->lanes;
    const PortView view = topology.port(lanes.port);
    const LaneSet sls = answer->use.at(view);
    showFindings(*m_banner, answer->findings);
    m_title->setText(present::printable(tr("Out of %1, read from %2").arg(view.name(), present::word(lanes.source))));
    QString note = lanes.channels ? tr("Each SL takes an SC, and the SC a VL.") + u' ' : QString();
    if (view.node->isSwitch())
        note += tr("A row stands for the input ports that share a map.") + u' ';
    m_note->setText(answer->other ? present::comparison(lanes, *answer->other)
                                  : note + tr("Pale SLs are not in use here."));
    m_grid->setLanes(present::laneGrid(topology, answer->use, lanes, answer->other));

    const auto nameOf = [&](const PortLanes& of) {
        return !answer->other                      ? tr("Arbitration")
               : answer->other->port != lanes.port ? outputName(topology, of.port)
                                                   : tr("By %1").arg(present::word(of.source));
    };
    m_chart->setLanes(nameOf(lanes), lanes, answer->use, sls);
    if (const auto& other = answer->other)
        m_otherChart->setLanes(nameOf(*other), *other, answer->use, answer->use.at(topology.port(other->port)));
}

} // namespace heddle::ui
