// SPDX-License-Identifier: GPL-3.0-or-later
#include "protocol/subscription.h"

#include "protocol/waiting.h"
#include "wire/ib/notice.h"
#include "wire/ib/sa.h"

#include <QDeadlineTimer>

namespace heddle::protocol {

namespace mad = wire::mad;
using namespace std::chrono_literals;

Subscription::Subscription(Session& session) : m_session(session)
{
    connect(&session, &Session::eventArrived, this, [this](const engine::Event& event) {
        if (const auto* incoming = std::get_if<engine::Incoming>(&event))
            receive(*incoming);
    });
    // Reports are lost while our link is down, even if the manager keeps the subscription.
    connect(&session, &Session::portChanged, this, [this, manager = session.port().smLid]() mutable {
        const bool sameManager = std::exchange(manager, m_session.port().smLid) == m_session.port().smLid;
        if (m_delivery == Delivery::Live && !(sameManager && m_session.port().isActive()))
            setDelivery(Delivery::NoManager);
    });
    // After a short outage, the only sign of it is the notice that our own port has joined.
    const auto settling = std::make_shared<QDeadlineTimer>();
    connect(this, &Subscription::deliveryChanged, this, [settling] { settling->setRemainingTime(3s); });
    connect(this, &Subscription::trapArrived, this, [this, settling](const Trap& trap) {
        if (trap.number == 64 && Guid(trap.gid.low) == m_session.port().guid && m_delivery == Delivery::Live &&
            settling->hasExpired())
            setDelivery(Delivery::NoManager);
    });
    m_task = keepAlive();
}

Task<> Subscription::keepAlive()
{
    const Dialect& dialect = m_session.dialect();
    const auto request = [&](bool subscribe) {
        Request made = dialect.subscription(subscribe).request(m_session);
        made.timeoutMs = subscribe ? 1000 : 200;
        made.retries = 1;
        // The SA key is not needed, and a stale one would get no reply.
        wire::set(made.mad, wire::ib::sa::smKey, 0);
        return made;
    };
    // Without the slot we must not subscribe: our leaving would end the other program's subscription too.
    const port::Slot slot = dialect.reportSlot();
    for (;;) {
        const Reply claim = co_await m_session.claim(slot);
        if (claim.outcome == Reply::Outcome::Answered)
            break;
        setDelivery(Delivery::SlotTaken);
        co_await sleep(2s);
    }
    m_session.post(engine::Farewell{{request(false)}});
    for (;;) {
        Request subscribe = request(true);
        const Reply reply = co_await m_session.ask(std::move(subscribe));
        if (answerOf(reply, "InformInfo")) {
            setDelivery(Delivery::Live);
            // A new manager knows nothing of us, and says nothing.
            for (Result<bool> held = true; held.value_or(false) && m_delivery == Delivery::Live;) {
                co_await sleep(2s);
                held = co_await dialect.isSubscribed(m_session);
            }
        } else {
            setDelivery(Delivery::NoManager);
            co_await sleep(1s);
        }
        setDelivery(Delivery::NoManager);
    }
}

void Subscription::receive(const engine::Incoming& incoming)
{
    if (mad::methodOf(incoming.mad) != mad::Method::Report)
        return;
    if (const auto trap = readReport(m_session.dialect(), incoming.mad))
        emit trapArrived(*trap, QDateTime::fromMSecsSinceEpoch(incoming.timeMs, Qt::UTC));
    else
        ++m_invalid;
}

void Subscription::setDelivery(Delivery delivery)
{
    if (std::exchange(m_delivery, delivery) != delivery)
        emit deliveryChanged();
}

std::optional<Trap> readReport(const Dialect& dialect, ByteView bytes)
{
    if (mad::classOf(bytes) != mad::Class::Sa || wire::get(bytes, mad::attribute) != wire::ib::notice::layout.id ||
        wire::get(bytes, mad::modifier) != 0)
        return std::nullopt;
    return dialect.readNotice(slice(bytes, wire::ib::sa::headerSize));
}

} // namespace heddle::protocol
