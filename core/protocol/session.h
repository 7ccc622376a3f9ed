// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/messages.h"
#include "fabric/nodenames.h"
#include "protocol/task.h"

#include <QObject>
#include <QSocketNotifier>
#include <unordered_map>

namespace heddle::protocol {

using engine::Reply;
using engine::Request;
class Dialect;

struct Keys {
    std::uint64_t sa = 0;
    std::uint64_t management = 0;                    // the M_Key of every port…
    std::unordered_map<Guid, std::uint64_t> perPort; // …but these

    bool refused = false; // the ports ignored them, so they are not sent again until the user refreshes

    // A null GUID stands for a port that is not known yet.
    std::uint64_t of(Guid port) const
    {
        if (refused)
            return 0;
        const auto own = perPort.find(port);
        return own == perPort.end() ? management : own->second;
    }
};

// Conversations' way to one fabric. It belongs to the thread that made it, and outlives its tasks.
class Session : public QObject {
    Q_OBJECT

public:
    Session() = default;

    // Ends when the port is open. Until then, and once it is lost, every request comes back NotSent.
    Task<Result<>> attach(std::unique_ptr<engine::Channel> channel);
    bool isOpen() const { return m_open; }
    const port::LocalPort& port() const { return m_port; }
    const Dialect& dialect() const;
    const engine::Statistics& statistics() const { return m_statistics; }
    Keys& keys() { return m_keys; }
    const Keys& keys() const { return m_keys; }
    NodeNames& nodeNames() { return m_nodeNames; }

    // One reply for each request, in their order. Ask for much at a time: over ssh each call costs a round trip.
    Task<std::vector<Reply>> ask(std::vector<Request> requests);
    Task<Reply> ask(Request request);
    Task<Reply> claim(port::Slot slot);
    void post(engine::Command command);

signals:
    void eventArrived(const heddle::engine::Event& event); // all but replies
    void portChanged();
    void lost(const heddle::Error& error);
    void progressed(quint64 done, quint64 total); // of the longest batch

private:
    struct Exchange;

    Task<std::vector<Reply>> exchange(engine::BatchId batch, engine::Command command, std::size_t count);
    void pump();
    void lose(const Error& error);

    std::unique_ptr<engine::Channel> m_channel;
    std::unique_ptr<QSocketNotifier> m_notifier;
    std::unordered_map<engine::BatchId, Exchange*> m_exchanges;
    engine::BatchId m_nextBatch = 1;
    port::LocalPort m_port;
    engine::Statistics m_statistics;
    Keys m_keys;
    NodeNames m_nodeNames;
    std::optional<Error> m_loss;
    bool m_open = false;
};

// The reply's MAD if it was answered with status 0. `what` names the request in the error.
Result<ByteView> answerOf(const Reply& reply, const char* what);

} // namespace heddle::protocol
