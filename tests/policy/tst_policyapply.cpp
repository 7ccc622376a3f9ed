// SPDX-License-Identifier: GPL-3.0-or-later
// The editor's jobs and heddlectl policy, on the real OpenSM.
#include "base/result.h"
#include "fabric/text.h"
#include "tests/lab/labtest.h"
#include "tests/support/fabrics.h"
#include "worker/policyjobs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <csignal>

using namespace heddle;
using namespace heddle::policy;
using namespace heddle::worker;

namespace {

// Starts a job, and waits for what it gives its last argument.
template <typename T, typename Start, typename... Arguments>
Result<T> await(Start start, Arguments&&... arguments)
{
    std::optional<Result<T>> result;
    const auto job = start(std::forward<Arguments>(arguments)..., [&](const Result<T>& given) { result = given; });
    return QTest::qWaitFor([&] { return result.has_value(); }, testing::patience)
               ? *result
               : fail(Error::Kind::Timeout, "no answer");
}

QByteArray contents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString put(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path : QString();
}

} // namespace

class PolicyApply : public QObject {
    Q_OBJECT

private:
    struct Answer {
        int status;
        QJsonObject json;
        QString err;
    };

    Answer ctl(const QStringList& words)
    {
        const labtest::Outcome outcome =
            labtest::run(*m_lab, QStringList{"heddlectl", "policy"} + words + QStringList{"--json"});
        return {outcome.status, QJsonDocument::fromJson(outcome.out.toUtf8()).object(), outcome.err};
    }

    Answer apply(const QByteArray& bytes, const QStringList& more = {})
    {
        return ctl(
            QStringList{"apply", draft(bytes), "--to", live(), "--pid", QString::number(m_lab->managerPid()), "--yes"} +
            more);
    }

    QString live() const { return m_lab->folder() + "/partitions.conf"; }
    QString draft(const QByteArray& bytes) const { return put(m_scratch.filePath("new.conf"), bytes); }
    QString guid(const QString& node) const { return text(labtest::node(*m_lab, node).portGuid); }
    QByteArray withGuest() const
    {
        return m_original + "Guests=0x55, ipoib : " + guid("guest01").toLatin1() + "=full, SELF, ALL_CAS=full ;\n";
    }
    bool holds(const QString& node, const QString& key) const
    {
        return labtest::output(*m_lab, {"smpquery", "pkeys", labtest::lidOf(*m_lab, node)}).contains(key);
    }

    std::unique_ptr<lab::Lab> m_lab;
    QTemporaryDir m_scratch;
    QByteArray m_original;

private slots:
    void initTestCase()
    {
        m_lab = labtest::start({.preset = "tiny"});
        m_original = contents(live());
    }

    void cleanup() { QCOMPARE(contents(live()), m_original); }

    void plansWithoutWriting()
    {
        const Answer good = ctl({"plan", draft(m_original + "G=0x55 : " + guid("guest01").toLatin1() + "=full ;\n")});
        QCOMPARE(good.status, 0);
        QVERIFY(good.json["accepted"].toBool() && !good.json["needsRestart"].toBool(true) &&
                good.json["dialect"] == "OpenSM 3.3");
        const QJsonArray ports = good.json["ports"].toArray();
        QVERIFY(ports.size() == 1 && ports[0]["guid"] == guid("guest01"));
        QCOMPARE(ports[0]["before"].toArray(), (QJsonArray{"0x7fff"}));
        QCOMPARE(ports[0]["after"].toArray(), (QJsonArray{"0x7fff", "0x8055"}));

        const Answer bad = ctl({"plan", draft("Default=0x7fff : ALL=full ;\nB=0x10 : all ;\n")});
        QVERIFY(bad.status == 1 && !bad.json["accepted"].toBool(true));
        QVERIFY(bad.json["findings"][0]["severity"] == "error" && bad.json["findings"][0]["line"] == 2);
        QCOMPARE(ctl({"plan"}).status, 2);
    }

    void refuses()
    {
        QVERIFY(apply(QByteArray(m_original).replace("\n", "\r\n")).err.contains("CRLF"));
        QVERIFY(apply("Default=0x7fff : ALL=limited ;\n").err.contains("manager's own port"));
        QVERIFY(ctl({"apply", draft(withGuest())}).err.contains("--yes"));
        QVERIFY(
            ctl({"apply", draft(withGuest()), "--yes", "--to", draft(withGuest())}).err.contains("is not a file that"));
        const Answer stranger = ctl({"apply", draft(withGuest()), "--yes", "--pid", QString::number(getpid())});
        QVERIFY(stranger.status == 1 && stranger.json["applied"] == false &&
                stranger.err.contains("not a subnet manager"));

        const QByteArray managed = "# Ansible managed\n" + m_original;
        put(live(), managed);
        QVERIFY(apply(withGuest()).err.contains("Export a patch"));
        QCOMPARE(contents(live()), managed);
        put(live(), m_original);
    }

    void appliesVerifiesAndRollsBack()
    {
        QCOMPARE(ctl({"drift"}).status, 0);
        QCOMPARE(ctl({"reach", "guest01", "gpu001"}).json["answer"], "no");
        const Answer applied = apply(withGuest());
        QVERIFY2(applied.status == 0 && applied.json["applied"] == true && applied.json["verified"] == true,
                 qPrintable(applied.err));
        QVERIFY(holds("guest01", "0x8055") && contents(live()) == withGuest());
        QCOMPARE(ctl({"reach", "guest01", "gpu001"}).status, 0);
        QCOMPARE(ctl({"verify", draft(withGuest())}).status, 0);
        QCOMPARE(ctl({"verify", draft(m_original)}).status, 1);
        QCOMPARE(ctl({"history"}).json["changes"][0]["state"], "verified");

        put(live(), m_original);
        const Answer drift = ctl({"drift"});
        QVERIFY(drift.status == 1 && QJsonDocument(drift.json).toJson().contains("overwritten"));
        QVERIFY(ctl({"rollback", "--yes"}).err.contains("has been edited since"));
        put(live(), withGuest());
        QCOMPARE(ctl({"rollback", "--yes"}).json["verified"], true);
        QVERIFY(!holds("guest01", "0x8055"));
    }

    void listsASilentPortAsUnverified()
    {
        VERIFY_OK(m_lab->mute("gpu002"));
        const Answer applied = apply(withGuest());
        VERIFY_OK(m_lab->mute("gpu002", false));
        QVERIFY2(applied.status == 0 && applied.json["verified"] == false, qPrintable(applied.err));
        QCOMPARE(applied.json["unverified"].toArray(), QJsonArray{guid("gpu002")});
        QCOMPARE(ctl({"rollback", "--yes"}).status, 0);
    }

    void saysWhenTheManagerNeverReloads()
    {
        const Answer applied = apply(withGuest(), {"--reload-command", "true", "--timeout", "1"});
        QVERIFY(applied.status == 1 && applied.json["applied"] == true && applied.json["verified"] == false);
        QVERIFY(!applied.json["mismatches"].toArray().isEmpty() && contents(live()) == withGuest());
        QCOMPARE(ctl({"rollback", "--yes"}).status, 0);
    }

    void finishesOrUndoesAnInterruptedApply()
    {
        // The reload command kills heddlectl, its parent, once the file is written.
        QCOMPARE(apply(withGuest(), {"--reload-command", "sh -c \"kill -9 $PPID\""}).status, -1);
        QVERIFY(apply(m_original).err.contains("was interrupted"));
        QCOMPARE(ctl({"recover", "--finish", "--yes"}).json["verified"], true);
        QVERIFY(holds("guest01", "0x8055"));
        QCOMPARE(apply(m_original, {"--reload-command", "false"}).status, 1);
        QCOMPARE(ctl({"recover", "--undo", "--yes"}).status, 0);
        QCOMPARE(contents(live()), withGuest());
        QCOMPARE(apply(m_original).status, 0);
    }

    void neverReopensTheFabricUnasked()
    {
        put(live(), m_original + "B=0x10 : all ;\n");
        QVERIFY(kill(static_cast<pid_t>(m_lab->managerPid()), SIGHUP) == 0);
        QTRY_VERIFY_WITH_TIMEOUT(ctl({"drift"}).json["open"].toBool(), testing::patience);
        QCOMPARE(apply(m_original).json["verified"], true);
        QVERIFY(ctl({"rollback", "--yes"}).err.contains("every port a full member"));
        QVERIFY(!holds("guest01", "0xffff"));
        QCOMPARE(ctl({"rollback", "--yes", "--force"}).status, 0);
        QVERIFY(holds("guest01", "0xffff"));
        QCOMPARE(apply(m_original).status, 0);
    }

    void undoesOneChangeAndKeepsTheNext()
    {
        const auto rule = [this](const char* head, const char* host) {
            return head + text(labtest::node(*m_lab, host).portGuid).toLatin1() + "=full ;\n";
        };
        const QByteArray first = rule("first=0x71 : ", "gpu001");
        const QByteArray second = rule("second=0x72 : ", "gpu002");
        const QString change = QString::number(apply(first + m_original).json["change"].toInt());
        QCOMPARE(apply(first + m_original + second).status, 0);
        QCOMPARE(ctl({"rollback", "--only", change, "--yes"}).json["verified"], true);
        QCOMPARE(contents(m_lab->folder() + "/partitions.conf"), m_original + second);
        QVERIFY(!holds("gpu001", "0x8071") && holds("gpu002", "0x8072"));
        QCOMPARE(apply(m_original).status, 0);
    }

    void theEditorsJobsEditAndApply()
    {
        Worker worker({.kind = Target::Kind::Lab, .labFolder = m_lab->folder()});
        QTRY_COMPARE_WITH_TIMEOUT(worker.status().phase, Status::Phase::Ready, testing::patience);
        const auto loaded = await<PolicyFiles>(loadPolicy, worker);
        VERIFY_OK(loaded);
        QVERIFY(loaded->master && loaded->pid == m_lab->managerPid() && !loaded->draft && !loaded->unfinished);

        const Member member{labtest::node(*m_lab, "gpu001").portGuid, Membership::Full};
        const Edit edit =
            CreateVFabric{{{setting::name, "fast"}, {setting::pkey, 0x66}, {setting::sl, 6}, {setting::index0, true}},
                          {member, {labtest::node(*m_lab, "gpu003").portGuid, Membership::Limited}}};
        const auto edited = loaded->dialect->edit(loaded->files, *worker.snapshot(), edit);
        VERIFY_OK(edited);
        DraftKeeper(loaded->draftPath).save(loaded->files, edited->files);
        QVERIFY(await<PolicyFiles>(loadPolicy, worker)->draft.value().files == edited->files);

        const Plan plan = makePlan(*loaded->dialect, loaded->files, edited->files, *worker.snapshot());
        QCOMPARE(plan.writeOrder.size(), 2);
        QSet<int> steps;
        const Progress progress = [&](const ApplyProgress& step) { steps << int(step.step); };
        const auto applied = await<Applied>(applyPolicy, worker, plan, Delivering(), progress);
        VERIFY_OK(applied);
        QVERIFY2(applied->verified() && steps.size() == 3, qPrintable(applied->summary));
        QVERIFY(holds("gpu001", "0: 0x8066"));
        const QString record = labtest::output(*m_lab, {"saquery", "PR", "--slid", labtest::lidOf(*m_lab, "gpu001"),
                                                        "--dlid", labtest::lidOf(*m_lab, "gpu003"), "--pkey", "0x66"});
        QCOMPARE(labtest::field(record, "sl"), "0x6");
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count(*worker.snapshot()->vfabrics, QString("fast"), &VFabric::name), 1,
                                  testing::patience);
        QVERIFY(!await<Drift>(findPolicyDrift, worker)->any() && !await<PolicyFiles>(loadPolicy, worker)->draft);

        const auto back = await<Plan>(planRollback, worker);
        VERIFY_OK(back);
        QVERIFY(await<Applied>(applyPolicy, worker, *back, Delivering(), progress)->verified());
        QVERIFY(await<PolicyFiles>(loadPolicy, worker)->files == loaded->files);
    }

    void aGroupsMtuWaitsForARestart()
    {
        const QString mgid = "ff12:401b:8055::ffff:ffff";
        const auto mtu = [&] {
            return labtest::field(labtest::output(*m_lab, {"saquery", "MCMR", "--mgid", mgid}), "mtu");
        };
        QCOMPARE(apply(withGuest()).status, 0);
        const QByteArray larger = withGuest().replace("0x55, ipoib", "0x55, ipoib, mtu=5");
        QCOMPARE(apply(larger).json["needsRestart"], true);
        QCOMPARE(mtu(), "0x84");
        QCOMPARE(ctl({"drift"}).json["findings"][0]["kind"], needsRestartKind);
        QCOMPARE(apply(larger, {"--restart"}).status, 0);
        QCOMPARE(mtu(), "0x85");
        QCOMPARE(apply(m_original).status, 0);
    }
};

QTEST_GUILESS_MAIN(PolicyApply)
#include "tst_policyapply.moc"
