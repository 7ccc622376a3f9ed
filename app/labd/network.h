// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/loop.h"
#include "fabric/text.h"
#include "fabric/topology.h"
#include "wire/mad.h"

#include <QCoreApplication>
#include <deque>

namespace heddle::labd {

namespace mad = wire::mad;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Lab)
};

inline constexpr std::uint32_t permissiveLid = 0xffff;

consteval wire::Field fieldOf(const wire::Layout& layout, std::string_view name)
{
    const wire::Field* field = layout.fields.data();
    while (field->name != name)
        ++field;
    return *field;
}

// A planted count that grows steadily.
struct Counter {
    std::uint64_t start = 0;
    double perSecond = 0;
    Clock::time_point since = Clock::now();

    std::uint64_t value() const;
    void set(std::uint64_t count) { *this = {count, perSecond}; }
    void add(std::uint64_t count) { start += count; }
};

struct Node;

struct Port {
    Node* node = nullptr;
    PortNumber number = 0;
    Guid ownGuid; // from a topology file
    Port* cabledTo = nullptr;
    bool plugged = true;
    LinkMode mode{4, Speed::Hdr};

    // As the manager has set them.
    Lid lid;
    Lid smLid;
    std::uint8_t lmc = 0;
    std::uint8_t smSl = 0;
    PortState state = PortState::Init;
    std::uint32_t capabilities = 0;
    std::vector<PKey> keys;
    Bytes info; // what the port's agent keeps of PortInfo

    std::map<std::string, Counter, std::less<>> counters;

    Port* peer() const { return plugged ? cabledTo : nullptr; }
    Guid guid() const;
    Gid gid() const { return {0xfe80'0000'0000'0000, guid().value}; }
    Port& endPort();              // the one whose LID and keys stand for this one
    int keyIndex(PKey key) const; // or of that key with the other membership; -1 if none
};

struct Node {
    std::size_t index = 0;
    NodeType type = NodeType::Adapter;
    Guid guid;
    Guid systemGuid;
    QString name;
    QByteArray description;
    std::uint32_t vendorId = 0x2c9;
    std::uint16_t deviceId = 0;
    std::vector<Port> ports; // by number; entry 0 is unused except on a switch

    bool portSharesGuid = false; // as on a switch, or an Omni-Path adapter
    bool mayManage = false;      // on Omni-Path, its switch lets it hold the full management key
    bool mutedToClients = false;
    bool mutedToManagers = false;
    bool isSm = false; // a program holds issm
    int openDevices = 0;

    bool isSwitch() const { return type == NodeType::Switch; }
    PortNumber portCount() const { return static_cast<PortNumber>(ports.size() - 1); }
    Port& home(); // a switch's port 0, or the first port with a cable
    bool canRunPrograms() const { return type == NodeType::Adapter && ports[1].cabledTo; }
};

// A MAD with the addressing of its packet. Directed routes go between permissive LIDs.
struct Packet {
    Bytes mad;
    Lid source;
    Lid destination;
    std::uint8_t sl = 0;
    PKey key = defaultPKey.full();
    bool fromManager = false;
};

// The nodes and cables of the lab. Nodes keep their addresses for its whole life.
class Network {
public:
    FabricType type = FabricType::InfiniBand;
    std::deque<Node> nodes;

    Node& add(NodeType kind, Guid guid, const QByteArray& description, PortNumber portCount);
    static void connect(Node& a, int aPort, Node& b, int bPort, LinkMode mode = {4, Speed::Hdr});

    Result<Node*> find(const QString& name);
    Node* byGuid(Guid guid);
    Port* byLid(Lid lid) const { return lid.value < m_byLid.size() ? m_byLid[lid.value] : nullptr; }
    void assignLid(Port& port, Lid lid, std::uint8_t lmc);

    std::vector<bool> reachableFrom(Node& host) const; // by node index
    // The port at which a packet is meant to arrive, whether or not the forwarding tables lead there.
    Port* destination(Node& from, const Packet& packet) const;

private:
    std::vector<Port*> m_byLid;
};

// What carries packets between nodes and answers for their agents.
class Medium {
public:
    Medium() = default;
    Medium(const Medium&) = delete;
    Medium& operator=(const Medium&) = delete;
    virtual ~Medium() = default;

    std::function<void(Node&, Packet)> deliver; // to the programs on a node
    std::function<void(Port&)> portChanged;     // its LID, state or keys
    std::uint64_t mKeyViolations = 0;

    virtual Result<> start(const QString& folder, std::function<void()> ready) = 0;
    virtual bool hasEnded() = 0;
    // Lets packets reach the node's programs, at least while it has open devices.
    virtual Result<> attach(Node& node) = 0;
    virtual void transmit(Node& from, Packet packet) = 0;
    virtual void cableChanged(Port& port) = 0;
    virtual bool isBusy() const = 0;

    virtual void raiseTrap(Port& about, int trap) = 0;
    virtual void descriptionChanged(Node& node) = 0;
    virtual Bytes report(Port& about, int trap) const = 0;

    virtual std::vector<std::string_view> counterNames() const = 0;
    virtual int bytesPerDataUnit() const = 0;
};

} // namespace heddle::labd
