// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/services/queryview.h"
#include "ui/services/serveview.h"

#include <QTabWidget>

namespace heddle::ui {
namespace {

class ServicesPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(ServicesPage)

public:
    explicit ServicesPage(Context& context)
        : Page(context), m_queries(new services::QueryView(context)), m_services(new services::ServeView(context))
    {
        auto* tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        tabs->addTab(m_queries, tr("Query"));
        tabs->addTab(m_services, tr("Serve"));
        for (const QWidget* view : {tabs->widget(0), tabs->widget(1)})
            view->layout()->setContentsMargins(0, 10, 0, 0);
        connect(m_services, &services::ServeView::heldChanged, tabs,
                [tabs](int held) { tabs->setTabText(1, held > 0 ? tr("Serve (%1 held)").arg(held) : tr("Serve")); });

        auto* offline = new Banner;
        if (context.worker().target().kind == worker::Target::Kind::File) {
            offline->setMessage(Severity::Info,
                                tr("A file has no services. Open a port or the lab to query or serve one."));
            tabs->setEnabled(false);
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(offline);
        layout->addWidget(tabs, 1);
    }

    void refresh() override
    {
        m_queries->refresh();
        m_services->refresh();
    }

private:
    services::QueryView* m_queries;
    services::ServeView* m_services;
};

} // namespace

PageInfo servicesPage()
{
    return {ServicesPage::tr("Services"), "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
            [](Context& context) { return new ServicesPage(context); }};
}

} // namespace heddle::ui
