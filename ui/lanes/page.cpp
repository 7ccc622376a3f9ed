// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/auditview.h"
#include "ui/lanes/optionsview.h"
#include "ui/lanes/pathview.h"
#include "ui/lanes/portview.h"
#include "ui/widgets/questions.h"

#include <QTabWidget>

namespace heddle::ui {
namespace {

class LanesPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(LanesPage)

public:
    explicit LanesPage(Context& context) : Page(context), m_tabs(new QTabWidget), m_port(new PortLanesView(context))
    {
        m_tabs->setObjectName("laneTabs");
        m_tabs->setDocumentMode(true);
        m_tabs->addTab(m_port, tr("Port"));
        auto* path = new PathView(context);
        m_tabs->addTab(path, tr("Path"));
        m_tabs->addTab(new AuditView(context), tr("Audit"));
        m_tabs->addTab(new OptionsView(context), tr("Options"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_tabs);
        connect(m_tabs, &QTabWidget::currentChanged, this, &LanesPage::refresh);
        Questions::of(context).answerWith(Question::Route, this, [this, path](PortRef port) {
            m_tabs->setCurrentWidget(path);
            path->startAt(port);
        });
    }

    void refresh() override { static_cast<LaneTab*>(m_tabs->currentWidget())->refresh(); }

    bool reveal(const Subject& subject) override
    {
        const auto* port = std::get_if<PortRef>(&subject);
        if (!port || !snapshot()->topology->node(port->node))
            return false;
        m_port->showPort(*port);
        m_tabs->setCurrentWidget(m_port);
        return true;
    }

protected:
    // The tables and the options can change while the snapshot does not.
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QTabWidget* m_tabs;
    PortLanesView* m_port;
};

} // namespace

PageInfo lanesPage()
{
    return {LanesPage::tr("Lanes"), "M3 6h18M3 12h5l4 6h9M3 18h5l4-6h9",
            [](Context& context) { return new LanesPage(context); }};
}

} // namespace heddle::ui
