// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/network.h"

// Long messages as segments (IBA 13.6). The lab loses whole messages only, so nothing is sent twice.
namespace heddle::labd::rmpp {

bool isActive(ByteView mad);
bool isData(ByteView mad);
std::uint64_t segmentNumber(ByteView mad);
std::vector<Bytes> split(ByteView message, std::size_t segmentSize, bool padded);

class Reassembly {
public:
    // False for a segment that is out of turn.
    bool add(ByteView segment, std::size_t segmentSize);
    bool isComplete() const { return m_complete; }
    Bytes takeMessage() { return std::move(m_message); }
    // What to answer to the segment last added: nothing, except at the end of a window.
    Bytes acknowledgement(ByteView segment);

private:
    Bytes m_message;
    std::uint32_t m_received = 0;
    std::uint32_t m_windowEnd = 1;
    bool m_complete = false;
};

} // namespace heddle::labd::rmpp
