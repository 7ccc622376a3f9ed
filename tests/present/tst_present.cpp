// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/vfabrics.h"
#include "present/fabrictables.h"
#include "present/words.h"
#include "protocol/dialect.h"
#include "tests/support/fabrics.h"
#include "tests/support/property.h"
#include "wire/ib/notice.h"
#include "wire/ib/sa.h"
#include "wire/ib/smp.h"

using namespace heddle;
using namespace heddle::testing;
namespace ib = wire::ib;

namespace {

const protocol::Dialect& infiniBand = protocol::dialectOf(FabricType::InfiniBand);

// Byte offsets are those of IBA 14.2.5.6, written out here so as not to lean on our own table.
QString linkOf(std::uint8_t width, std::uint8_t speed, std::uint8_t extended, std::uint8_t extended2 = 0)
{
    Bytes info(64);
    info[22] = 0xc0; // extended speeds, and a second capability mask
    info[31] = width;
    info[32] = 4; // Active
    info[35] = static_cast<std::uint8_t>(speed << 4);
    info[56] = static_cast<std::uint8_t>(extended2 << 5);
    info[60] = 0x08;
    info[62] = static_cast<std::uint8_t>(extended << 4);
    Node node;
    node.setPortCount(1);
    return infiniBand.readPortInfo(node, node.ports[1], info) ? present::linkText(node.ports[1]) : QString();
}

SnapshotPtr withKeys(const QString& cables, KeyTables keys)
{
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->topology = std::make_shared<Topology>(topologyOf(cables));
    snapshot->keys = std::make_shared<KeyTables>(std::move(keys));
    snapshot->keysRead = true;
    snapshot->vfabrics = std::make_shared<std::vector<VFabric>>(analysis::liveVFabrics(*snapshot, {}));
    return snapshot;
}

} // namespace

class PresentTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsNeitherOverlapNorLeak()
    {
        for (const wire::Layout& layout :
             {ib::nodeInfo::layout, ib::switchInfo::layout, ib::portInfo::layout, ib::smInfo::layout,
              ib::nodeRecord::layout, ib::portInfoRecord::layout, ib::smInfoRecord::layout, ib::pathRecord::layout,
              ib::mcMemberRecord::layout, ib::informInfo::layout, ib::notice::layout}) {
            int end = 0;
            for (const wire::Field& field : layout.fields) {
                QVERIFY2(field.bit >= end, field.name);
                end = field.bit + field.width;
            }
            QVERIFY2(end <= layout.size * 8, layout.name);
        }
        QVERIFY(holds([](std::uint64_t value, std::uint8_t which, std::uint8_t fill) {
            const wire::Field& field = ib::portInfo::fields[which % std::size(ib::portInfo::fields)];
            const Bytes before(64, fill);
            Bytes bytes = before;
            wire::set(bytes, field, value);
            RC_ASSERT(wire::get(bytes, field) == value << (64 - field.width) >> (64 - field.width));
            wire::set(bytes, field, wire::get(before, field));
            RC_ASSERT(bytes == before);
        }));
    }

    void decodersTakeAnyBytes()
    {
        QVERIFY(holds([](const Bytes& bytes) {
            Node node;
            node.setPortCount(1);
            const auto identity = infiniBand.readNodeInfo(bytes);
            RC_ASSERT((!identity || identity->arrival < identity->node.ports.size()));
            if (infiniBand.readPortInfo(node, node.ports[1], bytes))
                RC_ASSERT(node.ports[1].portInfo.startsWith(QByteArray(8, '\0')));
            RC_ASSERT(infiniBand.readNotice(bytes).has_value() == (bytes.size() >= 80));
            const protocol::Reply reply{protocol::Reply::Outcome::Answered, 0, bytes};
            if (const auto records = protocol::Records::of(reply, ib::linkRecord::layout))
                RC_ASSERT(std::ranges::all_of(records->all(), [](ByteView record) { return record.size() == 6; }));
        }));
    }

    void decodesEverySpeedAndWidth()
    {
        QCOMPARE(linkOf(1, 1, 0), "2.5 Gb/s (1x SDR)");
        QCOMPARE(linkOf(8, 4, 0), "120 Gb/s (12x QDR)");
        QCOMPARE(linkOf(2, 4, 1), "56 Gb/s (4x FDR)");
        QCOMPARE(linkOf(16, 4, 4), "100 Gb/s (2x HDR)");
        QCOMPARE(linkOf(2, 4, 8), "400 Gb/s (4x NDR)");
        QCOMPARE(linkOf(2, 4, 8, 1), "800 Gb/s (4x XDR)");
        QCOMPARE(linkOf(2, 4, 3), "4x unknown (3)");
        QCOMPARE(linkOf(64, 2, 0), "unknown (64) DDR");
    }

    void takesFullAndLimitedForOnePartition()
    {
        const SnapshotPtr snapshot = withKeys("leaf:1 -- a:1\n leaf:2 -- b:1\n leaf:3 -- c:1",
                                              {{Guid(0x100), {PKey(0xffff)}},
                                               {Guid(0x201), {PKey(0x7fff), PKey(), PKey(0x800b)}},
                                               {Guid(0x301), {PKey(0x000b), PKey(0x7fff)}}});
        QCOMPARE(present::alignedText(present::vfabricTable(snapshot, snapshot->vfabrics)),
                 "Name     P_Key   Full  Limited      SL     MTU    Rate  Groups\n"
                 "Default  0x7fff   ≥ 1      ≥ 2  hidden  hidden  hidden  hidden\n"
                 "unnamed  0x000b   ≥ 1      ≥ 1  hidden  hidden  hidden  hidden\n");
        QVERIFY(present::unreadPorts(*snapshot).contains(": c."));
        QCOMPARE(present::memberTable(snapshot, snapshot->vfabrics->at(1)).columns[2].cell(0).text, "2");
        QCOMPARE(analysis::lookUp(*snapshot->vfabrics, {.pkey = PKey(0x800b)}).size(), 1);
        QCOMPARE(
            analysis::lookUp(*snapshot->vfabrics, {.pkey = defaultPKey, .seenFrom = Guid(0x201)}).at(0).members.size(),
            2);
        QVERIFY(!analysis::canTalk({PKey(0x7fff)}, {PKey(0x7fff)}));
        QVERIFY(analysis::canTalk({PKey(0x7fff), PKey(0xb)}, {PKey(0x800b)}));
    }

    void keepsTextFromTheFabricText()
    {
        QCOMPARE(present::printable(QStringLiteral("a\x1b[2J\n\u009b\u202e")), "a\\x1b[2J\\x0a\\x9b\\u202e");
        QCOMPARE(present::csvField("=1+1"), "'=1+1");
        QCOMPARE(present::csvField(" @SUM(A1;\"x\")"), "\"' @SUM(A1;\"\"x\"\")\"");
    }

    void sortsNaturallyAndFiltersByRange()
    {
        const present::Table table =
            present::TableOf<QString>({"gpu10 mlx5_0", "gpu9", "GPU2", "store"}).text("Name", std::identity());
        QCOMPARE(present::arrange(table, {}, 0, false), std::vector<std::uint32_t>({2, 1, 0, 3}));
        QCOMPARE(present::arrange(table, "gpu[9-10]", 0, true), std::vector<std::uint32_t>({0, 1}));
        QCOMPARE(present::arrange(table, "gpu MLX", -1, false), std::vector<std::uint32_t>({0}));
    }
};

QTEST_APPLESS_MAIN(PresentTest)
#include "tst_present.moc"
