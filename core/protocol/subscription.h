// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "protocol/dialect.h"

namespace heddle::protocol {

// Keeps the port subscribed to every notice, through restarts and failovers of the manager. The engine unsubscribes.
class Subscription : public QObject {
    Q_OBJECT

public:
    explicit Subscription(Session& session);

    Delivery delivery() const { return m_delivery; }
    std::uint64_t invalidReports() const { return m_invalid; }

signals:
    void deliveryChanged();
    void trapArrived(const heddle::Trap& trap, const QDateTime& time);

private:
    Task<> keepAlive();
    void receive(const engine::Incoming& incoming);
    void setDelivery(Delivery delivery);

    Session& m_session;
    Delivery m_delivery = Delivery::Starting;
    std::uint64_t m_invalid = 0;
    Task<> m_task;
};

// The trap in a Report, unless its length, attribute or modifier is wrong.
std::optional<Trap> readReport(const Dialect& dialect, ByteView mad);

} // namespace heddle::protocol
