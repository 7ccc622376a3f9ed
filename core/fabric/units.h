// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>
#include <cstdint>
#include <optional>
#include <span>

namespace heddle {

enum class Speed : std::uint8_t { Unknown, Sdr, Ddr, Qdr, Fdr10, Fdr, Edr, Hdr, Ndr, Xdr, Opa12, Opa25 };

constexpr std::uint16_t bitOf(Speed speed)
{
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(speed));
}

// The width and speed of a link. A code that we do not know is kept, to be shown.
struct LinkMode {
    std::uint8_t lanes = 0; // 0: unknown
    Speed speed = Speed::Unknown;
    std::uint8_t widthCode = 0;
    std::uint8_t speedCode = 0;

    int megabits() const; // nominal, as ibstat counts it; 0 when unknown
    bool operator==(const LinkMode&) const = default;
};

int laneMegabits(Speed speed);
QString speedName(Speed speed); // "HDR"; empty when unknown
Speed speedNamed(QStringView name);

// Rate codes are in no order of speed: 4 is 30 Gb/s and 5 is 5 Gb/s.
struct RateCode {
    int code;
    int megabits;
};
std::span<const RateCode> rateCodes(); // slowest first
std::optional<int> rateMegabits(int code);
std::optional<int> mtuBytes(int code); // 1 to 5, and Omni-Path's 6 and 7

QString rateText(int megabits);  // "200 Gb/s"
QString mtuText(int bytes);      // "4096 bytes"
QString modeText(LinkMode mode); // "4x HDR"

} // namespace heddle
