// SPDX-License-Identifier: GPL-3.0-or-later
// The real engine and conversations, on a port whose answers are the input. Its first part is the Setup, and each other
// part is a MAD after two bytes of length, to which zeros fill it. A request gets the next MAD of its class and
// attribute. Seeds are the same conversations, recorded on a lab.
#include "analysis/lanes.h"
#include "engine/engine.h"
#include "lab/lab.h"
#include "present/narrator.h"
#include "present/services.h"
#include "protocol/counters.h"
#include "protocol/discovery.h"
#include "protocol/groups.h"
#include "protocol/keys.h"
#include "protocol/lanes.h"
#include "protocol/mft.h"
#include "protocol/path.h"
#include "protocol/sidr.h"
#include "protocol/subscription.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/views.h"
#include "wire/ib/cm.h"

#include <QtEndian>
#include <sys/eventfd.h>

namespace heddle::fuzz {
namespace {

using namespace protocol;
using namespace std::chrono_literals;
namespace mad = wire::mad;
namespace cm = wire::ib::cm;

enum class Subject : std::uint8_t { Topology, Changes, Keys, Multicast, Lanes, Counters, Notices, Services, Count };

struct Setup {
    std::uint8_t subject = 0;
    std::uint8_t omniPath = 0;
    std::uint8_t direct = 0;  // asks the ports, where the SA would do
    std::uint8_t repeats = 0; // MADs that have run out start again
    std::uint32_t lid = 0;
    std::uint64_t node = 0;
    std::uint64_t port = 0;
};

class Replay final : public port::Transport {
public:
    Replay(const Setup& setup, const QByteArrayList& parts) : m_setup(setup)
    {
        for (const QByteArray& part : parts) {
            const ByteView kept = slice(viewOf(part), 2);
            if (kept.empty())
                continue;
            Bytes bytes(kept.begin(), kept.end());
            bytes.resize(std::max<std::size_t>(kept.size(), qFromBigEndian<quint16>(part.data()) % 4096));
            const bool asked = mad::isResponse(bytes) || cm::is(bytes, wire::ib::sidrReply::layout);
            (asked ? m_answers[kindOf(bytes)] : m_unasked).push_back(std::move(bytes));
        }
    }

    int descriptor() const override { return -1; }
    bool isLab() const override { return true; }

    Result<port::LocalPort> describe() override
    {
        return port::LocalPort{.number = 1,
                               .type = m_setup.omniPath & 1 ? FabricType::OmniPath : FabricType::InfiniBand,
                               .guid = Guid(m_setup.port),
                               .nodeGuid = Guid(m_setup.node),
                               .lid = Lid(m_setup.lid),
                               .smLid = Lid(1),
                               .state = 4,
                               .keys = {m_setup.omniPath & 2 ? defaultPKey : defaultPKey.full(), PKey(0x8001)}};
    }

    Result<> claim(const port::Slot&) override
    {
        for (Bytes& bytes : std::exchange(m_unasked, {}))
            m_arrived.push_back({{Lid(1)}, std::move(bytes)});
        return {};
    }

    Result<> send(const port::Address& to, ByteView request, std::chrono::milliseconds timeout, int) override
    {
        const bool sidr = cm::is(request, wire::ib::sidrRequest::layout);
        if (timeout == 0ms && !sidr)
            return {};
        std::deque<Bytes>& answers = m_answers[kindOf(request)];
        port::Packet packet{to, Bytes(request.begin(), request.end()), answers.empty()};
        if (!packet.timedOut) {
            packet.mad = std::move(answers.front());
            answers.pop_front();
            if (m_setup.repeats & 1 && ++m_repeated < 2000)
                answers.push_back(packet.mad);
            for (const wire::Field& field : {mad::tid, sidr ? cm::requestId : mad::tid})
                wire::set(packet.mad, field, wire::get(request, field));
        }
        m_arrived.push_back(std::move(packet));
        return {};
    }

    Result<std::optional<port::Packet>> receive() override
    {
        if (m_arrived.empty()) {
            now += 1min; // nothing else would end a wait
            return std::nullopt;
        }
        port::Packet packet = std::move(m_arrived.front());
        m_arrived.pop_front();
        return packet;
    }

    engine::Clock::time_point now;

private:
    static std::uint64_t kindOf(ByteView bytes)
    {
        const bool anyAttribute = mad::classOf(bytes) == mad::Class::Cm;
        return wire::get(bytes, mad::mgmtClass) << 16 | (anyAttribute ? 0 : wire::get(bytes, mad::attribute));
    }

    Setup m_setup;
    std::map<std::uint64_t, std::deque<Bytes>> m_answers;
    std::deque<Bytes> m_unasked;
    std::deque<port::Packet> m_arrived;
    int m_repeated = 0;
};

class Recorder final : public port::Transport {
public:
    Recorder(std::unique_ptr<Transport> real, QByteArrayList& parts) : m_real(std::move(real)), m_parts(parts) {}

    int descriptor() const override { return m_real->descriptor(); }
    bool isLab() const override { return m_real->isLab(); }
    Result<port::LocalPort> describe() override { return m_real->describe(); }
    Result<> claim(const port::Slot& slot) override { return m_real->claim(slot); }

    Result<> send(const port::Address& to, ByteView bytes, std::chrono::milliseconds timeout, int retries) override
    {
        return m_real->send(to, bytes, timeout, retries);
    }

    Result<std::optional<port::Packet>> receive() override
    {
        auto packet = m_real->receive();
        if (packet && *packet && !(*packet)->timedOut) {
            const Bytes& bytes = (*packet)->mad;
            const bool table = bytes.size() > mad::opaSize;
            QByteArray part(2, 0);
            qToBigEndian(static_cast<quint16>(table ? 0 : bytes.size()), part.data());
            part += keep(table ? bytes : sidr::unpadded(bytes));
            m_parts << part;
        }
        return packet;
    }

private:
    std::unique_ptr<Transport> m_real;
    QByteArrayList& m_parts;
};

// Pumped at each turn of the event loop, so that no alarm is waited for.
class Eager final : public engine::Channel {
public:
    Eager(std::unique_ptr<port::Transport> transport, engine::Settings settings)
        : m_engine(std::move(transport), std::move(settings))
    {
    }

    void post(engine::Command command) override { m_engine.post(std::move(command)); }
    int descriptor() const override { return m_readable.get(); }
    std::vector<engine::Event> pump() override { return m_engine.pump(); }

private:
    engine::Engine m_engine;
    Descriptor m_readable{eventfd(1, EFD_CLOEXEC)};
};

// Gives what nobody has asked for the time to arrive.
void listen(const lab::Lab* lab)
{
    const QDeadlineTimer recorded(lab ? 1s : 0s);
    for (int turn = 0; turn < 8 || !recorded.hasExpired(); ++turn)
        QCoreApplication::processEvents();
}

void tryLanes(Session& session, const SnapshotPtr& snapshot, LaneSource source)
{
    const Topology& topology = *snapshot->topology;
    const std::vector<PortRef> ports = analysis::auditedPorts(topology);
    if (ports.empty())
        return;
    std::vector<LaneAsk> asks;
    for (const PortRef port : {ports.front(), ports.back()})
        asks.push_back({port, analysis::dataInputs(*topology.node(port.node), port.port)});
    const LaneReading reading = await(readLanes(session, snapshot, asks, LaneSource::Auto, source));
    showLanes(snapshot, {{ports.front(), reading.ports.at(0)}, {ports.back(), reading.ports.at(1)}});
    (void)await(readForwarding(session, snapshot, ports.back().node, session.port().lid, source));
    (void)await(askPathRecord(session, session.port().guid, session.port().guid, {}));
}

void tryNotices(Session& session, const SnapshotPtr& snapshot, const lab::Lab* lab)
{
    present::Narrator narrator;
    narrator.follow(snapshot);
    const Subscription subscription(session);
    QObject::connect(&subscription, &Subscription::trapArrived, [&](const Trap& trap, const QDateTime& time) {
        (void)present::detailsOf(*snapshot, narrator.tell(trap, time, Notice::Origin::Reported));
    });
    listen(lab);
    for (const int trap : {64, 65, 66, 67, 128, 129, 130, 131, 144, 145, 256, 257, 258, 259})
        require(!lab || lab->sendReports(lab->host(), trap), "the lab sends a Report");
    listen(lab);
    (void)await(session.dialect().isSubscribed(session));
}

void tryServices(Session& session, const SnapshotPtr& snapshot, const lab::Lab* lab)
{
    show(present::recordTable(snapshot, await(readServiceRecords(session)).value_or(std::vector<ServiceRecord>())));
    const sidr::Offer offer{.id = ServiceId(0x01111234), .qpn = 7};
    const auto requested = [&](const sidr::Request& request) {
        show(present::requestTable(snapshot, {{.request = request}}));
        (void)present::toJson(offer, request);
    };
    const auto serving = serveSidr(session, newTicket(), offer, {{}, requested});
    present::QueryEntry entry{.query = {{session.port().gid()}, offer.id}};
    const auto asking = querySidr(session, entry.query);
    listen(lab);
    if (!asking.isRunning())
        entry.result = await(asking);
    show(present::queryTable(snapshot, {entry}));
    (void)present::detailsOf(*snapshot, entry);
}

void converse(const Setup& setup, std::unique_ptr<engine::Channel> channel, const lab::Lab* lab = nullptr)
{
    Session session;
    require(await(session.attach(std::move(channel))).has_value(), "the port opens");
    const auto subject = static_cast<Subject>(setup.subject % static_cast<int>(Subject::Count));
    const bool direct = setup.direct & 1;
    if (setup.omniPath == 0)
        session.keys().sa = 0xc0ffee02; // the lab's
    const bool sweeps = direct && subject <= Subject::Changes;
    Snapshot found = await(discover(session, await(reachSa(session)), sweeps ? Source::Smp : Source::Auto));
    std::vector<VFabric> served;
    if (subject == Subject::Changes && !found.topology->nodes().empty()) {
        const std::vector<Node>& nodes = found.topology->nodes();
        found = await(rediscover(session, found, {{nodes.front().guid, 0}, {nodes.back().guid, 0}}));
    } else if (subject == Subject::Keys) {
        session.keys().refused = !direct;
        const auto known = std::make_shared<Snapshot>(found);
        found.keys = std::make_shared<KeyTables>(await(readKeys(session, known, allEndPorts(*found.topology))));
        found.keysRead = true;
        if (const auto read = await(session.dialect().readVFabrics(session)); read && *read)
            served = **read;
    } else if (subject == Subject::Multicast) {
        found.groups = std::make_shared<std::vector<Group>>(await(readGroups(session)).value_or(std::vector<Group>()));
        found.groupsRead = true;
    }

    const SnapshotPtr snapshot = withVFabrics(std::move(found), std::move(served));
    CounterMemory memory;
    switch (subject) {
    case Subject::Keys: return showVFabrics(snapshot);
    case Subject::Multicast:
        return showMulticast(snapshot,
                             await(readMfts(session, snapshot, direct ? Mfts::Source::Switches : Mfts::Source::Sa)));
    case Subject::Lanes: return tryLanes(session, snapshot, direct ? LaneSource::Port : LaneSource::Sa);
    case Subject::Counters:
        return showCounters(await(readCounters(
            session, snapshot, {direct ? CounterRequest::Scope::Everything : CounterRequest::Scope::Errors}, memory)));
    case Subject::Notices: return tryNotices(session, snapshot, lab);
    case Subject::Services: return tryServices(session, snapshot, lab);
    default: return showTopology(snapshot);
    }
}

} // namespace

void tryInput(const QByteArray& input)
{
    const QByteArrayList parts = partsOf(input);
    Setup setup;
    std::memcpy(static_cast<void*>(&setup), parts[0].data(), std::min<std::size_t>(parts[0].size(), sizeof setup));
    auto replay = std::make_unique<Replay>(setup, parts.mid(1));
    const engine::Settings settings{.now = [&now = replay->now] { return now; }};
    converse(setup, std::make_unique<Eager>(std::move(replay), settings));
}

void makeSeeds()
{
    const auto lab = lab::Lab::attach();
    require(lab.has_value(), "this runs in a lab");
    const auto local = port::choosePort(port::listPorts(), {});
    require(local.has_value(), "the lab has a port");
    for (int number = 0; number < 2 * static_cast<int>(Subject::Count); ++number) {
        const Setup setup{.subject = static_cast<std::uint8_t>(number / 2),
                          .omniPath = local->type == FabricType::OmniPath,
                          .direct = static_cast<std::uint8_t>(number % 2),
                          .lid = local->lid.value,
                          .node = local->nodeGuid.value,
                          .port = local->guid.value};
        QByteArrayList parts{QByteArray(reinterpret_cast<const char*>(&setup), sizeof setup)};
        auto real = port::openUmad(*local);
        require(real && (*real)->isLab(), "the lab's port opens");
        converse(
            setup,
            std::make_unique<engine::Engine>(std::make_unique<Recorder>(std::move(*real), parts), engine::Settings()),
            lab->get());
        addSeed(parts.join(partMark));
    }
}

} // namespace heddle::fuzz
