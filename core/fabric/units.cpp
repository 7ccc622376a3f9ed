// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/units.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>

namespace heddle {
namespace {

struct Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
};

struct SpeedInfo {
    const char* name;
    int megabits;
};

constexpr auto speeds = std::to_array<SpeedInfo>({{"", 0},
                                                  {"SDR", 2'500},
                                                  {"DDR", 5'000},
                                                  {"QDR", 10'000},
                                                  {"FDR10", 10'000},
                                                  {"FDR", 14'000},
                                                  {"EDR", 25'000},
                                                  {"HDR", 50'000},
                                                  {"NDR", 100'000},
                                                  {"XDR", 200'000},
                                                  {"12.5G", 12'500},
                                                  {"25G", 25'000}});

// IBA 15.2.5.16 PathRecord.Rate
constexpr auto rates =
    std::to_array<RateCode>({{2, 2'500},    {5, 5'000},    {3, 10'000},   {11, 14'000},  {6, 20'000},    {15, 25'000},
                             {19, 28'000},  {4, 30'000},   {7, 40'000},   {20, 50'000},  {12, 56'000},   {8, 60'000},
                             {9, 80'000},   {16, 100'000}, {13, 112'000}, {10, 120'000}, {14, 168'000},  {17, 200'000},
                             {18, 300'000}, {21, 400'000}, {22, 600'000}, {23, 800'000}, {24, 1'200'000}});

} // namespace

int LinkMode::megabits() const
{
    return lanes * laneMegabits(speed);
}

int laneMegabits(Speed speed)
{
    return speeds.at(static_cast<std::size_t>(speed)).megabits;
}

QString speedName(Speed speed)
{
    return QString::fromLatin1(speeds.at(static_cast<std::size_t>(speed)).name);
}

Speed speedNamed(QStringView name)
{
    const auto found = std::ranges::find_if(speeds, [&](const SpeedInfo& info) {
        return name.compare(QLatin1String(info.name), Qt::CaseInsensitive) == 0;
    });
    return found == speeds.end() ? Speed::Unknown : static_cast<Speed>(found - speeds.begin());
}

std::span<const RateCode> rateCodes()
{
    return rates;
}

std::optional<int> rateMegabits(int code)
{
    const auto found = std::ranges::find(rates, code, &RateCode::code);
    return found == rates.end() ? std::nullopt : std::optional(found->megabits);
}

std::optional<int> mtuBytes(int code)
{
    if (code == 7)
        return 10240;
    return code >= 1 && code <= 6 ? std::optional(128 << code) : std::nullopt;
}

QString rateText(int megabits)
{
    return Units::tr("%1 Gb/s").arg(megabits / 1000.0);
}

QString mtuText(int bytes)
{
    return Units::tr("%1 bytes").arg(bytes);
}

QString modeText(LinkMode mode)
{
    const auto unknown = [](int code) { return Units::tr("unknown (%1)").arg(code); };
    return (mode.lanes ? QString::number(mode.lanes) + u'x' : unknown(mode.widthCode)) + u' ' +
           (mode.speed == Speed::Unknown ? unknown(mode.speedCode) : speedName(mode.speed));
}

} // namespace heddle
