// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/lanes.h"
#include "policy/opensm/remarks.h"

#include <QMap>
#include <array>

// opensm.conf: one option a line, the last of a name winning.
namespace heddle::policy::opensm {

struct LaneTables {
    using Turn = Arbitration::Turn;

    std::array<int, 16> vlBySl{};
    std::vector<Turn> high;
    std::vector<Turn> low;
    int highLimit = 0;
    QByteArray mapOption; // the option that vlBySl comes from; empty for the default
};

class Options {
public:
    struct Line {
        QByteArray value;
        Span span; // of the value
        int number = 0;
    };

    explicit Options(const QByteArray& bytes);

    const QMap<QByteArray, Line>& lines() const { return m_lines; }
    const Remarks& remarks() const { return m_remarks; }
    // Nothing for an option that is missing or has the value that stands for "not set".
    std::optional<QByteArray> value(const QByteArray& name) const;
    bool flag(const QByteArray& name, bool otherwise = false) const;
    std::uint64_t number(const QByteArray& name) const;
    int line(const QByteArray& name) const { return m_lines.value(name).number; }
    LaneTables lanes(const QByteArray& portKind) const; // "ca", "swe", "sw0" or "rtr"

    // The text with one option changed. No value unsets it.
    QByteArray with(const QByteArray& name, const std::optional<QByteArray>& value) const;

private:
    void readLine(Span span, int number);

    QByteArray m_bytes;
    QMap<QByteArray, Line> m_lines;
    Remarks m_remarks;
};

// What is wrong with a value for one of the lane options; empty when nothing is.
QString laneOptionFault(const QByteArray& name, const QByteArray& value);

} // namespace heddle::policy::opensm
