// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/bytes.h"
#include "port/localport.h"

#include <chrono>
#include <memory>

namespace heddle::port {

struct Address {
    Lid lid;
    ServiceLevel sl;
    std::uint16_t keyIndex = 0;
    std::uint32_t qp = 0;
    Gid gid; // sent in a GRH when set
};

struct Packet {
    Address from;
    Bytes mad;
    bool timedOut = false; // then `mad` is the header of our own request
};

// The unsolicited MADs of one method. The kernel gives each kind to one program at a time.
struct Slot {
    std::uint8_t managementClass = 0;
    std::uint8_t version = 0;
    std::uint8_t method = 0;
};

// MADs through one port. The engine's tests put a script in its place.
class Transport {
public:
    virtual ~Transport() = default;

    virtual int descriptor() const = 0; // readable when receive() has something
    virtual Result<LocalPort> describe() = 0;
    virtual bool isLab() const { return false; } // no kernel is behind the port
    virtual Result<> claim(const Slot& slot) = 0;
    // The kernel repeats a request `retries` times. With no timeout, no reply is awaited.
    virtual Result<> send(const Address& to, ByteView mad, std::chrono::milliseconds timeout, int retries) = 0;
    virtual Result<std::optional<Packet>> receive() = 0; // never blocks
};

Result<std::unique_ptr<Transport>> openUmad(const LocalPort& port);

} // namespace heddle::port
