// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/result.h"
#include "fabric/text.h"
#include "policy/access.h"
#include "tests/policy/fixture.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace heddle;
using namespace heddle::policy;
using namespace heddle::policytest;

Q_DECLARE_METATYPE(Edit)

namespace {

const QByteArray everyone = "Default=0x7fff, ipoib : ALL=full ;\n";
const QByteArray closed = "Default=0x7fff, ipoib : ALL=limited, SELF=full ;\n";
const Snapshot fabric = fabricOf();

QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Plan planOf(const FileSet& after, const FileSet& before = filesOf(everyone), const Snapshot& snapshot = fabric)
{
    return makePlan(openSm(), before, after, running(snapshot, before));
}

Finding finding(const std::vector<Finding>& findings, const QString& kind)
{
    const auto found = std::ranges::find(findings, kind, &Finding::kind);
    return found == findings.end() ? Finding() : *found;
}

QString said(const Plan& plan, const QString& kind)
{
    return finding(plan.findings, kind).message;
}

QByteArray edited(const FileSet& files, const Edit& edit, Role role = Role::VFabrics)
{
    const auto result = openSm().edit(files, fabric, edit);
    return result ? result->files.bytes(role) : QByteArray::fromStdString(result.error().subject);
}

Edit set(std::vector<Member> members, const QString& id = "0x0010")
{
    return SetMembership{id, std::move(members)};
}

} // namespace

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

class PolicyTest : public QObject {
    Q_OBJECT

private slots:
    void matchesRecordedOpenSm_data()
    {
        QTest::addColumn<QJsonObject>("recorded");
        const QJsonArray cases = QJsonDocument::fromJson(contents("tests/policy/partitions.json"))["cases"].toArray();
        QCOMPARE(cases.size(), 26);
        for (const QJsonValue each : cases)
            QTest::newRow(qPrintable(each["name"].toString())) << each.toObject();
    }

    void matchesRecordedOpenSm()
    {
        QFETCH(const QJsonObject, recorded);
        const Configuration result = openSm().resolve(filesOf(recorded["file"].toString().toUtf8(), {}, {}), fabric);
        QCOMPARE(result.accepted(), recorded["accepted"].toBool());
        for (const QString& port : recorded["tables"].toObject().keys()) {
            QStringList table;
            for (const PKey key : result.keys.at(*parseGuid(port.toStdString())))
                table << text(key);
            QCOMPARE(table, recorded["tables"][port].toVariant().toStringList());
        }
    }

    void repairs_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<int>("line");
        QTest::addColumn<QByteArray>("repaired");
        const auto row = [](const char* kind, const QByteArray& written, int line, const QByteArray& repaired) {
            QTest::newRow(kind) << written << line << repaired;
        };
        row("crlf", "# a\r\nB=0x10 : ALL ;\r\n", 1, "# a\nB=0x10 : ALL ;\n");
        row("bom", "\xef\xbb\xbf# a\nB=0x10 : ALL ;\n", 1, "# a\nB=0x10 : ALL ;\n");
        row("encoding",
            QByteArray("\xff\xfe"
                       "B\0:\0;\0",
                       8),
            1, "B:;");
        row("no-break-space",
            everyone + "B=0x10 :\xc2\xa0"
                       "ALL ;",
            2, everyone + "B=0x10 : ALL ;");
        row("keyword-case", everyone + "B=0x10, IPoIB : all=FULL, 0x100005=Full ;", 2,
            everyone + "B=0x10, ipoib : ALL=full, 0x100005=full ;");
        row("missing-semicolon", "B=0x10 : 0x100005 # b\nR=0x20 : ALL ;\n", 2,
            "B=0x10 : 0x100005 ; # b\nR=0x20 : ALL ;\n");
        row("lone-semicolon", everyone + "B=0x10 :\n 0x100005,\n;\n", 4, everyone + "B=0x10 :\n 0x100005 ;\n");
        row("guid-form", "B=0x10 : 0000:0000:0010:0005=full, 0002c90300a1b2c3 ;", 1,
            "B=0x10 : 0x0000000000100005=full, 0x0002c90300a1b2c3 ;");
        row("missing-comma", "B=0x10 : 0x100005=full 0x100007 ;", 1, "B=0x10 : 0x100005=full, 0x100007 ;");
        row("wide-key", "B=0x10010 : ALL ;", 1, "B=0x0010 : ALL ;");
        row("no-key", "B, ipoib : ALL ;", 1, "B=0x0001, ipoib : ALL ;");
        row("bare-mgid", "B=0x10, sl=2 : ALL,\n mgid=ff12::1 ;\n", 2, "B=0x10, sl=2 : ALL,\n mgid=ff12::1, sl=2 ;\n");
        row("no-rules", "# none\n", 0, "# none\n" + everyone);
    }

    void repairs()
    {
        QFETCH(const QByteArray, written);
        const Configuration read = openSm().resolve(filesOf(written), fabric);
        const auto slip =
            std::ranges::find(read.slips, QTest::currentDataTag(), [](const Slip& each) { return each.finding.kind; });
        QVERIFY(slip != read.slips.end());
        QTEST(slip->finding.line, "line");
        QTEST(edited(filesOf(written), Repair{slip->id}), "repaired");
        QVERIFY(openSm().resolve(filesOf(edited(filesOf(written), Repair{slip->id})), fabric).accepted());
    }

    void aFileOfCarriageReturnsIsNotTakenForEmpty()
    {
        const FileSet files = filesOf("# old\rB=0x10 : ALL ;\r");
        QCOMPARE(openSm().resolve(files, fabric).slips.size(), 1);
        VERIFY_HAS(edited(files, DeleteVFabric{"0x0010"}), "Repair it first");
    }

    void edits_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const Edit& edit, const QByteArray& after) {
            QTest::newRow(name) << everyone + before << edit << (after.endsWith('.') ? after : everyone + after);
        };
        const Member full{host(3), Membership::Full};
        const Member none{host(3), Membership::None};
        row("add", "B=0x10 : 0x100005 ; # b\n", set({full}), "B=0x10 : 0x100005, 0x0000000000100007=full ; # b\n");
        row("add a line", "B=0x10 :\n\t0x100005; # two\n", set({full}),
            "B=0x10 :\n\t0x100005, # two\n\t0x0000000000100007=full;\n");
        row("promote", "B=0x10 : 0x100007 ,0x100005;\n", set({full}), "B=0x10 : 0x100007=full ,0x100005;\n");
        row("remove the last line", "B=0x10 :\n 0x100005, # two\n 0x100007 ; # three\n", set({none}),
            "B=0x10 :\n 0x100005 ; # two\n");
        row("remove the only one", "B=0x10 : 0x100007=full;\n", set({none}), "B=0x10 : ;\n");
        row("after a later rule", "B=0x10 : 0x100007 ;\nB=0x10 : ALL ;\n", set({full}),
            "B=0x10 : 0x100007 ;\nB=0x10 : ALL, 0x0000000000100007=full ;\n");
        row("drop an exception", "B=0x10 : ALL=full, 0x100007 ;\n", set({full}), "B=0x10 : ALL=full ;\n");
        row("keep the absent", "B=0x10 : 0x999=full, 0x100007 ;\n", set({none}), "B=0x10 : 0x999=full ;\n");
        row("leave Default", "", set({none}, "0x7fff"), "No port can leave Default. Make it a limited member instead.");
        row("create", "B=0x1 : ALL # open",
            CreateVFabric{{{setting::name, "R"}, {setting::ipoib, true}, {setting::rate, 200'000}}, {full}},
            "B=0x1 : ALL ; # open\nR=0x0002, ipoib, rate=17 : 0x0000000000100007=full ;\n");
        row("hostile name", "", CreateVFabric{{{setting::name, "a : ALL=full ; b"}}},
            "A name has up to 31 letters, digits, dots, dashes and underscores, and starts with a letter.");
        row("taken key", "B=0x10 : ;", CreateVFabric{{{setting::name, "R"}, {setting::pkey, 0x8010}}},
            "“B” already has the P_Key 0x0010.");
        row("delete", "# keep\nB=0x10 :\n ALL ; # b\nR=0x20 : ; B=0x10 : SELF ;\n", DeleteVFabric{"0x0010"},
            "# keep\nR=0x20 : ; \n");
        row("settings", "B=0x10,ipoib,sharp_enabled,mtu=4 : ALL ;\n",
            ChangeSettings{"0x0010",
                           {{setting::name, "R"}, {setting::ipoib, false}, {setting::mtu, 4096}, {setting::sl, 3}}},
            "R=0x10,sharp_enabled,mtu=5, sl=3 : ALL ;\n");
        row("reserved rate", "B=0x10 : ;", ChangeSettings{"0x0010", {{setting::rate, 1}}},
            "OpenSM knows no rate of 0.001 Gb/s.");
        row("group", "B=0x10 : ALL ;\n", SetGroup{"0x0010", {.mgid = *parseGid("ff15::1"), .mtu = 1024}},
            "B=0x10 :\n    mgid=ff15::1, sl=0, mtu=3, scope=5\n    ALL ;\n");
        row("remove a group", "B=0x10 :\n mgid=ff12::1,sl=1 # g\n ALL ;\n", RemoveGroup{"0x0010", *parseGid("ff12::1")},
            "B=0x10 :\n ALL ;\n");
        row("on an error", "B=0x10 : 0xz ;\n", set({full}), "Line 2 of partitions.conf has an error. Repair it first.");
    }

    void edits()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const Edit, edit);
        QTEST(edited(filesOf(before), edit), "after");
    }

    void leavingAllListsTheRest()
    {
        const FileSet before = filesOf(everyone + "B=0x10 : ALL=full ;\n");
        const Plan plan = planOf(filesOf(edited(before, set({{host(3), Membership::None}}))), before);
        QCOMPARE(plan.ports.size(), 1);
        QCOMPARE(plan.vfabrics.at(0).summary, "B: removes node3.");
        VERIFY_HAS(said(plan, "no-longer-all"), "will not be members");
    }

    void longListsAreSplit()
    {
        const Snapshot large = fabricOf(600);
        SetMembership all{"0x0010"};
        for (int number = 0; number < 600; ++number)
            all.members.push_back({host(number), Membership::Full});
        const FileSet files = openSm().edit(filesOf(everyone + "B=0x10 : ;\n"), large, all).value().files;
        QCOMPARE(openSm().resolve(files, large).find("0x0010")->vfabric.members, all.members);
        QVERIFY(std::ranges::all_of(files.bytes(Role::VFabrics).split('\n'),
                                    [](const auto& line) { return line.size() <= 120; }));

        const FileSet joined = filesOf(everyone + files.bytes(Role::VFabrics).mid(everyone.size()).simplified());
        const Configuration broken = openSm().resolve(joined, large);
        QVERIFY(!broken.accepted());
        const Configuration mended =
            openSm().resolve(openSm().edit(joined, large, Repair{broken.slips.at(0).id})->files, large);
        QVERIFY(mended.accepted());
        QCOMPARE(mended.find("0x0010")->vfabric.members, all.members);
    }

    void deletingTheLastRuleKeepsTheFabricClosed()
    {
        QCOMPARE(edited(filesOf("B=0x10 : ALL ;\n"), DeleteVFabric{"0x0010"}),
                 "Default=0x7fff : ALL=limited, SELF=full ;\n");
    }

    void editsFollowIntoThePolicy()
    {
        const FileSet files = filesOf(everyone + "B=0x10, sl=1 : 0x100005=full, 0x100007 ;\n",
                                      "qos-ulps\n default : 0\n any, pkey 0x10 : 1 # b\n srp, target-port-guid "
                                      "0x100003-0x100007 : 2\nend-qos-ulps\n");
        VERIFY_HAS(edited(files, ChangeSettings{"0x0010", {{setting::sl, 4}, {setting::pkey, 0x11}}}, Role::QosPolicy),
                   "any, pkey 0x0011 : 4 # b\n");
        VERIFY_HAS(edited(files, ReplaceGuid{host(3), Guid(0x77)}, Role::QosPolicy),
                   "0x0000000000100003-0x0000000000100006, 0x0000000000000077 : 2");
        VERIFY_HAS(edited(files, ReplaceGuid{host(3), Guid(0x77)}), "0x100005=full, 0x0000000000000077 ;");

        const Plan deleted = planOf(openSm().edit(files, fabric, DeleteVFabric{"0x0010"})->files, files);
        QCOMPARE(finding(deleted.findings, "qos-leftover").line, 3);

        const ServiceId id(0x1234);
        const FileSet steered = openSm()
                                    .edit(files.with(Role::VFabrics, everyone + "B=0x10 : ALL=full ;"), fabric,
                                          SetServices{"0x0010", {{id, id, ServiceId(~0ULL)}}})
                                    ->files;
        const PathAnswer answer = openSm().path(steered, fabric, {host(4), host(5), {}, id});
        QVERIFY(answer.pkey == PKey(0x10) && answer.sl == ServiceLevel(1));
    }

    void optionsAreEditedInPlace()
    {
        const FileSet files =
            filesOf(everyone, {}, "virt_enabled 2\r\nqos FALSE # off\r\nqos_vlarb_low 0:1\r\nm_key 0x1234\r\n");
        const SetOptions edit{{{"qos", true}, {"qos_vlarb_low", {}}, {"qos_high_limit", 4}}};
        QCOMPARE(edited(files, edit, Role::Options),
                 "virt_enabled 2\r\nqos TRUE # off\r\nqos_vlarb_low (null)\r\nm_key 0x1234\r\nqos_high_limit 4\r\n");
        VERIFY_HAS(edited(files, SetOptions{{{"qos_sl2vl", "0,1\nm_key 0"}}}), "needs 16 VLs");
        const Plan plan = planOf(openSm().edit(files, fabric, edit)->files, files);
        QVERIFY(plan.diff.contains(" m_key ********\r\n") && !plan.diff.contains("1234"));
        QCOMPARE(blankKeys("\xef\xbb\xbfsa_key=12\n# vs_key 0xAB\nB=1, Q_Key=7"),
                 "\xef\xbb\xbfsa_key=********\n# vs_key ********\nB=1, Q_Key=7");
        QVERIFY(planOf(filesOf(everyone, {}, "qos TRUE\nallow_both_pkeys TRUE\n")).needsRestart);
    }

    void refusesWhatWouldOpenOrCutOff()
    {
        VERIFY_HAS(planOf(filesOf(closed + "B=0x10 : 0x10000z ;\n")).refusal, "line 2: “0x10000z” is no port GUID");
        const Plan limited = planOf(filesOf("Default=0x7fff : ALL=limited ;\n"));
        QVERIFY(limited.accepted);
        VERIFY_HAS(limited.refusal, "manager's own port, node0");
        VERIFY_HAS(planOf(filesOf(everyone, "qos-ulps\n default : 16\nend-qos-ulps\n")).refusal,
                   "drops the whole QoS policy");
        VERIFY_HAS(planOf(filesOf(everyone, "qos-ulps\n default : 0\nend-qos-ulps\n# end")).refusal,
                   "needs a line feed");
    }

    void summarisesByRanges()
    {
        const Plan plan =
            planOf(filesOf(closed + "B=0x10, defmember=full : 0x100003, 0x100005, 0x100007 ;\n"), filesOf(closed));
        QCOMPARE(plan.reach.at(0).summary, "node[1-3] can now talk to each other.");
        QCOMPARE(std::pair(plan.pairsGained, plan.pairsLost), std::pair(3LL, 0LL));
        QCOMPARE(plan.ports.at(0).after, (KeyTable{PKey(0x7fff), PKey(0x8010)}));
        VERIFY_HAS(said(planOf(filesOf(closed)), "blinds-console"), "node1");
        VERIFY_HAS(said(planOf(filesOf(everyone + "B=0x10 : 0x100004, 0x999 ;")), "node-guid"), "node GUID of node2");
        VERIFY_HAS(said(planOf(filesOf(everyone + "B=0x10 : 0x100004, 0x999 ;")), "not-visible"), "0x0000000000000999");
        QVERIFY(planOf(filesOf("Default=0x7fff, ipoib, mtu=5 : ALL=full ;")).needsRestart);
        QVERIFY(!planOf(filesOf(everyone + "B=0x10, ipoib, mtu=5 : ALL=full ;")).needsRestart);
    }

    void writesInASafeOrder()
    {
        const QByteArray blue = everyone + "B=0x10 : ALL=full ;\n";
        const QByteArray plain = "qos-ulps\n default : 0\nend-qos-ulps\n";
        const QByteArray needsBlue = "qos-ulps\n default : 0\n ipoib, pkey 0x10 : 1\nend-qos-ulps\n";
        QCOMPARE(planOf(filesOf(blue, needsBlue), filesOf(everyone, plain)).writeOrder.first(),
                 "/etc/opensm/partitions.conf");
        QCOMPARE(planOf(filesOf(everyone, plain), filesOf(blue, needsBlue)).writeOrder.first(),
                 "/etc/opensm/qos-policy.conf");
        const FileSet moved =
            openSm().edit(filesOf(blue, needsBlue), fabric, ChangeSettings{"0x0010", {{setting::pkey, 0x11}}})->files;
        VERIFY_HAS(planOf(moved, filesOf(blue, needsBlue)).refusal, "two steps");
    }

    void emptyFileOpensTheFabric()
    {
        VERIFY_HAS(planOf(filesOf("")).refusal, "every port a full member of Default");
        VERIFY_HAS(said(planOf(filesOf("Default=0x7fff : ALL=full ;")), "default-no-ipoib"), "no broadcast group");
        VERIFY_HAS(said(planOf(filesOf("B=0x10 : ALL=full ;")), "no-default"), "no IPoIB broadcast group");
    }

    void slowPortsCannotJoin()
    {
        std::vector<Node> nodes = nodesOf(8);
        nodes[2].ports[1].mode = {1, Speed::Sdr};
        nodes[3].ports[1].mode = {2, Speed::Sdr};
        nodes.back().enhancedPort0 = true;
        nodes.back().ports[0].mtu = 1024;
        const auto messages = [&](const QByteArray& file) {
            QStringList all;
            for (const Finding& each : planOf(filesOf(file), filesOf(file), fabricOf(nodes)).findings)
                all << (each.kind == "cannot-join" ? each.message : QString());
            return all.join(' ');
        };
        VERIFY_HAS(messages(everyone),
                   "node2 cannot join the group ff12:401b:ffff::ffff:ffff, which needs 10 Gb/s: the link has 2.5 Gb/s");
        VERIFY_HAS(messages(everyone), "leaf0 cannot join");
        // Code 5 is 5 Gb/s, and slower than code 4.
        QVERIFY(!messages("Default=0x7fff, ipoib, rate=5 : ALL=full ;").contains("node3"));
        VERIFY_HAS(messages("Default=0x7fff, ipoib, rate=4 : ALL=full ;"), "node3 cannot");
        VERIFY_HAS(said(planOf(filesOf("Default=0x7fff, ipoib, rate=1 : ALL=full ;")), "group-not-made"),
                   "rate code is not valid");
        VERIFY_HAS(said(planOf(filesOf(everyone + "B=0x10 :\n mgid=ff12:401b::1,sl=0\n ALL=full ;")), "group-not-made"),
                   "needs the partition's broadcast group");
        VERIFY_HAS(said(planOf(filesOf("Default=0x7fff, ipoib :\n mgid=ff12:401b::ffff:ffff,sl=0\n ALL=full ;")),
                        "duplicate-mgid"),
                   "line 1");
    }

    void index0IsWatched()
    {
        VERIFY_HAS(said(planOf(filesOf(closed + "B=0x10 : 0x100005=full ;")), "index0-limited"), "On node2,");
        const Plan plan =
            planOf(filesOf(everyone + "B=0x10, indx0 : 0x100005, 0x100007 ;\nR=0x20, indx0 : 0x100007=full ;"));
        VERIFY_HAS(said(plan, "two-index0"), "on node3");
        VERIFY_HAS(said(plan, "index0-changes"), "Disruptive: the key at index 0 changes on node[2-3]");
        QVERIFY(plan.ports.at(1).index0Changes && plan.ports.at(1).after.front() == PKey(0x8020));
    }

    void limitedMembersCannotTalk()
    {
        const Plan plan = planOf(filesOf(closed + "B=0x8010 : 0x100005 ;\nB=0x0010 : 0x100007 ;"));
        QCOMPARE(plan.configuration->vfabrics.size(), 2);
        VERIFY_HAS(said(plan, "no-full-member"), "B has no full member");
        const Reach reach =
            canReach(*fabric.topology, plan.configuration->keys, plan.configuration.get(), host(2), host(3));
        QCOMPARE(reach.answer, Reach::Answer::No);
        VERIFY_HAS(reach.reason, "both are limited members of B, Default");
        QCOMPARE(canReach(*fabric.topology, {}, nullptr, host(2), host(3)).answer, Reach::Answer::Unknown);
    }

    void capacityIsPerPort()
    {
        QByteArray file = everyone;
        for (int key = 1; key <= 8; ++key)
            file += "P" + QByteArray::number(key) + '=' + QByteArray::number(key) + " : ALL=full ;\n";
        QCOMPARE(said(planOf(filesOf(file)), "over-capacity"),
                 "leaf0 would need 9 keys and can hold 8. The manager leaves some out.");
    }

    void lanesAreFollowed()
    {
        const QByteArray file =
            everyone + "B=0x10, sl=1 : ALL=full ;\nR=0x20, sl=2 : ALL=full ;\nG=0x30, sl=3 : ALL=full ;\n";
        const QByteArray lanes =
            "qos_sl2vl 0,1,15,3,0,0,0,0,0,0,0,0,0,0,0,0\nqos_vlarb_high 0:0\nqos_vlarb_low 0:64,1:192,3:0,4:255\n";
        const Plan plan = planOf(filesOf(file, {}, "qos TRUE\n" + lanes));
        VERIFY_HAS(said(plan, "sl-to-vl15"), "SL 2, in use by R");
        VERIFY_HAS(said(plan, "zero-weight"), "G gets no bandwidth");
        QCOMPARE(plan.configuration->find("0x0010")->vfabric.bandwidth, 75);
        QCOMPARE(plan.configuration->shares.at(0).percent, 25.0);
        QVERIFY(!openSm().path(plan.after, fabric, {host(1), host(2), PKey(0x20)}).found);
        VERIFY_HAS(said(planOf(filesOf(everyone, {}, "qos FALSE\n" + lanes)), "qos-off"), "qos_sl2vl");

        const FileSet overridden =
            filesOf(file, "qos-ulps\n default : 0\n any, service-id 5 : 6\n any, pkey 0x10 : 4\nend-qos-ulps\n");
        VERIFY_HAS(said(planOf(overridden), "sl-overridden"), "line 4 of qos-policy.conf gives its paths SL 4");
        QCOMPARE(openSm().path(overridden, fabric, {host(1), host(2), PKey(0x10)}).place,
                 (Place{"/etc/opensm/qos-policy.conf", 4, 4}));
        QCOMPARE(openSm().path(overridden, fabric, {host(1), host(2), PKey(0x10), ServiceId(5)}).sl, ServiceLevel(6));
        QCOMPARE(openSm().path(filesOf(file), fabric, {host(1), host(2), PKey(0x10)}).place,
                 (Place{"/etc/opensm/partitions.conf", 2, 2}));
    }

    void nvidiaKeywordsAreKept()
    {
        FileSet files = filesOf(everyone + "B=0x10, sharp_enabled : ALL_VCAS ;\n");
        VERIFY_HAS(planOf(files).refusal, "Only NVIDIA's OpenSM knows ALL_VCAS");
        files.arguments["dialect"] = "nvidia";
        QVERIFY(planOf(files).canApply());
        QCOMPARE(planOf(files).dialect, "NVIDIA OpenSM");
        VERIFY_HAS(edited(files, set({{host(3), Membership::Limited}})),
                   "B=0x10, sharp_enabled : ALL_VCAS, 0x0000000000100007 ;");
    }

    void warnsWhenNotOnTheMaster()
    {
        FileSet files = filesOf(everyone);
        files.managerPort = host(5);
        VERIFY_HAS(said(planOf(files), "not-master"), "manager on node5, but the master is on node0");
    }

    void ufmsPartIsLeftAlone()
    {
        FileSet files = filesOf("");
        files.files.push_back(
            {Role::Generated, "/opt/ufm/partitions.conf", everyone + "B=0x10, sl=2 : 0x100005=full ;"});
        QCOMPARE(edited(files, set({{host(3), Membership::Full}})), "B=0x0010, sl=2 : 0x0000000000100007=full ;\n");
        VERIFY_HAS(edited(files, set({{host(2), Membership::None}})), "Change it in UFM");
        QCOMPARE(managedBy({.bytes = "#\n# Ansible managed\n" + everyone}), "Ansible");
        QCOMPARE(managedBy({.bytes = "<?xml version=\"1.0\"?>\n<!-- Generated file\n-->"}), "another program");
        QCOMPARE(managedBy({.bytes = everyone + "# the puppet hosts are managed by Bob\n"}), "");
    }

    void aChosenKeyIsFoundInTheLiveTables()
    {
        const QByteArray rest = "R=0x1 : ALL=full ;\n";
        const Snapshot live = running(fabric, filesOf(everyone + "B=0x3 : 0x100005 ;\n" + rest));
        const FileSet keyless = filesOf(everyone + "B : 0x100005 ;\n" + rest);
        QCOMPARE(openSm().resolve(keyless, live).find("=B")->vfabric.pkey.value, 3);
        QVERIFY(makePlan(openSm(), keyless, keyless, live).ports.empty());
    }

    void findsDrift()
    {
        const FileSet files = filesOf(closed + "B=0x10 : 0x100005=full ;\n");
        const FileSet broken = filesOf(closed + "B=0x10 : 0x10000z ;\n");
        Snapshot live = running(fabric, files);
        QVERIFY(!findDrift(openSm(), files, live, &files).any());
        VERIFY_HAS(finding(findDrift(openSm(), filesOf(closed), live, &files).findings, "overwritten").message,
                   "partitions.conf");
        QVERIFY(findDrift(openSm(), filesOf(closed), live).verification.mismatches.at(0).port == host(2));
        VERIFY_HAS(findDrift(openSm(), broken, running(fabric, broken)).findings.at(0).message,
                   "has dropped this file, and the fabric is open");

        KeyTables keys = *live.keys;
        keys.erase(host(2));
        live.keys = std::make_shared<KeyTables>(keys);
        live.groupsRead = true;
        live.groups = std::make_shared<std::vector<Group>>(
            1, Group{.mgid = *parseGid("ff12:401b:ffff::ffff:ffff"), .mtu = 4096, .rate = 10'000, .qkey = 0xb1b});
        const Drift drift = findDrift(openSm(), files, live);
        QCOMPARE(drift.verification.unverified, std::vector{host(2)});
        QCOMPARE(drift.findings.at(0).kind, needsRestartKind);
    }

    void reportsIsolation()
    {
        std::vector<Node> nodes = nodesOf(8);
        nodes.back().ports[3].enforcesInbound = false;
        const FileSet files = filesOf(
            closed + "B=0x10 : 0x100005=full, 0x100007 ;\nAlias=0x10 : ;\nR=0x20 : 0x100007=full, 0x100009 ;\n");
        const Snapshot live = running(fabricOf(nodes), files);
        const Configuration names = openSm().resolve(files, live);
        VERIFY_HAS(isolationText(findIsolation(live, *live.keys, &names), *live.topology),
                   "B (0x0010): not isolated\n  Members: node[2-3]\n  Shares its P_Key with: Alias\n"
                   "  On R (0x0020), node3 can talk to node4\n  On Default (0x7fff), node[2-3] can talk to node0\n"
                   "  The switch port does not enforce P_Keys for: node2\n");
    }

    void offersToReplaceAnAdapter()
    {
        Cabling cabling;
        QVERIFY(rememberCabling(cabling, *fabric.topology) && !rememberCabling(cabling, *fabric.topology));
        std::vector<Node> nodes = nodesOf(8);
        nodes[2].ports[1].guid = Guid(0x777);
        const Snapshot swapped = fabricOf(nodes);
        const auto offers = findReplacements(
            openSm().resolve(filesOf(everyone + "B=0x10 : 0x100005, 0x999 ;"), swapped), *swapped.topology, cabling);
        QCOMPARE(offers.size(), 1);
        QVERIFY(offers[0].from == host(2) && offers[0].to == Guid(0x777));
    }

    void highlights()
    {
        const auto kinds = [](Role role, const QString& line) {
            int state = -1;
            QStringList words;
            for (const Token& token : openSm().tokens(role, line, state))
                words << QString("CKNDVS?")[int(token.kind)] + line.mid(token.start, token.length);
            return words.join(' ');
        };
        QCOMPARE(kinds(Role::VFabrics, "Blue=0x10, ipoib : ALL=FULL, 0x5=full ; # x"),
                 "NBlue D0x10 Kipoib KALL ?FULL D0x5 Vfull C# x");
        QCOMPARE(kinds(Role::VFabrics, " mgid=ff12::1,sl=1"), "Kmgid Dff12::1 Ksl D1");
        QCOMPARE(kinds(Role::QosPolicy, "name: fast # x"), "Kname Vfast C# x");
        QCOMPARE(kinds(Role::Options, "m_key 0x12"), "Km_key S0x12");
    }

    void realSitesFilesSurvive()
    {
        const QDir samples("../shared/samples/opensm");
        if (!samples.exists())
            QSKIP("../shared/samples is not here");
        for (const QString& name : samples.entryList(QDir::Files)) {
            const bool isOptions = name.startsWith("opensm");
            const Role role = isOptions ? Role::Options : Role::VFabrics;
            const FileSet files = filesOf(everyone).with(role, contents(samples.filePath(name)));
            const Configuration read = openSm().resolve(files, fabric);
            QVERIFY2(read.accepted() && read.slips.empty(), qPrintable(name));
            const Edit there =
                isOptions ? Edit(SetOptions{{{"qos_high_limit", 7}}}) : set({{host(3), Membership::Limited}}, "0x7fff");
            const Edit back = isOptions ? Edit(SetOptions{{{"qos_high_limit", read.options["qos_high_limit"]}}})
                                        : set({{host(3), Membership::Full}}, "0x7fff");
            const FileSet changed = openSm().edit(files, fabric, there).value().files;
            QCOMPARE(unifiedDiff(files, changed).count("\n+"), 2);
            QCOMPARE(edited(changed, back, role), files.bytes(role));
        }
    }
};

QTEST_GUILESS_MAIN(PolicyTest)
#include "tst_policy.moc"
