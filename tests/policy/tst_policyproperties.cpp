// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/result.h"
#include "policy/access.h"
#include "tests/policy/fixture.h"
#include "tests/policy/generator.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

using namespace heddle;
using namespace heddle::policy;
using namespace heddle::policytest;

namespace {

const Snapshot fabric = fabricOf(8);

Generator generator()
{
    return {*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())), *fabric.topology};
}

QByteArray logged(const QByteArray& bytes)
{
    RC_LOG() << bytes.toStdString() << "\n----\n";
    return bytes;
}

Membership held(const Configuration& configuration, Guid port, PKey key)
{
    return membershipIn(configuration.keys.at(port), key);
}

} // namespace

class PolicyProperties : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("RC_PARAMS", qgetenv("RC_PARAMS").isEmpty() ? "seed=1 max_success=400" : qgetenv("RC_PARAMS"));
    }

    void membershipEditsChangeJustTheirPorts()
    {
        QVERIFY(rc::check([] {
            Generator random = generator();
            const FileSet files = filesOf(logged(random.partitions()));
            const Configuration before = openSm().resolve(files, fabric);
            RC_PRE(before.accepted());
            const ConfiguredVFabric target = random.pick(before.vfabrics);
            std::map<Guid, Membership> wanted;
            for (int count = 1 + random.below(6); count > 0; --count)
                wanted[random.port()] =
                    static_cast<Membership>(target.vfabric.pkey == defaultPKey ? 1 + random.below(2) : random.below(3));
            SetMembership edit{target.id};
            for (const auto& [port, membership] : wanted) {
                edit.members.push_back({port, membership});
                RC_LOG() << toString(target.vfabric.pkey) << ' ' << toString(port) << '=' << int(membership) << '\n';
            }

            const auto edited = openSm().edit(files, fabric, edit);
            RC_ASSERT((edited ? std::string() : edited.error().subject) == std::string());
            const Configuration after = openSm().resolve(filesOf(logged(edited->files.bytes(Role::VFabrics))), fabric);
            RC_ASSERT(after.accepted());
            for (const auto& [port, table] : before.keys) {
                for (const ConfiguredVFabric& each : before.vfabrics) {
                    const PKey key = each.vfabric.pkey;
                    const bool asked = each.id == target.id && wanted.contains(port);
                    RC_ASSERT(int(held(after, port, key)) == int(asked ? wanted[port] : held(before, port, key)));
                }
            }
            // Every line outside the vFabric's rules is still there, in order.
            const QByteArrayList old = files.bytes(Role::VFabrics).split('\n');
            const QByteArrayList fresh = edited->files.bytes(Role::VFabrics).split('\n');
            qsizetype at = 0;
            for (int line = 1; line < old.size(); ++line) {
                const auto covers = [&](const Place& place) { return place.line <= line && line <= place.lastLine; };
                if (!target.places.empty() && std::ranges::none_of(target.places, covers) && !old[line - 1].isEmpty())
                    RC_ASSERT((at = fresh.indexOf(old[line - 1], at) + 1) > 0);
            }
        }));
    }

    void noEditMakesAFileThatIsRejected()
    {
        QVERIFY(rc::check([] {
            Generator random = generator();
            FileSet files =
                filesOf(logged(random.partitions()),
                        logged(random.chance(70) ? random.qosPolicy().replace("ipoib", "any, pkey 9 : 1 #") : ""));
            Configuration now = openSm().resolve(files, fabric);
            RC_PRE(now.accepted());
            for (int step = 0; step < 5; ++step) {
                const Edit edit = random.edit(now);
                RC_LOG() << "edit " << edit.index() << '\n';
                if (const auto* set = std::get_if<SetMembership>(&edit)) {
                    for (const Member& member : set->members)
                        RC_LOG() << set->id.toStdString() << ' ' << toString(member.port) << '='
                                 << int(member.membership) << '\n';
                }
                const auto edited = openSm().edit(files, fabric, edit);
                // A refusal has to have a reason of its own; the last resort is for files that are read by chance.
                if (!edited) {
                    RC_ASSERT(!edited.error().subject.starts_with("As the file is written"));
                    continue;
                }
                logged(unifiedDiff(files, edited->files));
                now = openSm().resolve(files = edited->files, fabric);
                RC_ASSERT(now.accepted());
                const auto* change = std::get_if<ChangeSettings>(&edit);
                for (const QString& key : change ? change->settings.keys() : QStringList()) {
                    if (change->settings[key].isValid())
                        RC_ASSERT(now.find(edited->id)->settings[key].toString().toStdString() ==
                                  change->settings[key].toString().toStdString());
                }
                if (const auto* services = std::get_if<SetServices>(&edit))
                    RC_ASSERT(now.find(edited->id)->vfabric.services.empty() == services->services.empty());
            }
        }));
    }

    void debrisIsRepairedToTheCleanFile()
    {
        QVERIFY(rc::check([] {
            Generator random = generator();
            const FileSet clean = filesOf(logged(random.partitions() + '\n'), random.qosPolicy());
            const Role role = random.chance(50) ? Role::VFabrics : Role::QosPolicy;
            FileSet files =
                clean.with(role, (random.chance(50) ? "\xef\xbb\xbf" : "") + clean.bytes(role).replace("\n", "\r\n"));
            for (const Slip& slip : openSm().resolve(files, fabric).slips) {
                if (slip.finding.kind == "bom" || slip.finding.kind == "crlf")
                    files = openSm().edit(files, fabric, Repair{slip.id}).value().files;
            }
            RC_ASSERT(files == clean);
        }));
    }

    void damagedFilesAreExplained()
    {
        QVERIFY(rc::check([] {
            Generator random = generator();
            const FileSet files =
                filesOf(logged(random.damaged(random.damaged(random.partitions()))),
                        logged(random.damaged(random.qosPolicy())), random.damaged("qos TRUE\nqos_sl2vl 0,1,2\n"));
            const Plan plan = makePlan(openSm(), filesOf("Default=0x7fff : ALL=full ;"), files, fabric);
            RC_ASSERT(plan.configuration->accepted() || !plan.canApply());
            for (const Role role : plan.configuration->rejected) {
                RC_ASSERT(std::ranges::any_of(plan.findings, [&](const Finding& finding) {
                    return finding.file == files.find(role)->name() && finding.kind != "rejected" &&
                           finding.severity == Severity::Error;
                }));
            }
            for (const Slip& slip : plan.configuration->slips)
                RC_ASSERT(openSm().edit(files, fabric, Repair{slip.id}).value().files != files);
        }));
    }

    void reachAgreesWithCountingPairs()
    {
        QVERIFY(rc::check([] {
            Generator random = generator();
            const FileSet before = filesOf(random.partitions());
            const Snapshot live = running(fabric, before);
            const Plan plan = makePlan(openSm(), before, filesOf(random.partitions()), live);
            const auto talks = [](const KeyTables& keys, int a, int b) {
                return canReach(*fabric.topology, keys, nullptr, host(a), host(b)).answer == Reach::Answer::Yes;
            };
            std::array<qint64, 2> pairs{};
            for (int a = 0; a < 8; ++a) {
                for (int b = 0; b < a; ++b) {
                    const bool is = talks(plan.configuration->keys, a, b);
                    const bool changes = is != talks(*live.keys, a, b);
                    pairs[is] += changes;
                    RC_ASSERT(changes == std::ranges::any_of(plan.reach, [&](const ReachChange& told) {
                                  const auto has = [&](int x, int y) {
                                      return std::ranges::count(told.a, host(x)) && std::ranges::count(told.b, host(y));
                                  };
                                  return told.gained == is && (has(a, b) || has(b, a));
                              }));
                }
            }
            RC_ASSERT(plan.pairsGained == pairs[1]);
            RC_ASSERT(plan.pairsLost == pairs[0]);
        }));
    }

    void gitAppliesTheDiff()
    {
        const QTemporaryDir folder;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Generator random(seed, *fabric.topology);
            const QByteArray shared = random.qosPolicy();
            const FileSet before = filesOf(random.partitions() + shared + random.partitions());
            const FileSet after = filesOf(random.partitions() + shared + random.partitions());
            QFile file(folder.filePath("partitions.conf"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(before.bytes(Role::VFabrics)) > 0);
            file.close();
            QProcess git;
            git.setWorkingDirectory(folder.path());
            git.start("git", {"apply", "--whitespace=nowarn"});
            git.write(unifiedDiff(before, after));
            git.closeWriteChannel();
            QVERIFY(git.waitForFinished() && file.open(QIODevice::ReadOnly));
            QCOMPARE(file.readAll(), after.bytes(Role::VFabrics));
        }
    }
};

QTEST_GUILESS_MAIN(PolicyProperties)
#include "tst_policyproperties.moc"
