// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/recording.h"
#include "policy/files.h"

#include <charconv>

// How a snapshot spells each kind of value. put() appends one, and take() refuses text that is not exactly one.
namespace heddle::store::values {

using Text = std::string_view;

template <typename T, typename Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

// The words of an enumeration, in the order of its values. Version 1 fixes them.
constexpr auto wordsOf(FabricType)
{
    return std::array{"infiniband", "omni-path"};
}
constexpr auto wordsOf(Snapshot::Source)
{
    return std::array{"none", "sa", "smp", "file"};
}
constexpr auto wordsOf(Manager::State)
{
    return std::array{"not-active", "discovering", "standby", "master"};
}
constexpr auto wordsOf(NodeType)
{
    return std::array{"", "ca", "switch", "router"};
}
constexpr auto wordsOf(PortState)
{
    return std::array{"unknown", "down", "init", "armed", "active"};
}
constexpr auto wordsOf(Speed)
{
    return std::array{"unknown", "sdr", "ddr", "qdr", "fdr10", "fdr", "edr", "hdr", "ndr", "xdr", "opa12", "opa25"};
}
constexpr auto wordsOf(Severity)
{
    return std::array{"info", "warning", "error"};
}
constexpr auto wordsOf(LaneSource)
{
    return std::array{"", "smp", "sa"};
}
constexpr auto wordsOf(policy::Role)
{
    return std::array{"vfabrics", "qos-policy", "options", "generated", "source"};
}

// Values of several parts, which are joined by slashes.
auto partsOf(Is<PortRef> auto& port)
{
    return std::tie(port.node, port.port);
}
auto partsOf(Is<GroupMember> auto& member)
{
    return std::tie(member.port, member.joinState, member.proxy);
}
auto partsOf(Is<Arbitration::Turn> auto& turn)
{
    return std::tie(turn.vl, turn.weight);
}

// Bytes that are mostly text, where a QByteArray is spelled in hexadecimal.
struct Prose {
    QByteArray bytes;

    bool operator==(const Prose&) const = default;
};

template <typename T>
inline constexpr bool isOptional = false;
template <typename T>
inline constexpr bool isOptional<std::optional<T>> = true;

// Cuts the text up to the first separator off the front.
inline Text cut(Text& text, char separator)
{
    const Text head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(head.size() + 1, text.size()));
    return head;
}

inline QByteArray borrowed(Text text)
{
    return QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size()));
}

template <typename T>
void put(QByteArray& out, const T& value)
{
    if constexpr (std::is_enum_v<T>) {
        out += wordsOf(value).at(static_cast<std::size_t>(value));
    } else if constexpr (std::integral<T>) {
        std::array<char, 24> digits{};
        out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), +value).ptr - digits.begin());
    } else if constexpr (Is<T, Guid> || Is<T, PKey> || Is<T, Gid>) {
        out += toString(value).c_str();
    } else if constexpr (Is<T, Lid> || Is<T, ServiceLevel>) {
        put(out, value.value);
    } else if constexpr (Is<T, QByteArray>) {
        out += value.toHex();
    } else if constexpr (Is<T, Prose>) {
        out += value.bytes.toPercentEncoding("!\"#$&'()*+,/:;<=>?@[]{}");
    } else if constexpr (Is<T, QString>) {
        put(out, Prose{value.toUtf8()});
    } else if constexpr (Is<T, QDateTime>) {
        out += value.toUTC().toString(Qt::ISODateWithMs).toLatin1();
    } else if constexpr (Is<T, PortSet>) {
        out += portSetText(value).remove(u' ').toLatin1();
    } else if constexpr (isOptional<T>) {
        put(out, *value);
    } else if constexpr (requires { partsOf(value); }) {
        std::apply([&out](const auto&... part) { ((put(out, part), out += '/'), ...); }, partsOf(value));
        out.chop(1);
    } else {
        for (const auto& item : value) {
            put(out, item);
            out += ',';
        }
        out.chop(value.empty() ? 0 : 1);
    }
}

template <std::integral T>
bool takeNumber(Text text, T& value, int base = 10)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && end == text.data() + text.size() && !text.starts_with('-');
}

inline bool takePorts(Text text, PortSet& ports)
{
    while (!text.empty()) {
        Text range = cut(text, ',');
        PortNumber first = 0;
        if (!takeNumber(cut(range, '-'), first))
            return false;
        PortNumber last = first;
        if (!range.empty() && (!takeNumber(range, last) || last < first))
            return false;
        for (std::size_t number = first; number <= last; ++number)
            ports.set(number);
    }
    return true;
}

template <typename T>
bool take(Text text, T& value)
{
    if constexpr (std::is_enum_v<T>) {
        const auto words = wordsOf(value);
        const auto found = std::find(words.begin(), words.end(), text);
        value = static_cast<T>(found - words.begin());
        return found != words.end() && !text.empty();
    } else if constexpr (Is<T, bool>) {
        value = text == "1";
        return value || text == "0";
    } else if constexpr (std::integral<T>) {
        return takeNumber(text, value);
    } else if constexpr (Is<T, Guid> || Is<T, PKey>) {
        return text.starts_with("0x") && takeNumber(text.substr(2), value.value, 16);
    } else if constexpr (Is<T, Lid> || Is<T, ServiceLevel>) {
        return takeNumber(text, value.value);
    } else if constexpr (Is<T, Gid>) {
        const std::optional<Gid> gid = parseGid(text);
        value = gid.value_or(Gid());
        return gid.has_value();
    } else if constexpr (Is<T, QByteArray>) {
        value = QByteArray::fromHex(borrowed(text)); // which skips what is no digit
        return value.toHex().compare(borrowed(text), Qt::CaseInsensitive) == 0;
    } else if constexpr (Is<T, Prose>) {
        value.bytes = QByteArray::fromPercentEncoding(QByteArray(text.data(), static_cast<qsizetype>(text.size())));
        return true;
    } else if constexpr (Is<T, QString>) {
        value = QString::fromUtf8(QByteArray::fromPercentEncoding(borrowed(text)));
        return true;
    } else if constexpr (Is<T, QDateTime>) {
        value = QDateTime::fromString(QString::fromLatin1(borrowed(text)), Qt::ISODateWithMs);
        return value.isValid();
    } else if constexpr (Is<T, PortSet>) {
        return takePorts(text, value);
    } else if constexpr (isOptional<T>) {
        return take(text, value.emplace());
    } else if constexpr (requires { partsOf(value); }) {
        return std::apply([&text](auto&... part) { return (take(cut(text, '/'), part) && ...); }, partsOf(value)) &&
               text.empty();
    } else if constexpr (requires { value.emplace_back(); }) {
        while (!text.empty()) {
            if (!take(cut(text, ','), value.emplace_back()))
                return false;
        }
        return true;
    } else {
        return std::ranges::all_of(value, [&text](auto& item) { return take(cut(text, ','), item); }) && text.empty();
    }
}

} // namespace heddle::store::values
