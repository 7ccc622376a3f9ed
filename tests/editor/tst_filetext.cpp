// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/filetext.h"

#include <QTest>
#include <random>

using heddle::ui::FileText;

namespace {

bool replace(FileText& file, qsizetype at, qsizetype length, const QString& typed)
{
    return file.retype(QString(file.text()).replace(at, length, typed), at + typed.size()).has_value();
}

} // namespace

class FileTextTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyWhatIsTypedOver_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("after"); // empty: refused
        const auto row = [](const char* name, const char* before, const char* old, const char* typed,
                            const char* after) {
            QTest::newRow(name) << QByteArray(before) << QString(old) << QString(typed) << QByteArray(after);
        };
        row("empty", "", "", "x", "x");
        row("BOM", "\xef\xbb\xbfx\n", "x", "y", "\xef\xbb\xbfy\n");
        row("CRLF", "x\r\ny\r\n", "y", "y\nz", "x\r\ny\r\nz\r\n");
        row("joining CRLF lines", "x\r\ny\r\n", "x\ny", "xy", "xy\r\n");
        row("mixed line ends", "w\r\nx\ny\r\n", "x", "z", "w\r\nz\ny\r\n");
        row("Latin-1", "# \xe9t\xe9 x\xff", "t", "é", "# \xe9\xc3\xa9\xe9 x\xff");
        row("two of one surrogate", "😀x", "😀", "😁", "😁x");
        row("line before a key", "x\nm_key 0x12\n", "x\n", "x\nm_keyless\n", "x\nm_keyless\nm_key 0x12\n");
        row("line after a key", "m_key 0x12", "********", "********\nx", "m_key 0x12\nx");
        row("a key's name", "x\nm_key 0x12\n", "m_key", "m_ke", "");
        row("a key's value", "x\nm_key 0x12\n", "**", "", "");
        row("joining a key's line", "x\nm_key 0x12\n", "\n", "", "");
        row("a key's tag", "<MKey>\n 0x12</MKey>\n", "MKey", "Key", "");
    }

    void changesOnlyWhatIsTypedOver()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, old);
        QFETCH(QString, typed);
        QFETCH(QByteArray, after);
        FileText file(before, 1);
        QVERIFY(!file.text().contains("0x12") && !file.text().contains(u'\r'));
        QCOMPARE(replace(file, file.text().indexOf(old), old.size(), typed), !after.isEmpty());
        QCOMPARE(file.bytes(), after.isEmpty() ? before : after);
    }

    // Against a list of the file's pieces, each of which shows as one character.
    void anyTypingKeepsTheOtherBytes()
    {
        const QByteArrayList kinds{"a",        " ",   "\r\n", "\xff", "\xfe", "\xc3\xa9", QByteArray(1, '\0'),
                                   "\xc2\xa0", "\x1b"};
        std::seed_seq seed{3};
        std::mt19937 random(seed);
        for (int round = 0; round < 500; ++round) {
            QByteArrayList pieces;
            for (auto count = random() % 30; count > 0; --count)
                pieces << kinds[random() % kinds.size()];
            FileText file(pieces.join(), 1);
            for (int step = 0; step < 5; ++step) {
                QCOMPARE(file.text().size(), pieces.size());
                const qsizetype at = random() % (pieces.size() + 1);
                const qsizetype length = random() % (pieces.size() - at + 1) % 4;
                const qsizetype typed = random() % 2;
                QVERIFY(replace(file, at, length, QString(typed, u'z')));
                pieces.remove(at, length);
                pieces.insert(at, typed, "z");
                QCOMPARE(file.bytes(), pieces.join());
            }
        }
    }

    void aLargeFileComesInParts()
    {
        QByteArray bytes;
        for (int line = 1; line <= 100'000; ++line)
            bytes += "line " + QByteArray::number(line) + '\n';
        FileText file(bytes, 50'000);
        QVERIFY(file.text().startsWith("line 50000\n") && file.text().size() <= FileText::partBytes + 1 &&
                !file.reachesEnd());
        QVERIFY(FileText(bytes, file.lineOfPartBefore()).text().contains("line 49999\n"));
        QVERIFY(replace(file, 0, 4, "row"));
        QCOMPARE(file.bytes(), bytes.replace("line 50000\n", "row 50000\n"));
    }
};

QTEST_GUILESS_MAIN(FileTextTest)
#include "tst_filetext.moc"
