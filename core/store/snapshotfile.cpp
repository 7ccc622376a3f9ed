// SPDX-License-Identifier: GPL-3.0-or-later
#include "store/snapshotfile.h"

#include "fabric/files.h"
#include "fabric/ibnetdiscover.h"
#include "fabric/text.h"
#include "store/snapshotrecords.h"

#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QScopeGuard>
#define ZLIB_CONST
#include <zlib.h>

namespace heddle::store {
namespace {

using namespace records;
using Sink = std::function<void(const QByteArray&)>;

constexpr int gzipWindow = MAX_WBITS + 16;
constexpr qsizetype pieceBytes = 1 << 18;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(SnapshotFile)
};

class Writer {
public:
    explicit Writer(const Sink& sink) : m_sink(sink) { m_out = magic + (' ' + QByteArray::number(snapshotVersion)); }

    template <typename T>
    void operator()(const char* name, const T& value, const auto&... /*test*/)
    {
        if constexpr (!std::is_enum_v<T>) {
            if (value == T())
                return;
        }
        m_out.append(' ').append(name).append('=');
        values::put(m_out, value);
    }

    void line(const char* kind, const auto& record)
    {
        if (m_out.size() > pieceBytes)
            m_sink(std::exchange(m_out, {}));
        m_out.append('\n').append(kind);
        describe(*this, record);
        ++m_lines;
    }

    void findings(const char* kind, const std::vector<Finding>& all)
    {
        const auto as = []<typename T>(const T* subject) { return subject ? std::optional(*subject) : std::nullopt; };
        for (const Finding& each : all)
            line(kind, Remark{each, as(std::get_if<PortRef>(&each.subject)), as(std::get_if<PKey>(&each.subject)),
                              as(std::get_if<Gid>(&each.subject))});
    }

    void finish()
    {
        line("end", End{m_lines + 1});
        m_sink(m_out + '\n');
    }

private:
    const Sink& m_sink;
    QByteArray m_out;
    qint64 m_lines = 1;
};

void writeLanes(Writer& out, const LaneTables& lanes, const Topology& topology)
{
    std::vector<std::map<Guid, PortSet>> users(lanes.tables().size());
    for (const auto& [port, table] : lanes.ports()) {
        if (topology.port(port))
            users[table][port.node].set(port.port);
    }
    out.line("lanes", LanesHead{lanes.dropped});
    for (std::size_t i = 0; i < users.size(); ++i) {
        const LaneTables::Table& table = lanes.tables()[i];
        const PortLanes held = table.value_or(PortLanes());
        out.line("lane-table",
                 LaneTable{table ? QString() : QString::fromStdString(table.error().subject), held.source,
                           held.operationalVls, held.highCapacity, held.lowCapacity, held.arbitration.has_value(),
                           held.arbitration.value_or(Arbitration{.highLimit = {}}),
                           held.channels ? std::optional(held.channels->scBySl) : std::nullopt,
                           held.channels ? std::optional(held.channels->vlBySc) : std::nullopt});
        for (const PortLanes::Row& row : held.rows)
            out.line("lane-map", row);
        for (const auto& [node, ports] : users[i])
            out.line("lane-ports", NodePorts{node, ports});
    }
}

void writeRecording(Writer& out, const Recording& recording, const Topology& topology)
{
    if (recording.lanes)
        writeLanes(out, *recording.lanes, topology);
    if (const auto& mfts = recording.mfts) {
        out.line("multicast", MftsHead{{mfts->unread.begin(), mfts->unread.end()}, mfts->askedDirectly, mfts->dropped});
        for (const auto& [mlid, entries] : mfts->byMlid) {
            for (const auto& [node, ports] : entries)
                out.line("forward", Forwarding{mlid, {node, ports}});
        }
    }
    if (const auto& reading = recording.counters) {
        out.line("counters", *reading);
        for (const PortCounters& port : reading->ports) {
            if (topology.port(port.port))
                out.line("counter", port);
        }
        out.findings("counter-finding", reading->findings);
    }
}

// Gives each piece of what gzip has packed to `take`, for as long as that returns true.
int unpackPieces(const QByteArray& packed, const std::function<bool(QByteArrayView)>& take)
{
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()), .avail_in = uInt(packed.size())};
    int state = inflateInit2(&stream, gzipWindow);
    const auto end = qScopeGuard([&stream] { inflateEnd(&stream); });
    QByteArray piece(pieceBytes, Qt::Uninitialized);
    while (state == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = pieceBytes;
        state = inflate(&stream, Z_NO_FLUSH);
        if (!take(QByteArrayView(piece).first(pieceBytes - stream.avail_out)))
            break;
        if (state == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in == 0x1f)
            state = inflateReset(&stream); // another member follows
    }
    return state;
}

// It is measured and checked before any memory is spent on it.
Result<QByteArray> unpack(const QByteArray& packed)
{
    qint64 size = 0;
    qint64 line = 1;
    const int state = unpackPieces(packed, [&](QByteArrayView piece) {
        line += std::ranges::count(piece, '\n');
        return (size += piece.size()) <= maxSnapshotBytes;
    });
    if (size > maxSnapshotBytes)
        return fail(Words::tr("Unpacked, it is over the limit of %1 MB.").arg(maxSnapshotBytes >> 20));
    if (state == Z_BUF_ERROR)
        return fail(Words::tr("Line %1: the file is cut short here. Copy or save it again.").arg(line));
    if (state != Z_STREAM_END)
        return fail(Words::tr("Line %1: the packed data is damaged, here or above. Copy or save it again.").arg(line));
    QByteArray text;
    text.reserve(size);
    unpackPieces(packed, [&text](QByteArrayView piece) { return text.append(piece), true; });
    return text;
}

tl::unexpected<Error> unwritable(const QSaveFile& file)
{
    return fail(Words::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

Result<Saved> parseEither(const QByteArray& text, const QDateTime& modified)
{
    if (isSnapshot(text))
        return parseSnapshot(text);
    return parseIbnetdiscover(text).map([&](TopologyFile file) {
        return Saved{{.source = Snapshot::Source::File,
                      .time = modified,
                      .localPort = file.origin,
                      .topology = std::make_shared<Topology>(std::move(file.topology)),
                      .findings = std::move(file.findings)}};
    });
}

} // namespace

void formatSnapshot(const Saved& saved, const Sink& write)
{
    const Snapshot& snapshot = saved.snapshot;
    const Topology& topology = *snapshot.topology;
    Writer out(write);
    out.line("fabric", Head{snapshot.type, snapshot.recording ? snapshot.recording->source : snapshot.source,
                            snapshot.time, snapshot.localPort, snapshot.keysRead, snapshot.groupsRead,
                            snapshot.saViewPartial, saved.files.managerPort});
    for (const Manager& manager : snapshot.managers)
        out.line("manager", manager);
    for (const Node& node : topology.nodes()) {
        out.line("node", node);
        for (const Port& port : std::span(node.ports).subspan(node.isSwitch() ? 0 : 1))
            out.line("port", port);
    }
    for (const PortView& view : topology.endPorts()) {
        const auto keys = snapshot.keys->find(view.port->guid);
        if (keys != snapshot.keys->end() && topology.portByGuid(keys->first).port == view.port)
            out.line("pkeys", PortKeys{keys->first, keys->second});
    }
    for (const Group& group : *snapshot.groups)
        out.line("group", group);
    for (const VFabric& vfabric : saved.served)
        out.line("vfabric", vfabric);
    out.findings("finding", snapshot.findings);
    for (const policy::File& file : saved.files.files)
        out.line("file", PolicyFile{file.role, file.path, !file.exists, {policy::blankKeys(file.bytes)}});
    for (const auto& [name, value] : saved.files.arguments.asKeyValueRange())
        out.line("argument", Argument{name, value});
    if (snapshot.recording)
        writeRecording(out, *snapshot.recording, topology);
    out.finish();
}

Result<> writeSnapshot(const QString& path, const Saved& saved, const std::atomic<bool>* cancelled)
{
    QSaveFile file(path);
    z_stream stream{};
    if (!file.open(QIODevice::WriteOnly) || deflateInit2(&stream, 3, Z_DEFLATED, gzipWindow, 8, 0) != Z_OK)
        return unwritable(file);
    const auto end = qScopeGuard([&stream] { deflateEnd(&stream); });
    QByteArray packed(pieceBytes, Qt::Uninitialized);
    qint64 size = 0;
    qint64 lines = 0;
    const auto pack = [&](const QByteArray& text) {
        size += text.size();
        lines += text.count('\n');
        stream.next_in = reinterpret_cast<const Bytef*>(text.data());
        stream.avail_in = static_cast<uInt>(text.size());
        do {
            stream.next_out = reinterpret_cast<Bytef*>(packed.data());
            stream.avail_out = pieceBytes;
            deflate(&stream, text.isEmpty() ? Z_FINISH : Z_NO_FLUSH);
            file.write(packed.data(), pieceBytes - stream.avail_out); // commit() reports a failure
        } while (stream.avail_out == 0);
    };
    formatSnapshot(saved, pack);
    pack({});
    if (size > maxSnapshotBytes || lines > maxSnapshotLines)
        return fail(Words::tr("%1 was not written, as it would be over the limit of %2 MB or %3 lines.")
                        .arg(path, QString::number(maxSnapshotBytes >> 20), QLocale().toString(maxSnapshotLines)));
    if (cancelled && *cancelled)
        return fail(Error::Kind::Cancelled);
    return file.commit() ? Result<>() : unwritable(file);
}

Result<> canWriteSnapshot(const QString& path)
{
    QSaveFile trial(path);
    return trial.open(QIODevice::WriteOnly) ? Result<>() : unwritable(trial);
}

Result<Saved> readSaved(const QString& path)
{
    Result<QByteArray> bytes = readFile(path, maxSnapshotBytes);
    if (!bytes)
        return fail(bytes.error());
    if (bytes->startsWith("\x1f\x8b"))
        bytes = unpack(*bytes);
    return bytes.and_then([&](const QByteArray& text) { return parseEither(text, QFileInfo(path).lastModified()); })
        .map_error([&](const Error& error) { return inFile(path, error); });
}

} // namespace heddle::store
