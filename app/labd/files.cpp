// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/labd/files.h"

#include <QDir>

namespace heddle::labd {
namespace {

QByteArray hexBytes(std::uint64_t value, int digits = 1)
{
    return QByteArray::fromStdString(hex(value, digits));
}

QByteArray grouped(std::uint64_t value)
{
    return hexBytes(value, 16).mid(2).insert(12, ':').insert(8, ':').insert(4, ':');
}

} // namespace

// Not QSaveFile: it waits for the disk, and nothing here outlives the lab.
Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    const QFileInfo target(path);
    QFile draft(target.dir().filePath('.' + target.fileName()));
    if (QDir().mkpath(target.path()) && draft.open(QIODevice::WriteOnly) && draft.write(bytes) == bytes.size() &&
        draft.flush() && ::rename(QFile::encodeName(draft.fileName()), QFile::encodeName(path)) == 0)
        return {};
    return fail(Error::Kind::System, path.toStdString(), errno);
}

QString Sysfs::nameOf(const Node& node)
{
    return hexText(node.guid.value, 16).mid(2);
}

std::map<QString, QByteArray> Sysfs::contents(Node& node) const
{
    const bool omniPath = m_type == FabricType::OmniPath;
    const Port& port = node.ports[1];
    const QByteArray name = omniPath ? "hfi1_0" : "mlx5_0";
    const QString device = "sys/class/infiniband/" + name + '/';
    const QString portFolder = device + "ports/1/";
    static constexpr const char* states[] = {"0: NOP", "1: DOWN", "2: INIT", "3: ARMED", "4: ACTIVE"};
    const QString rate = QString("%1 Gb/sec (%2X %3)")
                             .arg(port.mode.megabits() / 1000.0)
                             .arg(port.mode.lanes)
                             .arg(omniPath ? "EDR" : speedName(port.mode.speed));
    std::map<QString, QByteArray> files{
        {"dev/infiniband/umad0", ""},
        {"dev/infiniband/issm0", ""},
        {"sys/class/infiniband_mad/abi_version", "5"},
        {"sys/class/infiniband_mad/umad0/ibdev", name},
        {"sys/class/infiniband_mad/umad0/port", "1"},
        {"sys/class/infiniband_mad/issm0/ibdev", name},
        {"sys/class/infiniband_mad/issm0/port", "1"},
        {device + "node_type", "1: CA"},
        {device + "node_desc", node.description},
        {device + "node_guid", grouped(node.guid.value)},
        {device + "sys_image_guid", grouped(node.systemGuid.value)},
        {device + "fw_ver", omniPath ? "1.27.0" : "20.31.1014"},
        {device + "hw_rev", omniPath ? "11" : "0x0"},
        {portFolder + "link_layer", "InfiniBand"}, // hfi1 says so too
        {portFolder + "lid", hexBytes(port.lid.value)},
        {portFolder + "lid_mask_count", QByteArray::number(port.lmc)},
        {portFolder + "sm_lid", hexBytes(port.smLid.value)},
        {portFolder + "sm_sl", QByteArray::number(port.smSl)},
        {portFolder + "state", states[static_cast<int>(port.state)]},
        {portFolder + "phys_state", port.peer() ? "5: LinkUp" : "2: Polling"},
        {portFolder + "rate", rate.toLatin1()},
        {portFolder + "cap_mask", hexBytes(port.capabilities | (node.isSm ? 2 : 0), 8)},
        {portFolder + "gids/0", grouped(port.gid().high) + ':' + grouped(port.gid().low)},
    };
    if (omniPath) {
        files[device + "board_id"] = "Intel Omni-Path Host Fabric Interface Adapter 100 Series";
        files["var/lib/opa-fm/.keep"] = "";
    } else {
        files[device + "hca_type"] = "MT" + QByteArray::number(node.deviceId);
    }
    for (std::size_t index = 0; index < port.keys.size(); ++index)
        files[portFolder + "pkeys/" + QString::number(index)] = hexBytes(port.keys[index].value, 4);
    return files;
}

Result<> Sysfs::expose(Node& node)
{
    auto& written = m_written[&node];
    for (const auto& [path, content] : contents(node)) {
        const QByteArray line = content + '\n';
        if (written[path] == line)
            continue;
        if (auto result = writeFile(m_folder + "/nodes/" + nameOf(node) + '/' + path, line); !result)
            return result;
        written[path] = line;
    }
    return {};
}

void Sysfs::refresh(Node& node)
{
    if (m_written.contains(&node))
        (void)expose(node); // what could not be written is tried again at the next change
}

} // namespace heddle::labd
