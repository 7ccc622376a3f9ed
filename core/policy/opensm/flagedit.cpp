// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/flagedit.h"

#include "fabric/text.h"
#include "policy/opensm/dialect.h"

namespace heddle::policy::opensm {
namespace {

Result<QByteArray> flagFor(const QString& key, const QVariant& value, bool nvidia)
{
    const int number = value.toInt();
    if (!value.isValid() || key == setting::ipoib || key == setting::index0)
        return !value.toBool() ? "" : key == setting::ipoib ? "ipoib" : "indx0";
    if (key == setting::mtu || key == setting::rate)
        return key == setting::mtu ? mtuFlag(number) : rateFlag(number, nvidia);
    if (key == setting::sl && number >= 0 && number <= 15)
        return "sl=" + QByteArray::number(number);
    if (key == setting::defaultMembership && number >= 1 && number <= 3)
        return "defmember=" + membershipWord(static_cast<Membership>(number));
    return fail(OpenSm::tr("%1 is no value for %2.").arg(value.toString(), key));
}

} // namespace

Result<QByteArray> mtuFlag(int bytes)
{
    for (int code = 1; code <= 5; ++code) {
        if (mtuBytes(code) == bytes)
            return "mtu=" + QByteArray::number(code);
    }
    return fail(OpenSm::tr("InfiniBand has no MTU of %1.").arg(mtuText(bytes)));
}

Result<QByteArray> rateFlag(int megabits, bool nvidia)
{
    const auto found = std::ranges::find(rateCodes(), megabits, &RateCode::megabits);
    if (found == rateCodes().end() || (found->code > 22 && !nvidia))
        return fail(OpenSm::tr("OpenSM knows no rate of %1.").arg(rateText(megabits)));
    return "rate=" + QByteArray::number(found->code);
}

Result<Flags> flagsFor(const Settings& settings, bool nvidia)
{
    const QMap<QString, Flag::Kind> kinds{
        {setting::ipoib, Flag::Kind::Ipoib}, {setting::index0, Flag::Kind::Index0},
        {setting::sl, Flag::Kind::Sl},       {setting::mtu, Flag::Kind::Mtu},
        {setting::rate, Flag::Kind::Rate},   {setting::defaultMembership, Flag::Kind::DefMember}};
    Flags flags;
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (key == setting::name || key == setting::pkey || (!kinds.contains(key) && !value.toInt()))
            continue;
        if (!kinds.contains(key))
            return fail(OpenSm::tr("OpenSM has no setting “%1” for a partition.").arg(key));
        const auto flag = flagFor(key, value, nvidia);
        if (!flag)
            return fail(flag.error());
        flags[kinds[key]] = *flag;
    }
    return flags;
}

void setFlags(const QByteArray& text, qsizetype start, const std::vector<Flag>& present, Flags wanted,
              std::vector<Splice>& splices)
{
    for (const Flag& flag : present) {
        if (const auto found = wanted.find(flag.kind); found != wanted.end()) {
            if (found->second != flag.span.in(text))
                splices.push_back({found->second.isEmpty() ? Span{start, flag.span.end} : flag.span, found->second});
            found->second.clear();
        }
        start = flag.span.end;
    }
    for (const Flag::Kind kind : {Flag::Kind::Ipoib, Flag::Kind::Index0, Flag::Kind::Sl, Flag::Kind::Mtu,
                                  Flag::Kind::Rate, Flag::Kind::QKey, Flag::Kind::Scope, Flag::Kind::DefMember}) {
        if (!wanted[kind].isEmpty())
            splices.push_back({{start, start}, ", " + wanted[kind]});
    }
}

} // namespace heddle::policy::opensm
