// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/descriptor.h"
#include "engine/messages.h"

#include <QtEndian>
#include <map>
#include <sys/eventfd.h>

namespace heddle::testing {

// Performance agents with abilities that ibsim lacks, and an SA that knows their paths. Byte offsets are libibmad's.
class Agents final : public engine::Channel {
public:
    struct Agent {
        std::uint16_t capabilities = 0;
        std::uint32_t capabilities2 = 0;
        std::uint16_t key = 0xffff; // of the path to it
        std::uint8_t sl = 0;
        std::map<int, std::uint64_t> symbolErrors; // by port
        std::uint64_t sent = 0;
        bool refusesSum = false;
    };

    std::map<std::uint32_t, Agent> byLid;
    std::vector<engine::Request> asked; // of the agents

    Agents() { emitEvent(engine::PortChanged{{.guid = Guid(0x201), .lid = Lid(2), .smLid = Lid(2), .state = 4}}); }

    void post(engine::Command command) override
    {
        if (const auto* submit = std::get_if<engine::Submit>(&command)) {
            engine::Finished finished{submit->batch};
            for (const engine::Request& request : submit->requests)
                finished.replies.push_back(
                    {engine::Reply::Outcome::Answered, 0, request.to ? answer(request) : paths(request.mad)});
            emitEvent(finished);
        }
    }

    int descriptor() const override { return m_ready.get(); }

    std::vector<engine::Event> pump() override
    {
        eventfd_t ignored = 0;
        eventfd_read(m_ready.get(), &ignored);
        return std::exchange(m_events, {});
    }

private:
    void emitEvent(const engine::Event& event)
    {
        m_events.push_back(event);
        eventfd_write(m_ready.get(), 1);
    }

    Bytes paths(Bytes mad) const
    {
        const auto wanted = qFromBigEndian<quint16>(&mad[56 + 50]);
        mad.resize(56);
        mad[3] |= 0x80;
        mad[45] = 8;
        for (const auto& [lid, agent] : byLid) {
            if (wanted != 0 && wanted != agent.key)
                continue;
            mad.resize(mad.size() + 64);
            qToBigEndian(static_cast<quint16>(lid), &mad[mad.size() - 64 + 40]);
            qToBigEndian(agent.key, &mad[mad.size() - 64 + 50]);
            mad[mad.size() - 64 + 53] = agent.sl;
        }
        return mad;
    }

    Bytes answer(const engine::Request& request)
    {
        asked.push_back(request);
        const Agent& agent = byLid.at(request.to.value);
        Bytes mad = request.mad;
        std::uint8_t* data = &mad[64];
        quint64 errors = 0;
        for (const auto& [port, count] : agent.symbolErrors)
            errors += data[1] == port || data[1] == 0xff ? count : 0;
        mad[3] |= 0x80;
        if (data[1] == 0xff && agent.refusesSum) {
            mad[5] = 0x1c;
        } else if (mad[17] == 0x01) {
            qToBigEndian(agent.capabilities, data + 2);
            qToBigEndian(agent.capabilities2 << 5, data + 4);
        } else if (mad[17] == 0x12) {
            qToBigEndian(static_cast<quint16>(std::min<quint64>(errors, 0xffff)), data + 4);
            qToBigEndian(static_cast<quint32>(std::min<quint64>(agent.sent, 0xffff'ffff)), data + 24);
        } else {
            qToBigEndian(quint64{agent.sent}, data + 8);
            qToBigEndian(errors, data + 72);
        }
        return mad;
    }

    Descriptor m_ready{eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)};
    std::vector<engine::Event> m_events;
};

} // namespace heddle::testing
