// SPDX-License-Identifier: GPL-3.0-or-later
// The Omni-Path lab, as opa-fm's own tools and a plain libibumad program see it.
#include "tests/labport/umadport.h"

#include <QDir>
#include <QRegularExpression>
#include <csignal>

using namespace heddle;
using namespace heddle::labtest;
namespace mad = wire::mad;

namespace {

constexpr int patience = 60'000;
constexpr int fullKeyIndex = 2;

Bytes request(mad::Class managementClass, mad::Method method, std::uint16_t attribute, std::size_t size,
              std::uint32_t modifier = 0)
{
    static std::uint32_t tid = 0;
    Bytes bytes = mad::make({0x80, managementClass, 0x80, method, attribute, modifier}, size);
    wire::set(bytes, mad::tidLow, ++tid);
    return bytes;
}

QString captured(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern).match(text).captured(1);
}

} // namespace

class OmniPathLabTest : public QObject {
    Q_OBJECT

    std::unique_ptr<lab::Lab> m_lab = start({.preset = "omni-path"});

    QString sa(const QString& record, const QString& host = {})
    {
        return output(*m_lab, {"opasaquery", "-o", record}, host);
    }

    qsizetype broadcastMembers()
    {
        const QString groups = output(*m_lab, {"opareport", "-q", "-o", "mcgroups", "-d", "2"});
        return captured(groups, R"(0xff12401b80010000:0x00000000ffffffff[\s\S]*?Members:\s*(\d+))").toInt();
    }

    QString counter(const QString& node, const QString& port, const QString& name)
    {
        return captured(output(*m_lab, {"opapmaquery", "-l", lidOf(*m_lab, node), "-m", port, "-o", "getportstatus"}),
                        name + R"(\s+(\d+))");
    }

private slots:
    void answersTheStockTools()
    {
        QCOMPARE(m_lab->type(), FabricType::OmniPath);
        QCOMPARE(sa("lid").count('\n'), 32 + 4);
        QCOMPARE(sa("vfinfo").count("vFabric Index"), 4);
        QCOMPARE(sa("vfinfo", "guest01").count("vFabric Index"), 2);
        QVERIFY(output(*m_lab, {"opasmaquery", "-l", lidOf(*m_lab, "gpu001"), "-o", "pkey"})
                    .contains("0x8001  0x7fff  0x0000  0x0010  0x8020"));
        QVERIFY(output(*m_lab, {"opareport", "-o", "links"}).contains("40 Links in Fabric"));
        QVERIFY(output(*m_lab, {"opareport", "-m", "-o", "validateroutes"}).contains("\n0 Incomplete Route(s)"));
        QCOMPARE(broadcastMembers(), 32);
        QFile log(m_lab->folder() + "/opafm.log");
        QVERIFY(log.open(QIODevice::ReadOnly) && !log.readAll().contains("ERROR"));
        QVERIFY(QFile::exists(m_lab->folder() + "/opafm.socket"));
    }

    void countsErrorsAndLoad()
    {
        QVERIFY(m_lab->setCounter("leaf01", 3, "PortRcvErrors", 41) && m_lab->setCounter("leaf01", 3, "LinkDowned", 7));
        QCOMPARE(counter("leaf01", "3", "Rcv Errors"), "41");
        QCOMPARE(counter("leaf01", "3", "Link Downed"), "7");
        const QStringList ports{"opapmaquery", "-l", lidOf(*m_lab, "leaf01"), "-n", "0xc", "-o"};
        QVERIFY(output(*m_lab, ports + QStringList{"geterrorcounters"})
                    .contains(QRegularExpression(R"(Rcv Errors\s+41\b)")));
        QVERIFY(
            output(*m_lab, ports + QStringList{"getdatacounters"}).contains(QRegularExpression(R"(Summary\s+48\b)")));
        QCOMPARE(
            run(*m_lab, {"opapmaquery", "-l", lidOf(*m_lab, "leaf01"), "-n", "0x8", "-o", "clearportstatus"}).status,
            0);
        QCOMPARE(counter("leaf01", "3", "Rcv Errors"), "0");
        QVERIFY(m_lab->setLoad("gpu003", 1, 1e10));
        QTRY_VERIFY_WITH_TIMEOUT(counter("leaf01", "3", "Rcv Data").toInt() > 10, patience);
    }

    void answersSmpsOfFullMembersOnly()
    {
        UmadPort port(*m_lab);
        QCOMPARE(port.keys.at(fullKeyIndex), 0xffff);
        port.keyIndex = fullKeyIndex;
        const int byLid = port.add(0x01, 0x80);
        const Bytes description = request(mad::Class::Smp, mad::Method::Get, 0x10, 40);
        QCOMPARE(port.send(byLid, port.smLid, description), 0);
        QCOMPARE(wire::getText(port.receive(2048).mad, {"", 32 * 8, 512}), "sm01 hfi1_0");

        Bytes directed = request(mad::Class::DirectedSmp, mad::Method::Get, 0x10, 176);
        std::fill_n(directed.begin() + 32, 8, 0xff);
        directed[7] = 2;
        directed[41] = 1;
        directed[42] = 21;
        QCOMPARE(port.send(port.add(0x81, 0x80), 0xffff, directed), 0);
        QCOMPARE(wire::getText(port.receive(2048).mad, {"", 176 * 8, 512}), "spine01");

        QCOMPARE(port.send(byLid, port.smLid, request(mad::Class::Smp, mad::Method::Get, 0x15, 40, 1 << 24)), 0);
        QCOMPARE(port.receive(256).result, -EINVAL);
        QCOMPARE(port.receive(2048).length, 32 + 248);

        port.keyIndex = 1;
        QCOMPARE(port.send(byLid, port.smLid, description, 50), 0);
        QCOMPARE(port.receive(2048).status, 110);
    }

    void reportsAnUnplugToALimitedMember()
    {
        UmadPort port(*m_lab, "guest01");
        port.keyIndex = 1;
        const int agent = port.add(3, 0x80, 1, 6);
        Bytes subscribe = request(mad::Class::Sa, mad::Method::Set, 3, 56 + 16);
        subscribe.insert(subscribe.end(), {0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0,  1, 1,    0xff, 0xff,
                                           0,    0,    0,    65,   0, 0, 1, 18, 0, 0xff, 0xff, 0xff});
        QCOMPARE(port.send(agent, port.smLid, subscribe), 0);
        QCOMPARE(mad::methodOf(port.receive(2048).mad), mad::Method::GetResp);

        QVERIFY(m_lab->unplug("gpu004"));
        Bytes notice = port.receive(2048).mad;
        QCOMPARE(notice.size(), 120U);
        QCOMPARE(wire::get(notice, {"GUID", 8 * 96, 64}), node(*m_lab, "gpu004").portGuid.value);
        wire::set(notice, mad::method, 0x86);
        QCOMPARE(port.send(agent, port.smLid, notice, 0), 0);
        QTRY_COMPARE_WITH_TIMEOUT(sa("lid").count('\n'), 35, patience);
        QVERIFY(m_lab->replug("gpu004") && m_lab->settle());
        QCOMPARE(sa("lid").count('\n'), 36);
        QTRY_COMPARE_WITH_TIMEOUT(broadcastMembers(), 32, patience);
    }

    void joinsAndLeaves()
    {
        const Gid group{0xff12'401b'8001'0000, 0x77};
        QVERIFY(m_lab->join("gpu001", group));
        QVERIFY(sa("mcmember").contains("0xff12401b80010000:0x0000000000000077"));
        QVERIFY(m_lab->leave("gpu001", group));
        QVERIFY(!sa("mcmember").contains("0xff12401b80010000:0x0000000000000077"));
    }

    void reloadsAndRestarts()
    {
        QFile file(m_lab->folder() + "/opafm.xml");
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QByteArray edited = file.readAll().replace("<Standby>1<", "<Standby>0<");
        QVERIFY(file.seek(0) && file.write(edited) > 0 && file.flush());
        const qint64 before = m_lab->managerPid();
        QVERIFY(before > 0 && kill(static_cast<pid_t>(before), SIGHUP) == 0);
        QTRY_COMPARE_WITH_TIMEOUT(sa("vfinfo").count("vFabric Index"), 5, patience);
        QVERIFY(m_lab->restartManager());
        QVERIFY(m_lab->managerPid() != before);
        QCOMPARE(broadcastMembers(), 32);
    }

    void saysWhyAConfigurationFails()
    {
        const auto lab = lab::Lab::start({.preset = "omni-path", .opafmXml = "<Config>"});
        QVERIFY(!lab);
        QVERIFY(QString::fromStdString(lab.error().subject).contains("Parse error"));
    }
};

int main(int argc, char** argv)
{
    return runPreloaded<OmniPathLabTest>(argc, argv);
}

#include "tst_labomnipath.moc"
