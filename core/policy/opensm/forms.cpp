// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opensm/dialect.h"

#include <QRegularExpression>

namespace heddle::policy::opensm {

std::vector<Field> OpenSm::fields(const Configuration& configuration) const
{
    std::vector<Field::Choice> memberships{{tr("limited"), int(Membership::Limited)},
                                           {tr("full"), int(Membership::Full)}};
    if (configuration.options.value("allow_both_pkeys").toBool())
        memberships.push_back({tr("both"), int(Membership::Both)});
    std::vector<Field::Choice> mtus;
    for (int code = 1; code <= 5; ++code)
        mtus.push_back({mtuText(*mtuBytes(code)), *mtuBytes(code)});
    std::vector<Field::Choice> rates;
    for (const RateCode& rate : rateCodes()) {
        if (rate.code <= 22 || configuration.dialect.startsWith("NVIDIA"))
            rates.push_back({rateText(rate.megabits), rate.megabits});
    }
    const QString byDefault = tr("Default (%1)");
    return {
        {setting::name, Field::Kind::Text, tr("Name"), tr("Up to 31 letters, digits, dots, dashes and underscores.")},
        {setting::pkey,
         Field::Kind::Key,
         tr("P_Key"),
         tr("The partition's number, without the membership bit."),
         {},
         {},
         1,
         0x7fff},
        {setting::ipoib, Field::Kind::Flag, tr("IPoIB"),
         tr("Makes the broadcast group that IP over InfiniBand needs.")},
        {setting::index0, Field::Kind::Flag, tr("Index 0"),
         tr("Puts this key first in its members' tables, where ib0 and many programs look.")},
        {setting::defaultMembership, Field::Kind::Choice, tr("Default membership"),
         tr("For members that the file lists without one."), byDefault.arg(tr("limited")), memberships},
        {setting::sl,
         Field::Kind::Number,
         tr("SL"),
         tr("The service level of its paths and groups. Needs QoS on."),
         byDefault.arg(0),
         {},
         0,
         15},
        {setting::mtu, Field::Kind::Choice, tr("MTU"),
         tr("Of its multicast groups. A port with a smaller MTU cannot join."), byDefault.arg(mtuText(2048)), mtus},
        {setting::rate, Field::Kind::Choice, tr("Rate"), tr("Of its multicast groups. A slower port cannot join."),
         byDefault.arg(rateText(10'000)), rates},
    };
}

std::vector<Field> OpenSm::optionFields() const
{
    std::vector<Field> all{
        {"qos", Field::Kind::Flag, tr("QoS"), tr("Without it, OpenSM ignores SLs, lanes and the policy.")}};
    const std::array<std::pair<QString, QString>, 5> kinds{{{"qos_", QStringLiteral("%1")},
                                                            {"qos_ca_", tr("%1, adapters")},
                                                            {"qos_swe_", tr("%1, switch ports")},
                                                            {"qos_sw0_", tr("%1, switch port 0")},
                                                            {"qos_rtr_", tr("%1, routers")}}};
    for (const auto& [prefix, label] : kinds) {
        const QString unset = prefix == "qos_" ? tr("OpenSM's default") : tr("As for all ports");
        const QString turns = tr("Pairs VL:weight, such as 0:64,1:128.");
        all.push_back({prefix + "sl2vl", Field::Kind::Text, label.arg(tr("SL to VL")),
                       tr("The VLs of SL 0 to 15, parted by commas. VL 15 drops the traffic."), unset});
        all.push_back({prefix + "vlarb_high", Field::Kind::Text, label.arg(tr("High priority")), turns, unset});
        all.push_back({prefix + "vlarb_low", Field::Kind::Text, label.arg(tr("Low priority")), turns, unset});
        all.push_back({prefix + "high_limit",
                       Field::Kind::Number,
                       label.arg(tr("High limit")),
                       tr("How many 4 KB blocks high priority sends before low gets a turn; 255 is no limit."),
                       unset,
                       {},
                       0,
                       255});
        all.push_back({prefix + "max_vls", Field::Kind::Number, label.arg(tr("Most VLs")), {}, unset, {}, 1, 15});
    }
    return all;
}

std::vector<Token> OpenSm::tokens(Role role, const QString& line, int&) const
{
    // The groups of each are those of Token::Kind, in its order; (?!) is a kind that the file does not have.
    static const QRegularExpression partitions(
        R"((#.*))"
        R"(|\b(ALL(?:_CAS|_SWITCHES|_ROUTERS|_VCAS)?|SELF|NONE|mgid|ipoib(?!\s*=)|indx0|defmember|mtu|rate|sl|scope|Q_Key|TClass|FlowLabel)\b)"
        R"(|(?:^|(?<=;))\s*([^\s\d=,:;#][^=,:;#]*?)(?=\s*[=,:])(?<!mgid)(?=[^;#]*:))"
        R"(|\b(ff[[:xdigit:]]{2}:[[:xdigit:]:.]*|0[xX][[:xdigit:]]+\b|\d+\b))"
        R"(|\b(full|limited|both)\b|((?!))|([^\s=,:;#]+))");
    static const QRegularExpression policy(
        R"((#.*))"
        R"(|((?:end-)?(?:qos|port|vlarb|sl2vl)-(?:ulps|groups?|setup|tables|scope|levels?|match-rules?)(?![\w-])|^\s*[a-zA-Z][\w-]*(?=\s*[:,])|(?<=,)\s*(?:pkey|service-id|port-num|[a-z-]+-guid)\b))"
        R"(|((?!))|\b(0[xX][[:xdigit:]]+|\d+)\b|([^\s:,#-][^\s:,#]*))");
    static const QRegularExpression options(
        R"((#.*)|^\s*([^\s#]+)|((?!))|(?<!_key\s|_seed\s)(?<=[\s,:])(-?0[xX][[:xdigit:]]+|-?\d+)\b)"
        R"(|(TRUE|FALSE|\(null\))|(?<=_key\s|_seed\s)\s*([^\s#]+))");
    const QRegularExpression& words = role == Role::QosPolicy ? policy : role == Role::Options ? options : partitions;
    std::vector<Token> found;
    for (const QRegularExpressionMatch& match : words.globalMatch(line)) {
        const int group = match.lastCapturedIndex();
        found.push_back({static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedLength(group)),
                         static_cast<Token::Kind>(group - 1)});
    }
    return found;
}

} // namespace heddle::policy::opensm
