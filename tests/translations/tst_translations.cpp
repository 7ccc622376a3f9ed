// SPDX-License-Identifier: GPL-3.0-or-later
#include "language/language.h"
#include "tests/support/fabrics.h"

#include <QTemporaryDir>

using namespace heddle;

namespace {

struct Output {
    QString out;
    QString err;
};

// Runs heddlectl with these as its only locale variables.
Output heddlectl(const QStringList& locale, const QStringList& arguments)
{
    QProcess process;
    const QRegularExpression other("^(?!LANG=|LANGUAGE=|LC_)");
    process.setEnvironment(QProcess::systemEnvironment().filter(other) << locale);
    process.start(QCoreApplication::applicationDirPath() + "/heddlectl", arguments);
    process.waitForFinished(testing::patience);
    return {QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

QString hosts(int count)
{
    return QCoreApplication::translate("Map", "%Ln host(s)", nullptr, count);
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_fabric = m_folder.filePath("fabric.txt");
    QString m_partitions = m_folder.filePath("partitions.conf");

private slots:
    void initTestCase()
    {
        QFile fabric(m_fabric);
        QFile partitions(m_partitions);
        QVERIFY(fabric.open(QIODevice::WriteOnly) && partitions.open(QIODevice::WriteOnly));
        fabric.write("Switch 36 \"S-0000000000000100\" # \"leaf1\" base port 0 lid 1 lmc 0\n"
                     "[1] \"H-0000000000000200\"[1](201) # \"gpu1\" lid 2 4xHDR\n"
                     "[2] \"H-0000000000000300\"[1](301) # \"gpu2\" lid 2 4xHDR\n\n"
                     "Ca 1 \"H-0000000000000200\" # \"gpu1\"\n"
                     "[1](201) \"S-0000000000000100\"[1] # lid 2 lmc 0 \"leaf1\" lid 1 4xHDR\n\n"
                     "Ca 1 \"H-0000000000000300\" # \"gpu2\"\n"
                     "[1](301) \"S-0000000000000100\"[2] # lid 2 lmc 0 \"leaf1\" lid 1 4xHDR\n");
        partitions.write("Default=0x7fff : ALL=full ;\nstorage=0x10 : 0x201=limited, 0x301=limited ;\n");
    }

    void countsInEachLanguage_data()
    {
        QTest::addColumn<QStringList>("languages");
        QTest::addColumn<QStringList>("expected");
        const QStringList english{"0 hosts", "1 host", "2 hosts"};
        const QStringList german{"0 Hosts", "1 Host", "2 Hosts"};
        const QStringList chinese{"0 台主机", "1 台主机", "2 台主机"};
        QTest::newRow("C") << QStringList() << english;
        QTest::newRow("English before German") << QStringList{"en-US", "de"} << english;
        // French has the singular for 0, and Japanese has no plural.
        QTest::newRow("French") << QStringList{"fr-FR"} << english;
        QTest::newRow("Japanese") << QStringList{"ja-JP"} << english;
        QTest::newRow("Germany") << QStringList{"de-DE"} << german;
        QTest::newRow("Austria") << QStringList{"de-AT"} << german;
        QTest::newRow("French before German") << QStringList{"fr-CH", "de-CH"} << german;
        QTest::newRow("China") << QStringList{"zh-CN"} << chinese;
        QTest::newRow("Singapore") << QStringList{"zh-SG"} << chinese;
        QTest::newRow("traditional script") << QStringList{"zh-TW"} << english;
    }

    void countsInEachLanguage()
    {
        QFETCH(const QStringList, languages);
        QFETCH(const QStringList, expected);
        const language::Translation translation(languages);
        QCOMPARE(QStringList({hosts(0), hosts(1), hosts(2)}), expected);
    }

    void heddlectlFollowsTheLocale()
    {
        const QStringList health{"health", "--from", m_fabric};
        QVERIFY(heddlectl({"LANG=de_DE.UTF-8"}, health).out.contains("gpu1 und gpu2 haben beide LID 2."));
        QVERIFY(heddlectl({"LANG=en_US.UTF-8", "LANGUAGE=de"}, health).err.contains("1 Fehler"));
        QVERIFY(heddlectl({"LANG=de_DE.UTF-8", "LANGUAGE=de", "LC_ALL=C"}, health).err.contains("1 error."));
        QVERIFY(heddlectl({"LANG=de_DE.UTF-8"}, {"lanes", "--help"}).out.contains("Aufruf: heddlectl lanes"));
    }

    // A terminal gives each Chinese character two cells.
    void alignsChineseTables()
    {
        const QString table = heddlectl({"LANG=zh_CN.UTF-8"}, {"health", "--from", m_fabric}).out;
        const QRegularExpression han("\\p{Han}");
        QVERIFY(table.section(u'\n', 0, 0).contains(han));
        const QStringList lines = QString(table).replace(han, "xx").split(u'\n');
        QCOMPARE(lines.value(1).indexOf("duplicate-lid"), lines[0].indexOf(QRegularExpression("(?<=  )\\S")));
    }

    void printsTheSameJsonInEveryLanguage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("part");
        QTest::newRow("topology") << QStringList{"topology"} << R"("type":"switch")";
        QTest::newRow("health") << QStringList{"health"} << "gpu1 and gpu2 both have LID 2.";
        QTest::newRow("plan") << QStringList{"policy", "plan", m_partitions} << "storage has no full member";
    }

    void printsTheSameJsonInEveryLanguage()
    {
        QFETCH(QStringList, arguments);
        QFETCH(const QString, part);
        arguments << "--from" << m_fabric << "--json";
        const Output english = heddlectl({"LANG=C"}, arguments);
        QVERIFY2(english.out.contains(part), qPrintable(english.out + english.err));
        QCOMPARE(heddlectl({"LANG=de_DE.UTF-8"}, arguments).out, english.out);
        QCOMPARE(heddlectl({"LANG=zh_CN.UTF-8"}, arguments).out, english.out);
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "tst_translations.moc"
