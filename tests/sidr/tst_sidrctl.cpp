// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/lab/labtest.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace heddle;

class SidrCtlTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab;

    labtest::Outcome sidr(const QString& words, const QString& host = {})
    {
        return labtest::run(*m_lab, QStringList{"heddlectl", "sidr"} + words.split(u' '), host);
    }

    static QJsonValue parsed(const QString& line) { return QJsonDocument::fromJson(line.toUtf8()).object(); }

private slots:
    void initTestCase() { m_lab = labtest::start({.preset = "demo"}); }

    void storage01Answers()
    {
        const lab::NodeSummary host = labtest::node(*m_lab, "storage01");
        const QString gid = QString::fromStdString(toString(Gid{0xfe80'0000'0000'0000, host.portGuid.value}));
        for (const QString& target :
             {host.name, QString::number(host.lid.value), gid, QString::fromStdString(toString(host.guid))}) {
            const auto outcome = sidr("query --json " + target + " 0x01111234");
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
            const QJsonValue json = parsed(outcome.out);
            QCOMPARE(json["outcome"], "answered");
            QCOMPARE(json["status"], 0);
            QCOMPARE(json["qpn"], 0x148);
            QCOMPARE(json["qkey"], 0x01234567);
            QCOMPARE(json["path"]["dlid"].toInteger(), host.lid.value);
            QCOMPARE(json["path"]["sl"], 5); // the QoS policy's rule for this ID
        }
        QVERIFY(sidr("query storage01 udp:4660").out.contains("“launcher ready”"));
    }

    void rejectedAndSilentDiffer()
    {
        const auto rejected = sidr("query --json storage01 0x01111235");
        QCOMPARE(rejected.status, 1);
        QCOMPARE(parsed(rejected.out)["outcome"], "rejected");
        QCOMPARE(parsed(rejected.out)["status"], 1);
        const auto silent = sidr("query --json storage02 0x01111234 --timeout 200");
        QCOMPARE(silent.status, 1);
        QCOMPARE(parsed(silent.out)["outcome"], "silent");
        QVERIFY(parsed(silent.out)["status"].isNull());
    }

    // The lab connects only ten nodes at a time.
    void everyHostHasAConnectionManager()
    {
        for (int number = 10; number < 24; ++number)
            QCOMPARE(parsed(sidr(QString("query --json gpu0%1 udp:1").arg(number)).out)["status"], 1);
    }

    void theDirectoryAgreesWithSaquery()
    {
        const QString stock = labtest::output(*m_lab, {"saquery", "-S"});
        const QJsonObject record = parsed(sidr("records --json").out)["services"].toArray().at(0).toObject();
        QCOMPARE(record["serviceId"].toString(), labtest::field(stock, "ServiceID"));
        QCOMPARE(record["gid"].toString(), labtest::field(stock, "ServiceGID"));
        QCOMPARE(record["name"], "job-launcher");
    }

    void servesAnotherHost()
    {
        QProcess server;
        server.setProcessEnvironment(m_lab->environment("login01"));
        server.start(QCoreApplication::applicationDirPath() + "/heddlectl",
                     QString("sidr serve ib:7 --qpn 0x99 --qkey 5 --hex c0fe --count 1 --json").split(u' '));
        server.setReadChannel(QProcess::StandardError);
        QVERIFY(server.waitForReadyRead(60'000));
        QCOMPARE(server.readAllStandardError(), "serving\n");
        QVERIFY(sidr("query storage01 udp:1", "login01").err.contains("one program on each host"));

        const QJsonValue answer = parsed(sidr("query --json login01 0x013f0007 --pkey 0x30 --text hi").out);
        QCOMPARE(answer["qpn"], 0x99);
        QCOMPARE(answer["qkey"], 5);
        QCOMPARE(answer["privateData"], "c0fe");
        QCOMPARE(answer["path"]["pkey"], "0x0030");
        QVERIFY(server.waitForFinished(60'000));
        QCOMPARE(server.exitCode(), 0);
        QCOMPARE(parsed(server.readAllStandardOutput())["privateData"], "00006869");
    }

    void refusals_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("query storage01 udp:1 --pkey 0x100") << 1 << "does not hold P_Key 0x0100";
        QTest::newRow("query storage01 udp:1 --pkey 0x10") << 1 << "no path to storage01 with P_Key 0x0010";
        QTest::newRow("query fe80::1 udp:1") << 1 << "no path to fe80::1";
        QTest::newRow("query nobody udp:1") << 1 << "No node has";
        QTest::newRow("query 192.0.2.1 udp:1") << 1 << "no IP addresses";
        QTest::newRow("query storage01 launcher") << 2 << "A service ID has";
        QTest::newRow("query storage01 udp:1 --hex 01") << 2 << "overwrites the first byte";
        QTest::newRow("query storage01 udp:1 --timeout 0") << 2 << "between 1 ms";
        QTest::newRow("serve 0x1122334455667788 --qpn 5") << 2 << "Linux serves only";
        QTest::newRow("serve udp:2000 --qpn 1") << 2 << "QPN lies between";
        QTest::newRow("serve udp:2000 --qpn 5 --address 192.0.2.1") << 1 << "no IP addresses";
    }

    void refusals()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const auto outcome = sidr(QTest::currentDataTag());
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.out, "");
    }

    // Last, as it replaces the lab. Its opafm.xml gives this ID to Compute, of which storage01 is no member.
    void onOmniPathTheIdChoosesTheVFabric()
    {
        m_lab.reset();
        m_lab = labtest::start({.preset = "omni-path"});
        const auto ask = [&](const QString& host, const QString& id) {
            const Gid gid{0xfe80'0000'0000'0000, labtest::node(*m_lab, host).portGuid.value};
            return sidr("query --json " + QString::fromStdString(toString(gid)) + u' ' + id, "gpu001");
        };
        const QJsonValue carried = parsed(ask("gpu002", "0x01111234").out);
        QCOMPARE(carried["status"], 1);
        QCOMPARE(carried["path"]["pkey"], "0x0020");
        QCOMPARE(parsed(ask("storage01", "0x010603db").out)["path"]["pkey"], "0x0010");
        QVERIFY(ask("storage01", "0x01111234").err.contains("carries this service ID"));
    }

    void cleanupTestCase() { m_lab.reset(); }
};

QTEST_GUILESS_MAIN(SidrCtlTest)
#include "tst_sidrctl.moc"
