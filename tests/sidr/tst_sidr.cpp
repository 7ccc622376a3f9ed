// SPDX-License-Identifier: GPL-3.0-or-later
// The codec against MADs that Linux's ib_cm built, the lab's state machine on a clock of the test's, and typed input.
#include "engine/madcm.h"
#include "present/services.h"
#include "wire/ib/cm.h"
#include "wire/ib/sa.h"

#include <QFile>
#include <QJsonDocument>
#include <QTest>

using namespace heddle;
using namespace heddle::wire::ib;
using namespace std::chrono_literals;

namespace {

QByteArray contents(const QString& name)
{
    QFile file("tests/sidr/vectors/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Bytes unhex(const QByteArray& digits)
{
    const QByteArray bytes = QByteArray::fromHex(digits);
    return {bytes.begin(), bytes.end()};
}

std::uint64_t number(const QJsonValue& value)
{
    return value.toString().toULongLong(nullptr, 16);
}

struct Bench {
    port::Cm::Clock::time_point now;
    std::vector<port::Packet> sent; // `from` holds where each went
    engine::MadCm cm{[this](const port::Address& to, ByteView mad) { sent.push_back({to, {mad.begin(), mad.end()}}); },
                     [this] { return now; }};

    void ask(port::Ticket ticket, int lifetime = 18)
    {
        Bytes path(pathRecord::layout.size);
        wire::set(path, pathRecord::dlid, 9);
        wire::set(path, pathRecord::sl, 5);
        wire::set(path, pathRecord::pkey, 0x8020);
        wire::set(path, pathRecord::packetLifeTime, lifetime);
        cm.ask(ticket, {.keys = {PKey(0xffff), PKey(0x8020)}}, {.id = ServiceId(0x01111234), .path = path});
    }

    void reply(std::size_t to, std::uint32_t qpn)
    {
        cm.receive({.mad = sidrReply::make(sent.at(to).mad, {.qpn = qpn, .qkey = 1})});
    }
};

} // namespace

class SidrTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheKernel_data()
    {
        QTest::addColumn<QJsonObject>("decoded");
        const QJsonObject all = QJsonDocument::fromJson(contents("decoded.json"))["exchanges"].toObject();
        QCOMPARE(all.size(), 9);
        for (const QString& name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }

    void matchesTheKernel()
    {
        QFETCH(QJsonObject, decoded);
        const QJsonValue req = decoded["req"];
        const QJsonValue rep = decoded["rep"];
        const Bytes request = unhex(contents(QTest::currentDataTag() + QString(".req.hex")));
        const Bytes reply = unhex(contents(QTest::currentDataTag() + QString(".rep.hex")));
        QVERIFY(cm::is(request, sidrRequest::layout) && cm::is(reply, sidrReply::layout));
        QCOMPARE(sidrRequest::make(number(req["tid"]), static_cast<std::uint32_t>(number(req["request_id"])),
                                   PKey(number(req["pkey"])), ServiceId(number(req["service_id"])),
                                   unhex(req["private_data"].toString().toLatin1())),
                 request);

        const sidr::Answer answer{
            static_cast<sidr::Status>(rep["status"].toInt()), static_cast<std::uint32_t>(number(rep["qpn"])),
            static_cast<std::uint32_t>(number(rep["qkey"])), unhex(rep["private_data"].toString().toLatin1())};
        QCOMPARE(sidrReply::read(reply), answer);
        Bytes ours = sidrReply::make(request, answer);
        // ib_umad replaces the upper half of the TID of whatever it sends.
        if (!decoded["reply_built_by"].toString().contains("ib_cm"))
            std::copy_n(reply.begin() + 8, 4, ours.begin() + 8);
        QCOMPARE(ours, reply);
    }

    void aQueryFollowsItsPath()
    {
        Bench bench;
        bench.ask(1);
        const port::Address to = bench.sent.at(0).from;
        QCOMPARE(std::tuple(to.lid, to.sl, to.keyIndex, to.qp), std::tuple(Lid(9), ServiceLevel(5), 1, 1U));
    }

    void retriesFollowThePacketLifetime()
    {
        Bench bench;
        bench.ask(1, 18); // 1.07 s each way
        bench.now += 2200ms;
        bench.cm.pump();
        QCOMPARE(bench.sent.size(), 1U);
        bench.now += 100ms;
        bench.cm.pump();
        QCOMPARE(bench.sent.size(), 2U);
        QCOMPARE(bench.sent[1].mad, bench.sent[0].mad);
        while (const auto next = bench.cm.nextRetry()) {
            bench.now = *next;
            QVERIFY(bench.cm.pump().empty());
        }
        QCOMPARE(bench.sent.size(), 16U);
    }

    void repliesMatchByRequestIdAndOnlyOnce()
    {
        Bench bench;
        bench.ask(1);
        bench.ask(2);
        bench.now += 40us;
        bench.reply(1, 0x22);
        bench.reply(1, 0x23);
        Bytes cut = sidrReply::make(bench.sent[0].mad, {});
        cut.pop_back();
        bench.cm.receive({.mad = cut});
        bench.cm.expire(1);
        bench.reply(0, 0x11);

        const auto news = bench.cm.pump();
        QCOMPARE(news.size(), 2U);
        QCOMPARE(news[0].ticket, 2U);
        QCOMPARE(std::get<sidr::Resolution>(news[0].what).answer.value().qpn, 0x22U);
        QCOMPARE(std::get<sidr::Resolution>(news[0].what).elapsedUs, 40U);
        QCOMPARE(std::get<sidr::Resolution>(news[1].what).outcome(), sidr::Outcome::Silent);
    }

    void aRepeatedRequestIsHeldOnce()
    {
        Bench bench;
        bench.cm.listen(1, {}, {.id = ServiceId(0x01114321)});
        const Bytes request = unhex(contents("afib-custom-qkey.req.hex"));
        for (const int lid : {4, 4, 5})
            bench.cm.receive({{.lid = Lid(lid)}, request});
        QCOMPARE(bench.cm.pump().size(), 3U); // Listening, and one from each LID
        bench.cm.answer(1, 2, {.qpn = 0x42, .qkey = 0x0badcafe});
        QCOMPARE(bench.sent.at(0).from.lid, Lid(5));
        QCOMPARE(bench.sent.at(0).mad, unhex(contents("afib-custom-qkey.rep.hex")));
    }

    void serviceIds_data()
    {
        QTest::addColumn<quint64>("id"); // 0: refused
        for (const char* same : {"0x01111234", "0X1111234", "01111234", "0000000001111234", " UDP:4660\n", "udp 0x1234",
                                 "17895988", "0000:0000:0111:1234"})
            QTest::newRow(same) << 0x01111234ULL;
        QTest::newRow("ib:1") << 0x013f0001ULL;
        QTest::newRow("tcp/65535") << 0x0106ffffULL;
        QTest::newRow("1122334455667788") << 0x1122334455667788ULL;
        QTest::newRow("13f0001") << 0x013f0001ULL;
        for (const char* bad : {"", "udp:65536", "udp:", "0x", "-1", "0x11223344556677889", "sctp:1", "12 34"})
            QTest::newRow(bad) << 0ULL;
    }

    void serviceIds()
    {
        QFETCH(quint64, id);
        const auto parsed = parseServiceId(QTest::currentDataTag());
        QCOMPARE(parsed.has_value(), id != 0);
        QCOMPARE(parsed.value_or(ServiceId()).value, id);
    }

    void addresses()
    {
        constexpr std::uint64_t prefix = 0xfec0'0000'0000'0001;
        QCOMPARE(parseAddress("fe80::2:c903:0:1", prefix)->gid.low, 0x0002c90300000001U);
        QCOMPARE(parseAddress("fec0:0000:0000:0001:0002:c903:0000:0001", prefix)->gid.high, prefix);
        QCOMPARE(parseAddress("2001:db8::1", prefix)->address.bits.high, 0x20010db800000000U);
        QCOMPARE(parseAddress(" 192.0.2.1 ", prefix)->address.bits.low, 0xffffc0000201U);
        QCOMPARE(parseAddress("192.0.2.1", prefix)->name, "192.0.2.1");
        for (const char* other : {"00:02:c9:03:00:00:00:01", "0002:c903:0000:0001", "gpu001.example", "12", "::"})
            QVERIFY2(!parseAddress(other, prefix), other);
    }

    void privateData()
    {
        for (const char* same : {"0000c0fe", "00 00 C0 FE", "0x0000c0fe", "00:00:c0:fe", "0x00, 0x00, 0xc0, 0xfe\r\n"})
            QCOMPARE(parseData(same, DataForm::Hex).value(), (Bytes{0, 0, 0xc0, 0xfe}));
        for (const char* bad : {"0", "0 0 c0", "hello"})
            QVERIFY2(!parseData(bad, DataForm::Hex), bad);

        const ServiceTarget byGid{.gid = {1, 1}};
        const ServiceTarget byIp{.address = {{1, 1}}};
        QCOMPARE(parseQueryData("hé", DataForm::Text, byGid).value(), (Bytes{0, 0, 'h', 0xc3, 0xa9}));
        QCOMPARE(parseQueryData("h", DataForm::Text, byIp).value(), Bytes{'h'});
        QVERIFY(parseQueryData(QString(214, u'x'), DataForm::Text, byGid));
        QVERIFY(!parseQueryData(QString(215, u'x'), DataForm::Text, byGid));
        QCOMPARE(present::dataText(Bytes{0, 0, 'h', 'i'}), "“hi”");
        QCOMPARE(present::dataText(Bytes{'h', 0x1b, '[', 'm'}), "68 1b 5b 6d");
        QCOMPARE(present::dataText(Bytes{'h', 0xff}), "68 ff");
    }
};

QTEST_GUILESS_MAIN(SidrTest)
#include "tst_sidr.moc"
