// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/network.h"

namespace heddle::labd::opa {

inline constexpr std::uint16_t statusBadValue = 0x001c;

// A field that is a whole number of bytes.
constexpr wire::Field at(int byte, int bytes)
{
    return {"", static_cast<std::uint16_t>(byte * 8), static_cast<std::uint16_t>(bytes * 8)};
}

// A Get or Set on its way through an agent, which overwrites `data` with the answer.
struct Query {
    Port& arrival;
    bool isSet = false;
    std::uint16_t attribute = 0;
    std::uint32_t modifier = 0;
    std::span<std::uint8_t> data; // all the room that there is

    std::size_t count() const { return modifier >> 24; }
};

// The size of the answer, or a MAD status.
using Outcome = tl::expected<std::size_t, std::uint16_t>;

// The subnet management agents of all nodes. Most of their tables are plain storage.
class SubnetAgents {
public:
    explicit SubnetAgents(Network& network);

    std::function<void(Port&)> portChanged;
    std::function<void(Port&)> bounced; // the manager has taken its link down

    Outcome answer(const Query& query);
    void linkChanged(Port& port);
    // Where a switch forwards a LID: nowhere, its own port 0, or the far end of a cable.
    Port* forward(Node& node, Lid lid) const;

private:
    using TableKey = std::tuple<std::size_t, std::uint16_t, std::uint32_t>; // node, attribute, entry

    Outcome aggregate(const Query& query);
    Outcome switchInfo(const Query& query);
    Outcome portInfo(const Query& query);
    bool setPortInfo(Port& port, ByteView wanted);
    bool setState(Port& port, ByteView states);
    Outcome portStates(const Query& query);
    Outcome keyTable(const Query& query);
    Outcome portTable(const Query& query, std::size_t size);
    Outcome channelMap(const Query& query);
    Outcome blocks(const Query& query, std::size_t size, std::size_t count, std::uint8_t blank = 0);
    void exchange(const Query& query, std::uint32_t entry, std::span<std::uint8_t> data, std::uint8_t blank = 0);

    Network& m_network;
    std::map<TableKey, Bytes> m_tables;
};

Outcome answerPerformance(const Query& query);
std::vector<std::string_view> performanceCounters();

} // namespace heddle::labd::opa
