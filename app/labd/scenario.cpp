// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/scenario.h"

#include <QRegularExpression>

namespace heddle::labd {
namespace {

// The GUIDs are locally administered, so no real adapter has one of them. opa-fm wants a port's number in
// bits 32 to 34 of its GUID.
constexpr std::uint64_t firstHostGuid = 0x0200'c903'0010'0000;
constexpr std::uint64_t firstHfiGuid = 0x0211'7501'0110'0000;
constexpr std::uint64_t firstSwitchGuid = 0x0200'c903'0080'0000;

Result<> expandNames(Network& network, QByteArray& file)
{
    static const QRegularExpression reference(R"(@\{([^}\n]*)\})");
    const QString source = QString::fromLatin1(file.constData(), file.size());
    QByteArray expanded;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(source)) {
        const auto node = network.find(match.captured(1));
        if (!node)
            return fail(node.error());
        expanded += file.mid(copied, match.capturedStart() - copied) + text((*node)->home().guid()).toLatin1();
        copied = match.capturedEnd();
    }
    file = expanded + file.mid(copied);
    return {};
}

} // namespace

QString numbered(const QString& stem, int number, int digits)
{
    return stem + QString::number(number).rightJustified(digits, '0');
}

// RFC 4391, section 4.
Gid ipv4Group(PKey key, std::uint32_t address)
{
    return {0xff12'401b'0000'0000 | std::uint64_t{key.full().value} << 16,
            address == 0xffffffff ? address : address & 0x0fffffff};
}

Gid ipv6Group(PKey key, std::uint64_t lowBits)
{
    return {0xff12'601b'0000'0000 | std::uint64_t{key.full().value} << 16, lowBits};
}

Node& Scenario::addSwitch(const QString& name, PortNumber portCount)
{
    Node& node =
        network.add(NodeType::Switch, Guid(firstSwitchGuid + 16 * network.nodes.size()), name.toUtf8(), portCount);
    node.deviceId = 0xd2f0;
    return node;
}

Node& Scenario::addHost(const QString& name, Node& leaf, int leafPort, PortNumber portCount)
{
    const bool omniPath = network.type == FabricType::OmniPath;
    const Guid guid((omniPath ? firstHfiGuid : firstHostGuid) + 16 * network.nodes.size());
    const QByteArray description = name.toUtf8() + (omniPath ? " hfi1_0" : " mlx5_0");
    Node& node = network.add(NodeType::Adapter, guid, description, portCount);
    node.deviceId = 0x101b;
    Network::connect(node, 1, leaf, leafPort);
    return node;
}

std::vector<Node*> Scenario::hosts(const QString& prefix, std::size_t first, std::size_t last)
{
    std::vector<Node*> found;
    std::size_t number = 0;
    for (Node& node : network.nodes) {
        if (node.type != NodeType::Adapter || !node.name.startsWith(prefix))
            continue;
        ++number;
        if (number >= first && number <= last)
            found.push_back(&node);
    }
    return found;
}

void Scenario::join(const std::vector<Node*>& members, Gid mgid, std::uint8_t joinState)
{
    for (Node* node : members)
        memberships.push_back({&node->home(), mgid, joinState});
}

void Scenario::joinAsIpoib(const std::vector<Node*>& members, PKey key)
{
    join(members, ipv4Group(key, 0xffffffff));
    join(members, ipv4Group(key, 0xe0000001));
}

Result<> build(Scenario& scenario, const lab::Options& options, const QString& folder)
{
    if (!options.topologyFile.isEmpty() || !options.topology.isEmpty()) {
        if (auto imported = importTopology(scenario, options); !imported)
            return imported;
    } else if (options.preset == "omni-path") {
        if (options.mKey != 0 || options.partitions || options.qosPolicy || !options.opensmOptions.trimmed().isEmpty())
            return fail(Words::tr("The Omni-Path lab takes neither OpenSM's files nor an M_Key."));
        buildOmniPathPreset(scenario);
    } else if (!buildInfiniBandPreset(scenario, options.preset)) {
        return fail(Words::tr("There is no lab preset \"%1\". The presets are %2.")
                        .arg(options.preset, lab::presetNames().join(", ")));
    }
    if (options.opafmXml && scenario.network.type != FabricType::OmniPath)
        return fail(Words::tr("Only the preset omni-path takes an opafm.xml."));
    if (options.protectionLevel < 0 || options.protectionLevel > 3)
        return fail(Words::tr("The protection level must be from 0 to 3."));
    if (options.standby && !scenario.standby)
        return fail(Words::tr("This lab has no node for a standby manager."));
    if (!options.host.isEmpty()) {
        const auto host = scenario.network.find(options.host);
        if (!host)
            return fail(host.error());
        scenario.host = *host;
    }
    scenario.opensmOptions += options.opensmOptions;
    for (const auto& [file, replacement] :
         {std::pair{&scenario.partitions, &options.partitions}, std::pair{&scenario.qosPolicy, &options.qosPolicy},
          std::pair{&scenario.opafmXml, &options.opafmXml}}) {
        *file = replacement->value_or(*file);
        if (options.siteManager)
            continue;
        file->replace("@{folder}", folder.toUtf8());
        if (auto expanded = expandNames(scenario.network, *file); !expanded)
            return expanded;
    }
    return {};
}

} // namespace heddle::labd
