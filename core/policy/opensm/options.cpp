// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/options.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace heddle::policy::opensm {
namespace {

struct OptionsFile {
    Q_DECLARE_TR_FUNCTIONS(OptionsFile)
};

constexpr qsizetype longestOptionLine = 1022;
constexpr std::size_t mostRemarks = 1000;

QByteArray unsetValue(const QByteArray& name)
{
    if (name == "qos")
        return "FALSE";
    if (name.endsWith("_high_limit"))
        return "-1";
    return name.endsWith("_max_vls") ? "0" : "(null)";
}

bool isFlag(const QByteArray& name)
{
    return name == "qos" || name == "allow_both_pkeys" || name == "keep_pkey_indexes" ||
           name == "no_partition_enforcement";
}

// OpenSM takes any one character for a separator, and zeroes for what is missing.
std::vector<int> numbersIn(const QByteArray& list, int count)
{
    std::vector<int> numbers;
    for (const char* at = list.constData(); std::ssize(numbers) < count;) {
        char* end = nullptr;
        numbers.push_back(static_cast<int>(std::strtoul(at, &end, 0) & 0xffffff));
        at = *end ? end + 1 : end;
    }
    return numbers;
}

std::vector<LaneTables::Turn> turnsIn(const QByteArray& list)
{
    const std::vector<int> numbers = numbersIn(list, 128);
    std::vector<LaneTables::Turn> turns;
    for (std::size_t at = 0; at < numbers.size(); at += 2)
        turns.push_back({numbers[at] % 15, numbers[at + 1] & 0xff});
    return turns;
}

bool isNumberUpTo(const QByteArray& word, int most)
{
    bool valid = false;
    const int number = word.trimmed().toInt(&valid, 0);
    return valid && number >= 0 && number <= most;
}

} // namespace

Options::Options(const QByteArray& bytes) : m_bytes(bytes)
{
    withoutDebris(bytes, m_remarks);
    // A carriage return after a value is white space here.
    std::erase_if(m_remarks, [&](const Remark& remark) { return remark.kind == "crlf" && bytes.contains("\r\n"); });
    for (Remark& remark : m_remarks)
        remark.severity = Severity::Warning;

    int number = 0;
    for (qsizetype at = 0, feed = 0, end = 0; at < bytes.size(); at = end) {
        if (at == feed) {
            ++number;
            feed = lineEnd(bytes, at);
        }
        end = std::min(feed, at + longestOptionLine);
        readLine({at, end}, number);
    }
}

void Options::readLine(Span span, int number)
{
    static const QRegularExpression form(R"(^[ \t]*([^ \t\n#\x00]+)\s*([^#\x00]*?)\s*(?:[#\x00]|$))");
    const auto match = form.match(QString::fromLatin1(span.in(m_bytes)));
    if (!match.hasMatch() || match.capturedView(1) == u"\r")
        return;
    const QByteArray name = match.captured(1).toLatin1();
    Line line{
        match.captured(2).toLatin1(), {span.begin + match.capturedStart(2), span.begin + match.capturedEnd(2)}, number};
    if (line.value.isEmpty())
        line.span.begin = line.span.end = span.begin + match.capturedEnd(1);
    if (line.value.size() > 1 && line.value.front() == line.value.back() && QByteArray("\"'").contains(line.value[0]))
        line.value = line.value.mid(1).chopped(1);
    m_lines[name] = line;

    if (m_remarks.size() >= mostRemarks)
        return;
    const QByteArray intended = name.left(name.indexOf('=') < 0 ? name.size() : name.indexOf('='));
    if ((isFlag(intended) || intended.startsWith("qos_")) && (intended != name || line.value.startsWith('='))) {
        const qsizetype equals = m_bytes.indexOf('=', span.begin);
        m_remarks.push_back(
            {Severity::Warning,
             "option-equals",
             OptionsFile::tr("%1 takes its value after a space. With “=” OpenSM misreads it.").arg(cited(intended)),
             number,
             OptionsFile::tr("Remove the “=”"),
             {{{equals, equals + 1}, " "}}});
    } else if (isFlag(name) && line.value != "TRUE" &&
               QByteArrayList{"true", "yes", "on", "1"}.contains(line.value.toLower())) {
        m_remarks.push_back(
            {Severity::Warning,
             "option-case",
             OptionsFile::tr("OpenSM takes %1 for FALSE. Only TRUE turns %2 on.").arg(cited(line.value), cited(name)),
             number,
             OptionsFile::tr("Write TRUE"),
             {{line.span, "TRUE"}}});
    } else if (const QString fault = laneOptionFault(name, line.value); value(name) && !fault.isEmpty()) {
        m_remarks.push_back({Severity::Warning, "bad-option", fault, number});
    }
}

std::optional<QByteArray> Options::value(const QByteArray& name) const
{
    const auto found = m_lines.find(name);
    return found == m_lines.end() || found->value == unsetValue(name) ? std::nullopt : std::optional(found->value);
}

bool Options::flag(const QByteArray& name, bool otherwise) const
{
    return m_lines.contains(name) ? m_lines[name].value == "TRUE" : otherwise;
}

std::uint64_t Options::number(const QByteArray& name) const
{
    return m_lines.value(name).value.toULongLong(nullptr, 0);
}

LaneTables Options::lanes(const QByteArray& portKind) const
{
    const auto deciding = [&](const QByteArray& what) {
        const QByteArray own = "qos_" + portKind + '_' + what;
        return value(own) ? own : "qos_" + what;
    };
    LaneTables tables;
    const auto map = value(deciding("sl2vl"));
    tables.mapOption = map ? deciding("sl2vl") : QByteArray();
    std::ranges::transform(numbersIn(map.value_or("0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,7"), 16), tables.vlBySl.begin(),
                           [](int vl) { return vl & 15; });
    tables.high = turnsIn(value(deciding("vlarb_high")).value_or("0:4"));
    tables.low = turnsIn(
        value(deciding("vlarb_low")).value_or("0:0,1:4,2:4,3:4,4:4,5:4,6:4,7:4,8:4,9:4,10:4,11:4,12:4,13:4,14:4"));
    const QByteArray limit = value(deciding("high_limit")).value_or("0");
    tables.highLimit = isNumberUpTo(limit, 255) ? limit.toInt(nullptr, 0) : 0;
    return tables;
}

QByteArray Options::with(const QByteArray& name, const std::optional<QByteArray>& value) const
{
    // A line that is removed leaves a running manager with its old value, so "not set" is written out.
    const QByteArray written = value.value_or(unsetValue(name));
    if (const auto found = m_lines.find(name); found != m_lines.end())
        return found->value == written
                   ? m_bytes
                   : spliced(m_bytes, {{found->span, found->span.empty() ? ' ' + written : written}});
    const QByteArray feed = m_bytes.contains("\r\n") ? "\r\n" : "\n";
    const QByteArray lead = m_bytes.isEmpty() || m_bytes.endsWith('\n') ? QByteArray() : feed;
    return value ? m_bytes + lead + name + ' ' + written + feed : m_bytes;
}

QString laneOptionFault(const QByteArray& name, const QByteArray& value)
{
    if (!name.startsWith("qos_"))
        return {};
    const QByteArrayList items = value.split(',');
    const auto isTurn = [](const QByteArray& item) {
        const QByteArrayList parts = item.split(':');
        return parts.size() == 2 && isNumberUpTo(parts[0], 14) && isNumberUpTo(parts[1], 255);
    };
    if (name.endsWith("_sl2vl") &&
        (items.size() != 16 || !std::ranges::all_of(items, [](const auto& vl) { return isNumberUpTo(vl, 15); })))
        return OptionsFile::tr("%1 needs 16 VLs from 0 to 15, parted by commas.").arg(cited(name));
    if (name.contains("_vlarb_") && (items.size() > 64 || !std::ranges::all_of(items, isTurn)))
        return OptionsFile::tr("%1 needs up to 64 pairs VL:weight, with VLs to 14 and weights to 255.")
            .arg(cited(name));
    if (name.endsWith("_high_limit") && !isNumberUpTo(value, 255))
        return OptionsFile::tr("%1 needs a number from 0 to 255.").arg(cited(name));
    if (name.endsWith("_max_vls") && !isNumberUpTo(value, 15))
        return OptionsFile::tr("%1 needs a number from 1 to 15.").arg(cited(name));
    // A space before a separator would be taken for the separator.
    if ((name.endsWith("_sl2vl") || name.contains("_vlarb_")) &&
        QString::fromLatin1(value).contains(QRegularExpression(R"(\s[,:]|\n)")))
        return OptionsFile::tr("%1 must have no space before a comma or a colon.").arg(cited(name));
    return {};
}

} // namespace heddle::policy::opensm
