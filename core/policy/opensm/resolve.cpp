// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "policy/opensm/dialect.h"
#include "policy/opensm/model.h"

#include <set>

namespace heddle::policy::opensm {
namespace {

constexpr int mostOfAKind = 20;

Settings settingsOf(const Partition& partition)
{
    Settings settings{{setting::name, QString::fromUtf8(partition.name)},
                      {setting::ipoib, std::ranges::any_of(partition.rules, &Rule::ipoib)},
                      {setting::index0, std::ranges::any_of(partition.rules, &Rule::index0)}};
    if (!partition.keyless)
        settings[setting::pkey] = int(partition.key.value);
    if (partition.rules.empty())
        return settings;
    // The rule that makes the broadcast group decides its MTU and rate, and the last rule the SL.
    const auto broadcast = std::ranges::find_if(partition.rules, &Rule::ipoib);
    const Rule& main = broadcast == partition.rules.end() ? *partition.rules.front() : **broadcast;
    if (partition.rules.front()->has(Flag::Kind::DefMember))
        settings[setting::defaultMembership] = int(partition.rules.front()->membership);
    if (partition.rules.back()->has(Flag::Kind::Sl))
        settings[setting::sl] = int(partition.sl());
    if (const auto mtu = mtuBytes(static_cast<int>(main.codes.mtu)); mtu && main.has(Flag::Kind::Mtu))
        settings[setting::mtu] = *mtu;
    if (const auto rate = rateMegabits(static_cast<int>(main.codes.rate)); rate && main.has(Flag::Kind::Rate))
        settings[setting::rate] = *rate;
    return settings;
}

class Resolver {
    Q_DECLARE_TR_FUNCTIONS(OpenSm)

public:
    explicit Resolver(const Model& model) : m_model(model)
    {
        m_result.dialect = model.nvidia ? QStringLiteral("NVIDIA OpenSM") : QStringLiteral("OpenSM 3.3");
        addVerdicts();
        for (const Role role : {Role::VFabrics, Role::QosPolicy, Role::Options})
            addRemarks(role);
        for (const Partition& partition : model.partitions)
            addVFabric(partition);
        addTables();
        if (model.file.accepted) {
            checkPartitions();
            checkLeftovers();
        }
        model.reading.qos ? addShares() : checkIdleQos();
    }

    Configuration take() { return std::move(m_result); }

private:
    void note(Severity severity, const QString& kind, const QString& message, const Place& place, Subject subject = {})
    {
        if (++m_counts[kind + place.path] <= mostOfAKind)
            m_result.findings.push_back({severity, kind, message, subject, place.line, place.path.section(u'/', -1)});
    }

    Place placeOf(const Partition& partition) const
    {
        return m_model.partitionPlace(partition.rules.empty() ? 0 : partition.rules.front()->line);
    }

    void addVerdicts()
    {
        const File* file = m_model.files.find(Role::VFabrics);
        const Place place = m_model.partitionPlace(m_model.file.errorLine);
        if (!m_model.file.accepted) {
            m_result.rejected.push_back(Role::VFabrics);
            const QString outcome = !file || !file->exists ? tr("The file does not exist. %1 then makes every port a "
                                                                "full member of Default, with no isolation at all.")
                                    : m_model.file.byChance
                                        ? tr("Here %1 reads memory that it never set. If that makes it drop the file, "
                                             "it makes every port a full member of Default, with no isolation at all.")
                                        : tr("%1 drops this whole file and makes every port a full member of Default, "
                                             "with no isolation at all.");
            note(Severity::Error, "rejected", outcome.arg(m_result.dialect), place);
        }
        if (m_model.policyRejected) {
            m_result.rejected.push_back(Role::QosPolicy);
            note(Severity::Error, "rejected", tr("%1 drops the whole QoS policy.").arg(m_result.dialect),
                 m_model.place(Role::QosPolicy, m_model.policy.errorLine));
        }
        if (const int line = m_model.options.line("virt_enabled"); line && !m_model.nvidia)
            note(Severity::Info, "nvidia-options",
                 tr("This file has options of NVIDIA's OpenSM. They are kept as they are; OpenSM 3.3 ignores them."),
                 m_model.place(Role::Options, line));
    }

    void addRemarks(Role role)
    {
        Remarks remarks = m_model.remarks(role);
        std::ranges::stable_sort(remarks, std::greater(), &Remark::severity);
        QHash<QString, int> slips;
        for (const Remark& remark : remarks)
            slips[remark.kind] += !remark.fix.empty();
        for (const Remark& remark : remarks) {
            const Place place =
                role == Role::VFabrics ? m_model.partitionPlace(remark.line) : m_model.place(role, remark.line);
            if (remark.fix.empty()) {
                note(remark.severity, remark.kind, remark.message, place);
            } else if (const int count = slips.take(remark.kind)) {
                const QString more =
                    count > 1 ? u' ' + tr("There are %n more like it.", nullptr, count - 1) : QString();
                m_result.findings.push_back({remark.severity,
                                             remark.kind,
                                             remark.message + more,
                                             {},
                                             place.line,
                                             place.path.section(u'/', -1)});
                m_result.slips.push_back({slipId(role, remark.kind), m_result.findings.back(), remark.repair});
            }
        }
    }

    void addVFabric(const Partition& partition)
    {
        ConfiguredVFabric made{.id = partition.id(), .settings = settingsOf(partition), .absent = partition.absent};
        VFabric& vfabric = made.vfabric;
        vfabric.name = QString::fromUtf8(partition.name);
        vfabric.pkey = partition.key;
        made.knownAs = QString::fromUtf8(partition.knownAs);
        vfabric.index = static_cast<int>(m_result.vfabrics.size());
        vfabric.members = partition.members;
        std::tie(vfabric.sl, made.slPlace) = m_model.slOf(partition);
        if (m_model.policyInForce && (vfabric.sl->value || made.settings.contains(setting::sl)))
            made.settings[setting::sl] = int(vfabric.sl->value);
        for (const Rule* rule : partition.rules) {
            made.places.push_back(m_model.partitionPlace(rule->line, rule->lastLine));
            if (rule->name && *rule->name != partition.name)
                made.aliases << QString::fromUtf8(*rule->name);
        }
        for (const PartitionGroup& each : partition.groups) {
            made.groups.push_back({each.group, m_model.partitionPlace(each.line), !each.source});
            vfabric.groups.push_back(each.group.mgid);
            if (!vfabric.mtu && !each.source)
                std::tie(vfabric.mtu, vfabric.rate) = std::pair(each.group.mtu, each.group.rate);
        }
        for (const MatchRule& rule : m_model.policy.rules) {
            if (!inRanges(rule.keys, partition.key.value) &&
                !inRanges(m_model.levelOf(&rule).keys, partition.key.value))
                continue;
            for (const NumberRange& range : rule.services)
                vfabric.services.push_back({ServiceId(range.first), ServiceId(range.last), ServiceId(~0ULL)});
        }
        m_result.vfabrics.push_back(std::move(made));
    }

    void addTables()
    {
        Tables tables = m_model.tables();
        m_result.keys = std::move(tables.keys);
        m_result.crowded = std::move(tables.crowded);
        m_result.options = {{"qos", m_model.reading.qos},
                            {"allow_both_pkeys", m_model.reading.bothKeys},
                            {jammedOption, m_model.policyRejected && m_model.policy.jams}};
        for (const auto& [name, line] : m_model.options.lines().asKeyValueRange()) {
            if (name.startsWith("qos_") && m_model.options.value(name))
                m_result.options[name] = name.endsWith("_limit") || name.endsWith("_vls")
                                             ? QVariant(line.value.toInt(nullptr, 0))
                                             : QVariant(QString::fromUtf8(line.value));
        }
    }

    void checkPartitions()
    {
        for (const Partition& partition : m_model.partitions) {
            if (partition.key == defaultPKey && partition.rules.empty())
                note(Severity::Warning, "no-default",
                     tr("There is no rule for Default. Every port but the manager's is a limited member of it, and it "
                        "has no IPoIB broadcast group."),
                     placeOf(partition), partition.key);
            else if (partition.key == defaultPKey && std::ranges::none_of(partition.rules, &Rule::ipoib))
                note(Severity::Warning, "default-no-ipoib",
                     tr("Default has no ipoib flag, so it has no broadcast group and ib0 cannot come up on it."),
                     placeOf(partition), partition.key);
            for (const Rule* rule : partition.rules)
                checkRule(partition, *rule);
        }
        checkIndex0();
    }

    void checkRule(const Partition& partition, const Rule& rule)
    {
        const Place place = m_model.partitionPlace(rule.line);
        const QString name = cited(partition.name);
        if (rule.name && !partition.name.isEmpty() && *rule.name != partition.name && partition.key != defaultPKey)
            note(Severity::Warning, "shared-key",
                 tr("%1 has the P_Key of %2, %3, so the two are one partition.")
                     .arg(cited(*rule.name), name, text(partition.key)),
                 place, partition.key);
        if (m_model.reading.qos && rule.has(Flag::Kind::Sl) && rule.codes.sl != m_model.slOf(partition).first.value) {
            const auto [sl, decider] = m_model.slOf(partition);
            note(Severity::Warning, "sl-overridden",
                 tr("%1 asks for SL %2, but line %3 of %4 gives its paths SL %5.")
                     .arg(name, QString::number(rule.codes.sl), QString::number(decider.line),
                          decider.path.section(u'/', -1), QString::number(sl.value)),
                 place, partition.key);
        }
        if (!m_model.reading.bothKeys && std::ranges::count(rule.entries, Membership::Both, &Entry::membership))
            note(Severity::Info, "both-is-full", tr("Without allow_both_pkeys, “both” means “full”."), place,
                 partition.key);
    }

    void checkIndex0()
    {
        std::unordered_map<Guid, const Partition*> claims;
        for (const Partition& partition : m_model.partitions) {
            if (std::ranges::none_of(partition.rules, &Rule::index0))
                continue;
            const Member* clash = nullptr;
            for (const Member& member : partition.members)
                clash = claims.emplace(member.port, &partition).second || clash ? clash : &member;
            if (clash)
                note(Severity::Warning, "two-index0",
                     tr("%1 and %2 both ask for index 0 on %3. The later rule gets it.")
                         .arg(cited(claims[clash->port]->name), cited(partition.name),
                              m_model.snapshot.topology->portName(clash->port)),
                     placeOf(partition), partition.key);
        }
    }

    void checkLeftovers()
    {
        std::set<std::uint64_t> keys;
        QSet<QByteArray> names;
        for (const Partition& partition : m_model.partitions) {
            keys.insert(partition.key.value);
            names << partition.name.left(longestName) << partition.knownAs;
        }
        const auto leftOver = [&](const QString& what, int line) {
            note(Severity::Warning, "qos-leftover", tr("This line refers to %1, which no partition has.").arg(what),
                 m_model.place(Role::QosPolicy, line));
        };
        const auto check = [&](const NumberRanges& ranges) {
            for (const NumberRange& range : ranges) {
                if (const auto next = keys.lower_bound(range.first); next == keys.end() || *next > range.last)
                    leftOver(tr("the P_Key %1").arg(text(PKey(range.first))), range.line);
            }
        };
        for (const MatchRule& rule : m_model.policy.rules)
            check(rule.keys);
        for (const Level& level : m_model.policy.levels)
            check(level.keys);
        for (const PortGroup& group : m_model.policy.groups) {
            check(group.keys);
            for (const Name& name : group.partitions) {
                if (!names.contains(name.text))
                    leftOver(tr("the name %1").arg(cited(name.text)), name.line);
            }
        }
    }

    void checkIdleQos()
    {
        const auto idle = [&](const QString& what, const Place& place) {
            note(Severity::Warning, "qos-off", tr("QoS is off, so OpenSM ignores %1.").arg(what), place);
        };
        for (const auto& [name, line] : m_model.options.lines().asKeyValueRange()) {
            if ((name.contains("sl2vl") || name.contains("vlarb")) && name.startsWith("qos_") &&
                m_model.options.value(name))
                idle(cited(name), m_model.place(Role::Options, line.number));
        }
        if (!m_model.policy.levels.empty())
            idle(tr("this file"), m_model.place(Role::QosPolicy, 1));
        for (const Partition& partition : m_model.partitions) {
            if (partition.sl())
                idle(tr("the SL of %1").arg(cited(partition.name)), placeOf(partition));
        }
    }

    void addShares()
    {
        std::map<int, Share> lanes;
        const auto use = [&](ServiceLevel sl, const QString& user) {
            Share& share = lanes[m_model.laneOf(sl)];
            if (!std::ranges::count(share.sls, sl))
                share.sls.push_back(sl);
            if (!user.isEmpty())
                share.vfabrics << user;
        };
        for (const ConfiguredVFabric& each : m_result.vfabrics) {
            if (!each.vfabric.members.empty())
                use(*each.vfabric.sl, each.vfabric.name.isEmpty() ? text(each.vfabric.pkey) : each.vfabric.name);
            for (const ConfiguredGroup& group : each.groups)
                use(group.group.sl, {});
        }
        for (const MatchRule& rule : m_model.policyInForce ? m_model.policy.rules : std::vector<MatchRule>())
            use(ServiceLevel(m_model.levelOf(&rule).sl.first), {});
        const LaneTables& tables = m_model.switchLanes;
        const Arbitration arbitration{tables.high, tables.low,
                                      tables.highLimit == Arbitration::noLimit ? std::nullopt
                                                                               : std::optional(tables.highLimit)};
        LaneSet busy;
        for (const auto& [vl, share] : lanes)
            busy.set(vl);
        const auto percent = arbitration.shares(busy);
        for (auto& [vl, share] : lanes) {
            share.weight = arbitration.highWeight(vl) + arbitration.lowWeight(vl);
            share.highPriority = arbitration.highWeight(vl) > 0;
            share.percent = percent.at(vl);
            share.vl = VirtualLane(vl);
            checkLane(share);
            m_result.shares.push_back(share);
        }
        for (ConfiguredVFabric& each : m_result.vfabrics) {
            if (const auto lane = lanes.find(m_model.laneOf(*each.vfabric.sl)); lane != lanes.end())
                each.vfabric.bandwidth = qRound(lane->second.percent);
        }
    }

    void checkLane(const Share& share)
    {
        const QString users = share.vfabrics.isEmpty() ? tr("a QoS rule or a group") : share.vfabrics.join(", ");
        for (const ServiceLevel sl : share.weight ? std::vector<ServiceLevel>() : share.sls) {
            const bool atAdapter = sl.value < 16 && m_model.adapterLanes.vlBySl[sl.value] == 15;
            const QByteArray& option = (atAdapter ? m_model.adapterLanes : m_model.switchLanes).mapOption;
            const bool dropped = share.vl->value == 15;
            note(Severity::Warning, dropped ? "sl-to-vl15" : "zero-weight",
                 dropped ? tr("SL %1, in use by %2, leads to VL15: its traffic is dropped.").arg(sl.value).arg(users)
                         : tr("SL %1 leads to VL %2, which has no weight: %3 gets no bandwidth.")
                               .arg(sl.value)
                               .arg(share.vl->value)
                               .arg(users),
                 m_model.place(Role::Options, m_model.options.line(option)));
        }
    }

    const Model& m_model;
    Configuration m_result;
    QHash<QString, int> m_counts;
};

} // namespace

QString slipId(Role role, const QString& kind)
{
    return QString::number(int(role)) + u':' + kind;
}

Configuration OpenSm::resolve(const FileSet& files, const Snapshot& snapshot, const Configuration* running) const
{
    const Model model(files, snapshot, running);
    return Resolver(model).take();
}

PathAnswer OpenSm::path(const FileSet& files, const Snapshot& snapshot, const PathQuery& query) const
{
    const Model model(files, snapshot);
    const KeyTables keys = model.tables().keys;
    if (!keys.contains(query.source) || !keys.contains(query.destination))
        return {.reason = tr("The SA gives no path to or from a port that is not on the fabric.")};
    const MatchRule* rule = model.policyInForce ? model.match(query) : nullptr;
    const Level* level = model.policyInForce ? &model.levelOf(rule) : nullptr;
    const bool confined = level && !level->keys.empty();

    // A level takes the lowest of its keys that will do.
    std::set<PKey> usable;
    const KeyTable& own = keys.at(query.source);
    const KeyTable& others = keys.at(query.destination);
    const PKey common = commonKey(own, others, model.reading.bothKeys);
    for (const PKey key : own) {
        const Membership other = membershipIn(others, key);
        const bool asked = query.pkey ? query.pkey->base() == key.base() : confined || key.base() == common;
        if (asked && other != Membership::None && (key.isFull() || isFull(other)) &&
            (!confined || inRanges(level->keys, key.base().value)))
            usable.insert(key.base());
    }
    PathAnswer answer;
    if (level) {
        answer.place = model.place(Role::QosPolicy, rule ? rule->line : level->line);
        answer.reason = (rule ? tr("The rule on line %1 of %2 matches.")
                              : tr("No rule matches, so the default on line %1 of %2 holds."))
                            .arg(answer.place.line)
                            .arg(answer.place.path.section(u'/', -1)) +
                        u' ';
        answer.mtuLimit = mtuBytes(level->mtu);
        answer.rateLimit = rateMegabits(level->rate);
    }
    if (usable.empty()) {
        answer.reason += confined ? tr("Its level allows none of the P_Keys on which the two can talk.")
                                  : tr("The two have no such P_Key on which they can talk.");
        return answer;
    }

    answer.pkey = *usable.begin();
    if (level) {
        answer.sl = ServiceLevel(level->sl.first);
        answer.reason += tr("It gives SL %1, whatever the partition says.").arg(answer.sl.value);
    } else {
        std::tie(answer.sl, answer.place) = model.slOf(*model.find(answer.pkey));
        answer.reason =
            !model.reading.qos ? tr("QoS is off, so every path has SL 0.")
            : answer.place.line
                ? tr("No QoS policy is in force, so line %1 of %2 gives SL %3.")
                      .arg(QString::number(answer.place.line), answer.place.path.section(u'/', -1),
                           QString::number(answer.sl.value))
                : tr("No rule gives an SL, so it is 0, unless an earlier rule gave one since the manager started.");
    }
    if (model.reading.qos)
        answer.vl = VirtualLane(model.laneOf(answer.sl));
    answer.found = answer.vl != VirtualLane(15);
    if (!answer.found)
        answer.reason += u' ' + tr("That SL leads to VL15, so the SA gives no path.");
    return answer;
}

} // namespace heddle::policy::opensm
