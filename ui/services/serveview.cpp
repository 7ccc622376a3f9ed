// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/services/serveview.h"

#include "present/words.h"

#include <ranges>

namespace heddle::ui::services {
namespace {

constexpr std::size_t logLength = 500; // held requests stay beyond it

std::vector<quint64> selectedKeys(const TableView& view)
{
    std::vector<quint64> keys;
    for (const std::size_t row : view.selectedRows())
        keys.push_back(view.table().key(row));
    return keys;
}

QPushButton* addButton(TableView& table, const char* name, const QString& label)
{
    auto* button = new QPushButton(label);
    button->setObjectName(name);
    table.addToBar(button);
    return button;
}

} // namespace

ServeView::ServeView(Context& context)
    : m_context(context), m_form(new ServeForm([this](ServiceId id) { return isRegistered(id); })),
      m_problem(new Banner), m_serviceTable(new TableView(context, "services", tr("Registered"))),
      m_requestTable(new TableView(context, "requests", tr("Requests"))),
      m_deregister(addButton(*m_serviceTable, "deregister", tr("Deregi&ster"))),
      m_accept(addButton(*m_requestTable, "accept", tr("&Accept"))),
      m_reject(addButton(*m_requestTable, "reject", tr("Re&ject")))
{
    m_problem->setObjectName("problem");
    m_problem->addButton(tr("Dismiss"), [this] { m_problem->clear(); });
    m_serviceTable->setEmptyMessage(tr("Nothing is registered. A service lasts until this fabric is closed."));
    m_requestTable->setEmptyMessage(tr("Queries that reach a registered service appear here."));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addWidget(m_problem);
    layout->addWidget(m_serviceTable, 2);
    layout->addWidget(m_requestTable, 3);
    setFocusProxy(m_form);

    m_refreshing.setSingleShot(true);
    m_refreshing.setInterval(50);
    connect(&m_refreshing, &QTimer::timeout, this, &ServeView::refresh);
    connect(m_form, &ServeForm::submitted, this, &ServeView::add);
    connect(m_deregister, &QPushButton::clicked, this, &ServeView::deregister);
    connect(m_accept, &QPushButton::clicked, this, [this] { decide(Fate::Accepted); });
    connect(m_reject, &QPushButton::clicked, this, [this] { decide(Fate::Rejected); });
    for (const TableView* table : {m_serviceTable, m_requestTable})
        connect(table->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ServeView::enableButtons);
    for (const auto& [table, kind] :
         {std::pair(m_serviceTable, tr("Registered service")), {m_requestTable, tr("SIDR request")}}) {
        const auto inspect = [this, table, kind] { inspectCurrent(*table, kind); };
        connect(table, &TableView::currentChanged, this, inspect);
        connect(table, &TableView::arranged, this, [table, inspect] {
            if (table->view()->hasFocus())
                inspect();
        });
    }
    refresh();
}

// Private data is too long for a cell.
void ServeView::inspectCurrent(const TableView& table, const QString& kind)
{
    const auto row = table.currentRow();
    if (!row || !isVisible())
        return;
    present::Details details{.kind = kind, .sections = {{tr("Fields")}}};
    for (const present::Column& column : table.table().columns) {
        const bool identifier = column.kind == present::Column::Kind::Identifier;
        details.sections[0].rows.push_back({column.title, column.cell(*row), identifier});
        if (identifier && details.title.isEmpty())
            details.title = column.cell(*row).text;
    }
    m_context.select({}, [details](const Snapshot&) { return details; });
}

bool ServeView::isRegistered(ServiceId id) const
{
    return std::ranges::any_of(std::views::values(m_services),
                               [&](const Served& each) { return each.entry.offer.id == id && !each.entry.end; });
}

void ServeView::add(const sidr::Offer& offer)
{
    const quint64 number = ++m_lastNumber;
    Served& served =
        m_services[number] = {{number, offer}, std::make_unique<worker::Service>(m_context.worker(), offer)};
    const worker::Service* service = served.service.get();
    connect(service, &worker::Service::listening, this, [this, &served] {
        served.entry.listening = true;
        refresh();
    });
    connect(service, &worker::Service::requested, this,
            [this, number](const sidr::Request& each) { receive(number, each); });
    // Queued, as it may delete the sender.
    connect(service, &worker::Service::ended, this, [this, number](const Error& error) {
        QMetaObject::invokeMethod(this, [this, number, error] { end(number, error); }, Qt::QueuedConnection);
    });
    m_problem->clear();
    refresh();
}

void ServeView::receive(quint64 service, const sidr::Request& request)
{
    present::ServiceEntry& entry = m_services.at(service).entry;
    ++(request.fate == Fate::Held ? entry.held : request.fate == Fate::Accepted ? entry.accepted : entry.rejected);
    const quint64 number = ++m_lastNumber;
    m_requests[number] = {number, service, entry.offer.id, QDateTime::currentDateTime(), request};
    if (m_requests.size() > logLength) {
        const auto oldest = std::find_if(m_requests.rbegin(), m_requests.rend(),
                                         [](const auto& each) { return each.second.request.fate != Fate::Held; });
        if (oldest != m_requests.rend())
            m_requests.erase(oldest->first);
    }
    if (!m_refreshing.isActive())
        m_refreshing.start();
}

void ServeView::end(quint64 service, const Error& error)
{
    const auto found = m_services.find(service);
    if (found == m_services.end())
        return;
    present::ServiceEntry& entry = found->second.entry;
    const QString what = entry.listening ? tr("%1 is no longer served. %2") : tr("%1 was not registered. %2");
    m_problem->setMessage(Severity::Error, what.arg(present::serviceText(entry.offer.id), present::sentence(error)));
    releaseHeld(service);
    entry.end = error;
    if (!entry.listening)
        m_services.erase(found);
    refresh();
}

void ServeView::settle(present::RequestEntry& request, Fate fate)
{
    present::ServiceEntry& entry = m_services.at(request.service).entry;
    request.request.fate = fate;
    --entry.held;
    ++(fate == Fate::Accepted ? entry.accepted : entry.rejected);
}

// The connection manager rejects these by itself when their service ends.
void ServeView::releaseHeld(quint64 service)
{
    for (present::RequestEntry& each : std::views::values(m_requests)) {
        if (each.service == service && each.request.fate == Fate::Held)
            settle(each, Fate::Rejected);
    }
}

std::vector<quint64> ServeView::selectedHeld() const
{
    std::vector<quint64> numbers = selectedKeys(*m_requestTable);
    std::erase_if(numbers, [this](quint64 number) {
        return !m_requests.contains(number) || m_requests.at(number).request.fate != Fate::Held;
    });
    return numbers;
}

void ServeView::decide(Fate fate)
{
    for (const quint64 number : selectedHeld()) {
        present::RequestEntry& request = m_requests.at(number);
        m_services.at(request.service).service->decide(request.request.number, fate);
        settle(request, fate);
    }
    refresh();
}

void ServeView::deregister()
{
    for (const quint64 number : selectedKeys(*m_serviceTable)) {
        releaseHeld(number);
        m_services.erase(number);
    }
    refresh();
}

void ServeView::refresh()
{
    std::vector<present::ServiceEntry> services;
    quint64 held = 0;
    for (const Served& each : std::views::values(m_services)) {
        services.push_back(each.entry);
        held += each.entry.held;
    }
    m_serviceTable->setTable(present::serviceTable(std::move(services)));
    const auto requests = std::views::values(m_requests);
    m_requestTable->setTable(present::requestTable(
        requests.empty() ? std::make_shared<Snapshot>() : m_context.snapshot(), {requests.begin(), requests.end()}));
    m_form->check();
    enableButtons();
    emit heldChanged(static_cast<int>(held));
}

void ServeView::enableButtons()
{
    m_deregister->setEnabled(!m_serviceTable->selectedRows().empty());
    const bool decidable = !selectedHeld().empty();
    m_accept->setEnabled(decidable);
    m_reject->setEnabled(decidable);
}

} // namespace heddle::ui::services
