// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/dialect.h"

#include "fabric/text.h"
#include "policy/opafm/editor.h"
#include "policy/opafm/generated.h"
#include "policy/opafm/matcher.h"
#include "policy/opafm/review.h"

#include <QObject>
#include <QRegularExpression>

namespace heddle::policy::opafm {
namespace {

File mainFile(const FileSet& files)
{
    const File* file = files.find(Role::VFabrics);
    return file ? *file : File();
}

Place placeOf(const Element& element, const QString& path)
{
    return {path, element.line, element.lastLine};
}

Settings formValues(const Item& item, const Instance& instance)
{
    Settings settings = item.settings;
    settings[key::scope] = static_cast<int>(item.scope == instance.fm ? Scope::Instance : Scope::Common);
    return settings;
}

void addQos(const Rendered& rendered, const Lane& lane, const QString& path, ConfiguredVFabric& configured)
{
    VFabric& vfabric = configured.vfabric;
    vfabric.sl = ServiceLevel(lane.sl);
    if (!lane.highPriority() && !rendered.standby)
        vfabric.bandwidth = lane.bandwidth;
    const Element* sl = lane.item->element->last(u"BaseSL");
    configured.slPlace = placeOf(sl ? *sl : *lane.item->element, path);
    for (const Precreated& precreated : rendered.groups) {
        const Item& item = *precreated.item;
        const auto qkey = static_cast<std::uint32_t>(parseHex(item.settings.value(key::qkey).toString()).value_or(0));
        for (const Gid mgid : precreated.mgids) {
            const Group group{.mgid = mgid,
                              .pkey = rendered.pkey,
                              .sl = ServiceLevel(lane.multicastSl),
                              .mtu = precreated.mtu,
                              .rate = precreated.rate,
                              .qkey = qkey};
            configured.groups.push_back({group, placeOf(*item.element, path), !item.has(key::mgid)});
            vfabric.groups.push_back(mgid);
        }
    }
}

ConfiguredVFabric describe(const Item& item, const Reading& reading, Matcher& matcher, const QString& path)
{
    const auto& all = reading.rendering.vfabrics;
    const auto rendered = std::ranges::find(all, &item, &Rendered::item);
    const bool enabled = rendered != all.end();
    const Traffic traffic = enabled ? rendered->traffic : trafficOf(*reading.instance, item.list(key::applications));
    ConfiguredVFabric configured{
        .id = item.id,
        .vfabric = {.name = item.name,
                    .pkey = enabled ? rendered->pkey : PKey(item.number(setting::pkey).value_or(0)),
                    .index = enabled ? static_cast<int>(rendered - all.begin()) : -1,
                    .members = matcher.members(item),
                    .mtu = item.number(setting::mtu),
                    .rate = item.number(setting::rate),
                    .services = traffic.services,
                    .mgids = traffic.mgids,
                    .carriesOtherServices = traffic.selects.contains("UnmatchedServiceID"),
                    .carriesOtherMgids = traffic.selects.contains("UnmatchedMGID")},
        .state = !enabled            ? State::Disabled
                 : rendered->standby ? State::Standby
                                     : State::Active,
        .settings = formValues(item, *reading.instance),
        .absent = matcher.absentMembers(item),
        .places = {placeOf(*item.element, path)}};
    configured.settings.remove(key::enable);
    configured.settings.remove(key::standby);
    configured.settings[setting::state] = static_cast<int>(configured.state);
    if (enabled && rendered->lane >= 0)
        addQos(*rendered, reading.rendering.lanes[rendered->lane], path, configured);
    return configured;
}

Definition define(const Item& item, const Instance& instance, Matcher& matcher, const QString& path)
{
    Definition definition{
        schemaOf(item.kind).key, item.id, formValues(item, instance), {}, placeOf(*item.element, path)};
    if (item.kind == Kind::DeviceGroup)
        definition.ports = matcher.guids(matcher.groups({item.name}));
    if (item.kind == Kind::Multicast) {
        // It has no name of its own to be listed by.
        const QStringList mgids = item.list(key::mgid);
        definition.settings[key::enable] = item.enabled();
        definition.settings[setting::name] =
            mgids.isEmpty()
                ? QObject::tr("IPoIB groups")
                : (mgids.size() > 1 ? QObject::tr("%1 and %n more", nullptr, static_cast<int>(mgids.size() - 1))
                                    : QStringLiteral("%1"))
                      .arg(text(parseMgids(key::mgid, mgids.front())->first));
    }
    return definition;
}

std::vector<Share> sharesOf(const Rendering& rendering)
{
    int total = 0;
    for (const Lane& lane : rendering.lanes)
        total += lane.bandwidth;
    std::vector<Share> shares;
    for (const Lane& lane : rendering.lanes) {
        Share share{.sls = {ServiceLevel(lane.sl)},
                    .weight = lane.bandwidth,
                    .highPriority = lane.highPriority(),
                    .percent = 100.0 * lane.bandwidth / std::max(total, 1)};
        if (lane.multicastSl != lane.sl)
            share.sls.emplace_back(lane.multicastSl);
        if (lane.vl)
            share.vl = VirtualLane(*lane.vl);
        for (const Rendered& vfabric : rendering.vfabrics) {
            if (!vfabric.standby && vfabric.lane == &lane - rendering.lanes.data())
                share.vfabrics << vfabric.name();
        }
        if (lane.active)
            shares.push_back(share);
    }
    return shares;
}

// The manager quarantines a node that has fewer lanes than its QoS groups need.
std::optional<Finding> checkLanes(const Reading& reading, const Topology& topology)
{
    const int needed = reading.rendering.vlsNeeded;
    if (reading.instance->option(u"AllowMixedVLs", "0") != u"0")
        return {};
    for (const Node& node : topology.nodes()) {
        for (const Port& port : node.ports) {
            if (const auto vls = vlCapacity(port); vls && port.number && port.isUp() && *vls < needed)
                return Finding{Severity::Error, "too-many-sls",
                               QObject::tr("These QoS settings need %1 lanes, and %2 has %3. The manager would "
                                           "quarantine it and every node like it.")
                                   .arg(QString::number(needed), node.name, QString::number(*vls)),
                               PortRef{node.guid, port.number}};
        }
    }
    return {};
}

class OpaFm final : public Dialect {
public:
    Configuration resolve(const FileSet& files, const Snapshot& snapshot, const Configuration* running) const override
    {
        const File file = mainFile(files);
        const Reading reading(files);
        Matcher matcher(*reading.instance, snapshot, files.managerPort);
        Configuration configuration{.dialect = QStringLiteral("opa-fm 10.10"),
                                    .shares = sharesOf(reading.rendering),
                                    .findings = reading.report.findings};
        for (const Kind kind : kinds) {
            for (const Item& item : reading.instance->all(kind)) {
                if (kind == Kind::VFabric)
                    configuration.vfabrics.push_back(describe(item, reading, matcher, file.path));
                else
                    configuration.definitions.push_back(define(item, *reading.instance, matcher, file.path));
            }
        }
        if (reading.report.rejected) {
            // The manager keeps what it has.
            configuration.rejected = {Role::VFabrics};
            configuration.keys = running ? running->keys : *snapshot.keys;
        } else {
            predictKeys(matcher, *snapshot.topology, configuration);
            if (const auto finding = checkLanes(reading, *snapshot.topology))
                configuration.findings.push_back(*finding);
        }

        for (const Report::Correction& correction : reading.report.corrections)
            configuration.slips.push_back(correction.slip);
        if (const QString reason = whyNotEditable(files); !reason.isEmpty()) {
            configuration.findings.push_back({.kind = "generated", .message = reason, .line = 2});
            if (regenerated(files))
                configuration.slips.push_back(
                    {regenerateSlip, configuration.findings.back(), QObject::tr("Generate it again")});
        }
        for (Finding& finding : configuration.findings)
            finding.file = file.name();
        for (Slip& slip : configuration.slips)
            slip.finding.file = file.name();
        return configuration;
    }

    Result<Edited> edit(const FileSet& files, const Snapshot& snapshot, const Edit& edit) const override
    {
        return Editor(files, snapshot).run(edit);
    }

    std::vector<Finding> review(const FileSet& filesBefore, const Configuration& before, const FileSet& filesAfter,
                                const Configuration& after, const Snapshot& snapshot) const override
    {
        if (!after.accepted())
            return {};
        const Reading now(filesAfter);
        const auto& live = *snapshot.vfabrics;
        std::vector<Finding> findings;
        if (filesBefore == filesAfter) {
            findings = restartReasons(live, now);
            const auto own = snapshot.keys->find(snapshot.localPort);
            const bool seesAll = own != snapshot.keys->end() && isFull(membershipIn(own->second, defaultPKey));
            if (findings.empty() && seesAll && !live.empty() && !live.front().record.isEmpty())
                findings = awaitingReload(live, now);
        } else {
            // The manager may run something older than the file, if that is waiting for a restart or is rejected.
            const Reading old(filesBefore);
            const bool loaded = before.accepted() && restartReasons(live, old).empty();
            if (loaded)
                findings = restartReasons(old, now);
            if (findings.empty())
                findings = restartReasons(live, now);
            if (before.accepted())
                std::ranges::move(sideEffects(old, now), std::back_inserter(findings));
            if (const QString reason = whyNotEditable(filesAfter); !reason.isEmpty())
                findings.push_back({.severity = Severity::Error, .kind = "generated", .message = reason, .line = 2});
        }
        for (Finding& finding : findings)
            finding.file = mainFile(filesAfter).name();
        return findings;
    }

    PathAnswer path(const FileSet& files, const Snapshot& snapshot, const PathQuery& query) const override
    {
        const Configuration configuration = resolve(files, snapshot, nullptr);
        if (!configuration.accepted())
            return {.reason = QObject::tr("The manager would reject the file.")};
        const auto lists = [&](const ConfiguredVFabric& one) {
            return one.state == State::Active && query.service && Traffic{one.vfabric.services}.lists(*query.service);
        };
        const bool listed = std::ranges::any_of(configuration.vfabrics, lists);
        QStringList candidates;
        for (const ConfiguredVFabric& one : configuration.vfabrics) {
            const VFabric& vfabric = one.vfabric;
            if (one.state != State::Active || (query.pkey && query.pkey->base() != vfabric.pkey) ||
                (query.service && !(listed ? lists(one) : vfabric.carriesOtherServices)))
                continue;
            candidates << vfabric.name;
            const auto source = std::ranges::find(vfabric.members, query.source, &Member::port);
            const auto destination = std::ranges::find(vfabric.members, query.destination, &Member::port);
            if (source == vfabric.members.end() || destination == vfabric.members.end() ||
                (source != destination && !isFull(source->membership) && !isFull(destination->membership)))
                continue;
            const auto share = std::ranges::find_if(configuration.shares,
                                                    [&](const Share& s) { return s.vfabrics.contains(vfabric.name); });
            return {
                true,
                vfabric.pkey,
                *vfabric.sl,
                share->vl,
                vfabric.mtu,
                vfabric.rate,
                one.slPlace,
                QObject::tr("%1 is the first vFabric that carries this traffic between the two ports.").arg(vfabric.name)};
        }
        return {.reason = candidates.isEmpty() ? QObject::tr("No active vFabric carries that traffic.")
                                               : QObject::tr("Only these vFabrics carry that traffic, and none has "
                                                             "both ports with one as a full member: %1.")
                                                     .arg(candidates.join(", "))};
    }

    std::vector<Field> fields(const Configuration& configuration) const override
    {
        return formOf(Kind::VFabric, configuration);
    }

    std::vector<DefinitionKind> definitionKinds(const Configuration& configuration) const override
    {
        std::vector<DefinitionKind> found;
        for (const Kind kind : {Kind::DeviceGroup, Kind::Application, Kind::QosGroup, Kind::Multicast})
            found.push_back({schemaOf(kind).key, schemaOf(kind).label, formOf(kind, configuration)});
        return found;
    }

    std::vector<Token> tokens(Role, const QString& line, int& state) const override
    {
        constexpr int inComment = 1;
        static const QRegularExpression piece(R"(<!--|<([^<>]*)>?|[^<\s](?:[^<]*[^<\s])?)");
        static const QRegularExpression secret(R"(^(M|Sm|Sa|Cc)Key$)");
        std::vector<Token> found;
        const auto add = [&](qsizetype begin, qsizetype end, Token::Kind kind) {
            found.push_back({static_cast<int>(begin), static_cast<int>(end - begin), kind});
            return end;
        };
        QString tag;
        for (qsizetype at = 0; at < line.size();) {
            const auto match = piece.match(line, at);
            if (state == inComment || match.captured() == u"<!--") {
                const qsizetype begin = state == inComment ? at : match.capturedStart();
                const qsizetype close = line.indexOf(u"-->", state == inComment ? at : match.capturedEnd());
                state = close < 0 ? inComment : -1;
                at = add(begin, close < 0 ? line.size() : close + 3, Token::Kind::Comment);
            } else if (!match.hasMatch()) {
                break;
            } else if (match.captured().startsWith(u'<')) {
                tag = match.captured(1);
                at = add(match.capturedStart(), match.capturedEnd(), Token::Kind::Keyword);
            } else {
                const auto kind = secret.match(tag).hasMatch()         ? Token::Kind::Secret
                                  : tag == u"Name"                     ? Token::Kind::Name
                                  : match.captured().front().isDigit() ? Token::Kind::Number
                                                                       : Token::Kind::Value;
                at = add(match.capturedStart(), match.capturedEnd(), kind);
            }
        }
        return found;
    }
};

} // namespace

std::shared_ptr<const Dialect> makeDialect()
{
    return std::make_shared<OpaFm>();
}

} // namespace heddle::policy::opafm
