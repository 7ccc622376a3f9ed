// SPDX-License-Identifier: GPL-3.0-or-later
#include "store/files.h"

#include "fabric/files.h"
#include "fabric/text.h"
#include "store/history.h"

#include <QSaveFile>
#include <QStandardPaths>
#include <fcntl.h>
#include <sys/stat.h>

namespace heddle::store {
namespace {

constexpr int rulesVersion = 1;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Store)
};

QStringList severityNames()
{
    return {"info", "warning", "error"};
}

Result<NoticeRule> ruleOf(const QJsonValue& value)
{
    const QJsonObject rule = value.toObject();
    for (auto entry = rule.begin(); entry != rule.end(); ++entry) {
        const bool isText = QStringList{"severity", "traps", "hosts", "words"}.contains(entry.key());
        if (!isText && !QStringList{"incidents", "desktop", "syslog"}.contains(entry.key()))
            return fail(Words::tr("A rule has the unknown key “%1”.").arg(entry.key()));
        if (isText ? !entry->isString() : !entry->isBool())
            return fail((isText ? Words::tr("“%1” takes text in quotes.") : Words::tr("“%1” takes true or false."))
                            .arg(entry.key()));
    }
    const qsizetype severity = severityNames().indexOf(rule["severity"].toString("info").trimmed().toLower());
    if (severity < 0 || !value.isObject())
        return fail(Words::tr("A rule is an object whose “severity” is info, warning or error."));
    return NoticeRule{static_cast<Severity>(severity), rule["incidents"].toBool(), rule["traps"].toString(),
                      rule["hosts"].toString(),        rule["words"].toString(),   rule["desktop"].toBool(),
                      rule["syslog"].toBool()};
}

Result<std::vector<NoticeRule>> parseRules(const QByteArray& bytes)
{
    QJsonParseError problem{};
    const QJsonObject top = QJsonDocument::fromJson(bytes, &problem).object();
    if (problem.error != QJsonParseError::NoError)
        return fail(
            Words::tr("Line %1: %2.").arg(bytes.left(problem.offset).count('\n') + 1).arg(problem.errorString()));
    if (top["version"].toInt() > rulesVersion)
        return fail(Words::tr("A newer Heddle wrote these rules."));
    if (top["version"].toInt() < 1 || !top["rules"].isArray())
        return fail(Words::tr("The file needs “version”: 1 and a list named “rules”."));
    std::vector<NoticeRule> rules;
    const QJsonArray list = top["rules"].toArray();
    for (const auto& each : list) {
        const auto rule = ruleOf(each);
        if (!rule)
            return fail(rule.error());
        rules.push_back(*rule);
    }
    return rules;
}

} // namespace

QString historyFolder(const QString& chosen, const QString& labFolder)
{
    if (!labFolder.isEmpty())
        return chosen.isEmpty() ? labFolder + "/notices" : chosen + "/lab";
    const QString folder = chosen.isEmpty() ? qEnvironmentVariable("HEDDLE_HISTORY") : chosen;
    return !folder.isEmpty()
               ? folder
               : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/heddle/notices";
}

QStringList historiesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

QString locate(const QString& folder, std::span<const Guid> switches, Guid port)
{
    const std::span<const Guid> landmarks = switches.empty() ? std::span(&port, 1) : switches;
    QString best = folder + u'/' + text(std::ranges::min(landmarks)) + ".sqlite";
    qint64 most = 0;
    for (const QString& path : historiesIn(folder)) {
        const auto history = History::open(path, History::Mode::Read);
        const qint64 known = history ? (*history)->countLandmarks(landmarks).value_or(0) : 0;
        // One spare switch that has moved from another fabric does not make them the same.
        if (known > most && 4 * known >= std::ssize(landmarks))
            std::tie(best, most) = std::pair(path, known);
    }
    return best;
}

Result<QString> setAside(const QString& path)
{
    QString aside = path + QDateTime::currentDateTimeUtc().toString(u"'.damaged-'yyyyMMdd-hhmmss-zzz");
    if (QFile file(path); !file.rename(aside))
        return fail(file.errorString());
    QFile::rename(path + "-wal", aside + "-wal");
    QFile::remove(path + "-shm");
    return aside;
}

quint64 fileIdentity(const QString& path)
{
    struct stat status{};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0 ? status.st_ino : 0;
}

Turn::Turn(const QString& history)
    : m_file(::open(QFile::encodeName(history + ".turn").constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0666))
{
}

// Each byte of the file stands for a rank, the best first.
bool Turn::claim(Delivery delivery)
{
    const auto lock = [this](int command, short type, int first, int count) {
        struct flock range{};
        range.l_type = type;
        range.l_start = first;
        range.l_len = count;
        const bool done = fcntl(m_file.get(), command, &range) == 0;
        // Where locks do not work, a notice twice is better than none.
        return done ? command == F_OFD_SETLK || range.l_type == F_UNLCK : errno != EAGAIN && errno != EACCES;
    };
    const int rank = delivery == Delivery::Live      ? 0
                     : delivery == Delivery::Partial ? 1
                     : delivery != Delivery::Off     ? 2
                                                     : 3;
    for (int other = 0; other < 4; ++other) {
        if (other != rank)
            lock(F_OFD_SETLK, F_UNLCK, other, 1);
    }
    return lock(F_OFD_SETLK, F_WRLCK, rank, 1) && (rank == 0 || lock(F_OFD_GETLK, F_WRLCK, 0, rank));
}

QString userName()
{
    return QFileInfo(QStringLiteral("/proc/self")).owner();
}

QString rulesFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/heddle/notice-rules.json";
}

Result<std::vector<NoticeRule>> readRules(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {};
    return readFile(path, 1 << 20).and_then([&](const QByteArray& bytes) {
        return parseRules(bytes).map_error([&](const Error& error) { return inFile(path, error); });
    });
}

Result<> writeRules(const QString& path, const std::vector<NoticeRule>& rules)
{
    if (const auto old = readRules(path); !old)
        return fail(old.error()); // what we cannot read, we must not replace
    QJsonArray list;
    for (const NoticeRule& rule : rules)
        list << QJsonObject{{"severity", severityNames()[static_cast<int>(rule.severity)]},
                            {"incidents", rule.incidents},
                            {"traps", rule.traps},
                            {"hosts", rule.hosts},
                            {"words", rule.words},
                            {"desktop", rule.desktop},
                            {"syslog", rule.syslog}};
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) &&
        file.write(QJsonDocument(QJsonObject{{"version", rulesVersion}, {"rules", list}}).toJson()) >= 0 &&
        file.commit())
        return {};
    return fail(Words::tr("Cannot write %1: %2.").arg(path, file.errorString()));
}

} // namespace heddle::store
