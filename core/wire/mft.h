// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "wire/field.h"

// The multicast forwarding table, as a switch and the SA serve it. A block of 64 bytes holds a port mask for each of a
// run of MLIDs. A mask is narrower than a switch, so each block exists once for every "position" along the ports.
namespace heddle::wire::mft {

inline constexpr std::uint16_t attribute = 0x1b;
inline constexpr std::uint16_t recordId = 0x17;
inline constexpr std::size_t blockSize = 64;

struct Format {
    Field lid; // these four are of the SA's MFTRecord
    Field position;
    Field block;
    Field table;
    Field mask;             // the first in a block
    unsigned positionShift; // in an SMP's modifier
    unsigned blocksPerSmp;  // above 1, the modifier's top byte counts them

    constexpr Layout record() const { return {"MFTRecord", recordId, 72, {}}; }
    constexpr std::size_t mlidsPerBlock() const { return blockSize * 8 / mask.width; }
    constexpr std::uint32_t modifier(std::size_t first, std::size_t count, std::size_t at) const
    {
        return static_cast<std::uint32_t>((blocksPerSmp > 1 ? count << 24 : 0) | at << positionShift | first);
    }
};

// IBA 14.2.5.12 and 15.2.5.8.
inline constexpr Format infiniBand{.lid = {"LID", 0, 16, Show::Lid, 0},
                                   .position = {"Position", 16, 4, Show::Number, 1},
                                   .block = {"BlockNum", 23, 9, Show::Number, 3},
                                   .table = {"MulticastForwardingTable", 64, 512, Show::Data},
                                   .mask = {"PortMask", 0, 16, Show::Hex},
                                   .positionShift = 28,
                                   .blocksPerSmp = 1};

inline constexpr Format omniPath{.lid = {"LID", 0, 32, Show::Lid, 0},
                                 .position = {"Position", 32, 2, Show::Number, 1},
                                 .block = {"BlockNum", 43, 21, Show::Number, 3},
                                 .table = {"MulticastForwardingTable", 64, 512, Show::Data},
                                 .mask = {"PortMask", 0, 64, Show::Hex},
                                 .positionShift = 22,
                                 .blocksPerSmp = 16};

constexpr const Format& formatOf(FabricType type)
{
    return type == FabricType::OmniPath ? omniPath : infiniBand;
}

} // namespace heddle::wire::mft
