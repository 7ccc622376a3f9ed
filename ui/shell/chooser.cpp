// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/chooser.h"

#include "fabric/text.h"
#include "present/words.h"
#include "ui/shell/formparts.h"
#include "ui/shell/profilepane.h"
#include "ui/widgets/theme.h"
#include "worker/labjobs.h"

#include <QHeaderView>
#include <QTabWidget>

namespace heddle::ui {

using worker::Target;

Chooser::Chooser(Target current, QWidget* parent, Offers offers)
    : QDialog(parent), m_target(std::move(current)), m_offer(std::move(offers))
{
    setObjectName("chooser");
    setWindowTitle(tr("Open a Fabric"));
    resize(780, 480);
    auto* tabs = new QTabWidget;
    tabs->addTab(makePortTab(), tr("This &machine"));
    auto* profiles = new ProfilePane(m_target);
    tabs->addTab(profiles, tr("&Over ssh"));
    tabs->addTab(makeLabTab(), tr("&Lab"));
    connect(profiles, &ProfilePane::chosen, this, &Chooser::choose);
    // Whoever has saved a profile most likely wants one.
    connect(profiles, &ProfilePane::loaded, tabs, [this, tabs, profiles](bool any) {
        if ((any || m_target.kind == Target::Kind::Remote) && tabs->currentIndex() == 0)
            tabs->setCurrentWidget(profiles);
    });
    // Enter presses the last button of the tab on view.
    connect(tabs, &QTabWidget::currentChanged, this, [tabs] {
        tabs->currentWidget()->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly).last()->setDefault(true);
    });
    (new QVBoxLayout(this))->addWidget(tabs);
    scan();
}

QWidget* Chooser::makePortTab()
{
    auto* tab = new QWidget;
    m_ports = new QTreeWidget;
    m_ports->setAccessibleName(tr("Ports"));
    m_ports->setHeaderLabels({tr("Port"), tr("Type"), tr("State"), tr("GUID")});
    m_ports->setRootIsDecorated(false);
    m_ports->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_remark = new Banner;
    m_remark->setObjectName("portRemark");
    m_open = new QPushButton(tr("O&pen"));
    m_open->setDefault(true);
    auto* again = new QPushButton(tr("Look &Again"));
    auto* keys = new QFormLayout;
    const QString hint = tr("Only if the manager's files are not on this machine");
    const QLineEdit* saKey = addFileRow(keys, tr("&SA key file:"), hint, m_target.saKeyFile);
    const QLineEdit* mKey = addFileRow(keys, tr("M_&Key file:"), hint, m_target.mKeyFile);
    auto* layout = new QVBoxLayout(tab);
    layout->addWidget(m_ports, 1);
    layout->addWidget(m_remark);
    layout->addLayout(keys);
    layout->addLayout(buttonRow({again, m_open}));

    connect(again, &QPushButton::clicked, this, &Chooser::scan);
    connect(m_ports, &QTreeWidget::currentItemChanged, this, &Chooser::explain);
    connect(m_ports, &QTreeWidget::itemActivated, m_open, &QPushButton::click);
    connect(m_open, &QPushButton::clicked, this, [this, saKey, mKey] {
        const worker::PortOffer& offer = m_offers.at(m_ports->currentIndex().row());
        choose({.adapter = offer.adapter,
                .port = offer.port,
                .saKeyFile = saKey->text(),
                .mKeyFile = mKey->text(),
                .nodeNameMap = m_target.nodeNameMap});
    });
    return tab;
}

QWidget* Chooser::makeLabTab()
{
    auto* tab = new QWidget;
    auto* preset = new QComboBox;
    preset->addItems(worker::labPresets());
    preset->setCurrentText(Target().preset);
    auto* form = new QFormLayout;
    form->addRow(tr("&Preset:"), preset);
    const QLineEdit* file = addFileRow(form, tr("Or a &topology:"), tr("Output of ibnetdiscover"));
    auto* start = new QPushButton(tr("&Start the Lab"));
    auto* layout = new QVBoxLayout(tab);
    layout->addWidget(theme::quietLabel(
        tr("The lab runs a real subnet manager on a simulated fabric. It needs no adapter and cannot reach one.")));
    layout->addLayout(form);
    layout->addStretch();
    layout->addLayout(buttonRow({start}));
    connect(start, &QPushButton::clicked, this, [this, preset, file] {
        choose({.kind = Target::Kind::Lab, .file = file->text(), .preset = preset->currentText()});
    });
    return tab;
}

void Chooser::scan()
{
    m_open->setEnabled(false);
    m_background.run(m_offer, [this](std::vector<worker::PortOffer> offers) {
        m_ports->clear();
        m_offers = std::move(offers);
        for (const worker::PortOffer& offer : m_offers) {
            auto* item =
                new QTreeWidgetItem(m_ports, {QStringLiteral("%1/%2").arg(offer.adapter, QString::number(offer.port)),
                                              present::word(offer.type), present::word(offer.state), text(offer.guid)});
            item->setIcon(0, offer.remark.isEmpty() ? theme::icon(theme::glyph::check)
                                                    : theme::icon(offer.usable ? Severity::Warning : Severity::Error));
            item->setFont(3, theme::fixedFont());
        }
        const auto best = std::ranges::max_element(
            m_offers, {}, [](const worker::PortOffer& offer) { return std::pair(offer.usable, offer.state); });
        m_ports->setCurrentItem(m_ports->topLevelItem(static_cast<int>(best - m_offers.begin())));
        explain();
    });
}

void Chooser::explain()
{
    const int row = m_ports->currentIndex().row();
    const worker::PortOffer* offer = row < 0 ? nullptr : &m_offers.at(row);
    m_open->setEnabled(offer && offer->usable);
    m_remark->setMessage(offer && !offer->usable ? Severity::Error : Severity::Warning,
                         offer ? offer->remark
                               : present::sentence({Error::Kind::NoAdapter}) + u' ' +
                                     tr("You can use another machine's over ssh, or try the lab."));
}

void Chooser::choose(const Target& target)
{
    accept();
    emit chosen(target);
}

} // namespace heddle::ui
