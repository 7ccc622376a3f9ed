// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/sidr.h"

#include "fabric/text.h"
#include "protocol/sa.h"
#include "protocol/waiting.h"
#include "wire/ib/cm.h"
#include "wire/ib/sa.h"

#include <QCoreApplication>
#include <atomic>

namespace heddle::protocol {
namespace {

using engine::SidrCommand;

// One ticket at the engine's desk, from its command to its last news. Destroying it withdraws the ticket.
class Errand : public QObject {
    Q_OBJECT

public:
    Errand(Session& session, const SidrCommand& command, ServiceWatcher watcher)
        : m_session(session), m_ticket(command.ticket), m_watcher(std::move(watcher))
    {
        connect(&session, &Session::eventArrived, this, [this](const engine::Event& event) {
            if (const auto* news = std::get_if<port::CmNews>(&event); news && news->ticket == m_ticket)
                hear(*news);
        });
        connect(&session, &Session::lost, this, [this](const Error& error) { finish(fail(error)); });
        session.post(command);
    }
    Q_DISABLE_COPY_MOVE(Errand)
    ~Errand() override
    {
        if (!m_result)
            m_session.post(SidrCommand{m_ticket, SidrCommand::Drop{}});
    }

    Result<sidr::Resolution> result() const { return *m_result; }

signals:
    void finished();

private:
    void hear(const port::CmNews& news)
    {
        if (const auto* resolution = std::get_if<sidr::Resolution>(&news.what))
            finish(*resolution);
        else if (const auto* refusal = std::get_if<sidr::Refusal>(&news.what))
            finish(fail(errorOf(*refusal)));
        else if (const auto* request = std::get_if<sidr::Request>(&news.what); request && m_watcher.requested)
            m_watcher.requested(*request);
        else if (m_watcher.listening)
            m_watcher.listening();
    }

    void finish(Result<sidr::Resolution> result)
    {
        if (m_result)
            return;
        m_result = std::move(result);
        emit finished();
    }

    Session& m_session;
    port::Ticket m_ticket;
    ServiceWatcher m_watcher;
    std::optional<Result<sidr::Resolution>> m_result;
};

tl::unexpected<Error> noPort()
{
    return fail(Errand::tr("SIDR needs an open port on a fabric or a lab."));
}

Task<Result<sidr::Resolution>> runErrand(Session& session, SidrCommand command, ServiceWatcher watcher)
{
    if (!session.isOpen())
        co_return noPort();
    const Errand errand(session, command, std::move(watcher));
    Wake end;
    end.on(&errand, &Errand::finished);
    co_await end;
    co_return errand.result();
}

// In InfiniBand's format on both kinds of fabric, as the kernel takes no other. The ID lets the SA apply its QoS
// policy.
Task<Result<Bytes>> findPath(Session& session, ServiceQuery query)
{
    namespace path = wire::ib::pathRecord;
    constexpr wire::Field serviceIdLow{"ServiceID", 8, 56, wire::Show::Hex, 1};
    SaQuery wanted(path::layout);
    wanted.where(path::sgid, session.port().gid()).where(path::dgid, query.target.gid);
    wanted.where(path::serviceId, query.id.value).where(serviceIdLow, query.id.value);
    wanted.where(path::reversible, 1).where(path::numbPath, 1);
    if (query.pkey)
        wanted.where(path::pkey, query.pkey->full().value);

    Request request = wanted.request(session);
    request.retries = 1;
    request.timeoutMs = std::max(query.timeoutMs, sidr::Query().timeoutMs) / 2;
    Reply reply = co_await session.ask(std::move(request));
    const auto records = Records::of(std::move(reply), path::layout);
    if (records && records->size() > 0)
        co_return Bytes((*records)[0].begin(), (*records)[0].end());
    // OpenSM has a status of its own for a GID that it does not know.
    if (!records && records.error().kind != Error::Kind::Status)
        co_return fail(records.error());
    const QString where =
        query.pkey
            ? Errand::tr("The SA has no path to %1 with P_Key %2.").arg(query.target.name, text(query.pkey->base()))
            : Errand::tr("The SA has no path to %1.").arg(query.target.name);
    co_return fail(where + u' ' +
                   Errand::tr("The port must be active and share with ours a vFabric that carries this service ID, "
                              "with at least one of the two a full member."));
}

} // namespace

port::Ticket newTicket()
{
    static std::atomic<port::Ticket> last = 0;
    return ++last;
}

Task<Result<sidr::Resolution>> querySidr(Session& session, ServiceQuery query)
{
    if (!session.isOpen())
        co_return noPort();
    // The port's keys are checked by the engine too, which reads them afresh.
    if (const Result<> checked = checkQuery(query, session.port().keys); !checked)
        co_return fail(checked.error());
    sidr::Query sent{.id = query.id, .address = query.target.address, .data = query.data, .timeoutMs = query.timeoutMs};
    if (!sent.address) {
        const auto finding = findPath(session, query);
        Result<Bytes> path = co_await finding;
        if (!path)
            co_return fail(path.error());
        sent.path = std::move(*path);
    }
    const auto errand = runErrand(session, {newTicket(), sent}, {});
    co_return co_await errand;
}

Task<Result<std::vector<ServiceRecord>>> readServiceRecords(Session& session)
{
    namespace record = wire::ib::serviceRecord;
    if (!session.isOpen())
        co_return noPort();
    const auto asking = askSa(session, SaQuery(record::layout));
    const Result<Records> records = co_await asking;
    if (!records)
        co_return fail(records.error());
    std::vector<ServiceRecord> services;
    for (const ByteView each : records->all()) {
        const std::string_view name = wire::getText(each, record::name);
        services.push_back({ServiceId(wire::get(each, record::id)), wire::getGid(each, record::gid),
                            PKey(wire::get(each, record::pkey)), QString::fromUtf8(QByteArrayView(name))});
    }
    co_return services;
}

Task<Error> serveSidr(Session& session, port::Ticket ticket, sidr::Offer offer, ServiceWatcher watcher)
{
    const auto errand = runErrand(session, {ticket, offer}, std::move(watcher));
    const auto end = co_await errand;
    co_return end ? Error{Error::Kind::Malformed, "heddle-agent"} : end.error();
}

void decideSidr(Session& session, port::Ticket service, std::uint32_t request, sidr::Request::Fate fate)
{
    session.post(SidrCommand{service, SidrCommand::Decide{request, fate}});
}

} // namespace heddle::protocol

#include "sidr.moc"
