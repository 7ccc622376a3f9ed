// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/services.h"
#include "ui/services/serveform.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tableview.h"
#include "worker/sidrjobs.h"

#include <QTimer>

namespace heddle::ui::services {

// The services that this window has registered, and the requests that have reached them.
class ServeView : public QWidget {
    Q_OBJECT

public:
    explicit ServeView(Context& context);

    void refresh();

signals:
    void heldChanged(int count);

private:
    using Fate = sidr::Request::Fate;

    struct Served {
        present::ServiceEntry entry;
        std::unique_ptr<worker::Service> service;
    };

    bool isRegistered(ServiceId id) const;
    void add(const sidr::Offer& offer);
    void receive(quint64 service, const sidr::Request& request);
    void end(quint64 service, const Error& error);
    void settle(present::RequestEntry& request, Fate fate);
    void releaseHeld(quint64 service);
    std::vector<quint64> selectedHeld() const;
    void decide(Fate fate);
    void deregister();
    void enableButtons();
    void inspectCurrent(const TableView& table, const QString& kind);

    Context& m_context;
    std::map<quint64, Served> m_services;
    std::map<quint64, present::RequestEntry, std::greater<>> m_requests; // the newest first
    quint64 m_lastNumber = 0;
    ServeForm* m_form;
    Banner* m_problem;
    TableView* m_serviceTable;
    TableView* m_requestTable;
    QPushButton* m_deregister;
    QPushButton* m_accept;
    QPushButton* m_reject;
    QTimer m_refreshing; // requests that arrive together cost one refresh
};

} // namespace heddle::ui::services
