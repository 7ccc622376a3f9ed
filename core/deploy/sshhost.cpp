// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/sshhost.h"

#include "deploy/procfiles.h"
#include "fabric/text.h"
#include "policy/files.h"
#include "sshhostscript.h"

#include <QCache>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QUuid>
#include <mutex>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

namespace heddle::deploy {
namespace {

using namespace std::chrono_literals;

// As in sshhost.sh.
enum Status : std::uint8_t {
    Done = 0,
    Missing = 3,
    Changed,
    TooLarge,
    Unchanged,
    ReadOnly,
    Irregular,
    NotOwner,
    FolderClosed,
    Gone,
    Held,
};

constexpr auto idleLife = 45s;        // the shell leaves after 60
constexpr auto longestSilence = 150s; // a command may run for 120
constexpr auto restAfterFailure = 2s;
constexpr qsizetype smallFile = 16 << 10;

QString digestOf(const Content& content)
{
    return content ? QString(QCryptographicHash::hash(*content, QCryptographicHash::Sha256).toHex()) : "none";
}

class SshHost final : public Host, public std::enable_shared_from_this<SshHost> {
    Q_DECLARE_TR_FUNCTIONS(SshHost)

public:
    explicit SshHost(Remote remote) : m_remote(std::move(remote)) {}

    // Nobody waits for a shell that has nothing left to do.
    ~SshHost() override
    {
        if (m_shell)
            m_shell->end(0s);
    }

    QString name() const override { return m_remote.host; }
    QString user() override { return greeting().value(0, m_remote.host); }
    void abandon() override { eventfd_write(m_abandoned.get(), 1); }
    QString lab() override { return greeting().value(1); }

    Result<Content> read(const QString& path) override
    {
        const std::scoped_lock guard(m_mutex);
        // The files are polled, and most often have not changed.
        const Content known = m_known.contains(path) ? Content(*m_known[path]) : Content();
        const auto reply = call({"read", path, QString::number(policy::maxFileBytes), known ? digestOf(known) : ""});
        if (reply && (reply->status == Missing || reply->status == Unchanged))
            return reply->status == Missing ? Content() : known;
        if (reply && (reply->status == TooLarge || reply->text.size() > policy::maxFileBytes))
            return fail(tr("%1 is larger than the limit of 64 MB.").arg(placeOf(path)));
        return textOf(reply, cannotRead(path)).map([&](const QByteArray& bytes) {
            // A manager's program has a new path after each restart, so only the last three are worth keeping.
            const qsizetype least = path.startsWith(u"/proc/") ? m_known.maxCost() * 3 / 10 : 0;
            if (bytes.size() > smallFile)
                m_known.insert(path, new QByteArray(bytes), std::max(bytes.size(), least));
            return Content(bytes);
        });
    }

    Result<qint64> size(const QString& path) override
    {
        return textOf(call({"size", path}), cannotRead(path)).map([](const QByteArray& text) {
            return text.toLongLong();
        });
    }

    Result<QByteArray> readFrom(const QString& path, qint64 offset) override
    {
        return textOf(call({"read_from", path, QString::number(offset)}), cannotRead(path));
    }

    Result<QStringList> list(const QString& folder) override
    {
        const auto reply = call({"list", folder});
        return reply && reply->status == Missing ? QStringList() : textOf(reply, cannotRead(folder)).map(namesIn);
    }

    Result<QString> canonical(const QString& path) override
    {
        return textOf(call({"canonical", path}), cannotRead(path)).map([](const QByteArray& text) {
            return namesIn(text).value(0);
        });
    }

    Result<> checkWritable(const QString& path) override { return written(call({"check_writable", path}), path); }

    Result<> replace(const QString& path, const Content& expected, const Content& wanted, const QString& like) override
    {
        return written(
            call({"replace", path, digestOf(expected), digestOf(wanted), like}, wanted.value_or(QByteArray())), path);
    }

    Result<std::shared_ptr<void>> lock(const QString& folder) override
    {
        const std::scoped_lock guard(m_mutex);
        int descriptor = 3;
        while (m_locks.contains(descriptor))
            ++descriptor;
        // A shell has no descriptor above 9.
        const auto reply = descriptor > 9 ? Output{Held} : call({"lock", QString::number(descriptor), folder});
        if (reply && reply->status == Held)
            return nullptr;
        return textOf(reply, cannotRead(folder)).map([&](const QByteArray&) {
            m_locks << descriptor;
            return std::shared_ptr<void>(this,
                                         [self = shared_from_this(), descriptor](void*) { self->unlock(descriptor); });
        });
    }

    Result<std::vector<Process>> processes(const QString& name) override
    {
        return textOf(call({"processes", name}), cannotRead("/proc")).map([&](const QByteArray& text) {
            std::vector<Process> found;
            for (qsizetype at = 0; at < text.size();) {
                const auto next = [&] {
                    const qsizetype end = text.indexOf(m_mark, at);
                    const qsizetype start = std::exchange(at, end < 0 ? text.size() : end + m_mark.size());
                    return text.mid(start, end < 0 ? 0 : end - start);
                };
                const ProcFiles files{
                    next(),         next(), next(), next(), next(), namesIn(next()).value(0), namesIn(next()).value(0),
                    namesIn(next())};
                if (startOf(files.stat))
                    found.push_back(processOf(name, files));
            }
            return found;
        });
    }

    Result<> checkSignal(qint64 pid, quint64 started) override { return signal(pid, started, "0"); }
    Result<> hangUp(qint64 pid, quint64 started) override { return signal(pid, started, "HUP"); }

    Result<Output> run(const QStringList& command, const QByteArray& input) override
    {
        const auto complaint = [&](const QString& cause) {
            return tr("Cannot run %1: %2.").arg(placeOf(command.value(0)), cause);
        };
        return textOf(call(QStringList("run") + command, input), complaint).map([](const QByteArray& text) {
            const qsizetype end = text.indexOf('\n');
            return Output{text.left(end).toInt(), text.mid(end + 1)};
        });
    }

private:
    static QStringList namesIn(const QByteArray& text)
    {
        return QString::fromLocal8Bit(QByteArrayView(text)).split(u'\0', Qt::SkipEmptyParts);
    }

    QString placeOf(const QString& path) const { return m_remote.host + u':' + path; }

    using Complaint = std::function<QString(const QString& cause)>;

    Complaint cannotRead(const QString& path) const
    {
        return [place = placeOf(path)](const QString& cause) { return tr("Cannot read %1: %2.").arg(place, cause); };
    }

    // The tools end their complaints with strerror()'s text.
    static Result<QByteArray> textOf(const Result<Output>& reply, const Complaint& complaint)
    {
        if (!reply || reply->status == Done)
            return reply.map([](const Output& output) { return output.text; });
        const QString said = QString::fromUtf8(reply->text.right(500)).trimmed().section(u'\n', -1);
        return fail(complaint(reply->status == Missing ? qt_error_string(ENOENT) : said.section(": ", -1)));
    }

    Result<> written(const Result<Output>& reply, const QString& path) const
    {
        const QString place = placeOf(path);
        switch (reply ? reply->status : Done) {
        case Changed: return fail(tr("%1 has changed since it was read.").arg(place));
        case ReadOnly: return fail(tr("%1 is read-only.").arg(place));
        case Irregular: return fail(tr("%1 is not a regular file.").arg(place));
        case NotOwner: return fail(tr("Only the owner of %1, or root, can replace it and keep its owner.").arg(place));
        case FolderClosed:
            return fail(tr("Cannot write in %1: %2.").arg(placeOf(QFileInfo(path).path()), qt_error_string(EACCES)));
        default:
            return textOf(reply, [&](const QString& cause) { return tr("Cannot write %1: %2.").arg(place, cause); })
                .map([](const QByteArray&) {});
        }
    }

    Result<> signal(qint64 pid, quint64 started, const char* which)
    {
        const QString process = QString::number(pid);
        const auto reply = call({"signal", process, QString::number(started), which});
        if (reply && reply->status == Gone)
            return fail(tr("The manager, process %1, is no longer running.").arg(process));
        const auto complaint = [&](const QString& cause) {
            return tr("Cannot signal the manager, process %1: %2.").arg(process, cause);
        };
        return textOf(reply, complaint).map([](const QByteArray&) {});
    }

    void unlock(int descriptor)
    {
        const std::scoped_lock guard(m_mutex);
        (void)call({"unlock", QString::number(descriptor)});
        m_locks.remove(descriptor);
    }

    QStringList greeting()
    {
        const std::scoped_lock guard(m_mutex);
        if (m_greeting.isEmpty())
            (void)connect();
        return m_greeting;
    }

    Result<> connect()
    {
        // Each of a row of calls would otherwise wait for its own time-out.
        if (!m_locks.isEmpty() || !m_resting.hasExpired())
            return fail(m_loss);
        if (m_shell)
            m_shell->end(0s);
        // This much every login shell can read, be it csh or fish.
        auto shell =
            sshCommand(m_remote, {"sh", "-c", R"sh(read -r size && eval "$(head -c "$size")")sh"})
                .and_then([](auto command) { return Child::start(std::move(command), Child::ownEnvironment()); });
        if (!shell)
            return fail(shell.error().kind == Error::Kind::System ? sshMissing() : shell.error());
        m_shell = std::move(*shell);
        // Braces, so that a script that was cut short does not run at all.
        const QByteArray script = "{\nmark=" + m_mark + " end=" + m_end + '\n' + sshHostScript + '}';
        const auto reply = exchange(QByteArray::number(script.size()) + '\n' + script, m_abandoned.get());
        if (!reply)
            m_resting.setRemainingTime(restAfterFailure);
        return reply.map([this](const Output& output) {
            m_greeting = namesIn(output.text.mid(output.text.indexOf(m_mark) + m_mark.size()));
        });
    }

    Result<Output> call(const QStringList& words, const QByteArray& input = {})
    {
        const std::scoped_lock guard(m_mutex);
        // A shell that says something unasked has ended.
        pollfd ended{m_shell ? m_shell->socket() : -1, POLLIN};
        if (poll(&ended, 1, 0) > 0)
            lose();
        if (!m_shell || (m_idle.hasExpired() && m_locks.isEmpty())) {
            if (const Result<> connected = connect(); !connected)
                return fail(connected.error());
        }
        QByteArray line = "do_" + words.front().toLatin1();
        for (const QString& word : words.mid(1))
            line += ' ' + shellQuoted(word);
        const auto length = [](const QByteArray& bytes) { return QByteArray::number(bytes.size()).rightJustified(10); };
        return exchange(length(line) + length(input) + line + input);
    }

    Result<Output> exchange(QByteArrayView request, int giveUp = -1)
    {
        constexpr qsizetype statusSize = 3;
        QByteArray reply;
        QByteArray chunk(1 << 16, Qt::Uninitialized);
        std::array<pollfd, 3> ready{{{m_shell->socket()}, {m_shell->errors(), POLLIN}, {giveUp, POLLIN}}};
        while (!QByteArrayView(reply).first(std::max<qsizetype>(0, reply.size() - statusSize)).endsWith(m_end)) {
            ready[0].events = request.empty() ? POLLIN : POLLIN | POLLOUT;
            if (poll(ready.data(), ready.size(), std::chrono::milliseconds(longestSilence).count()) == 0 ||
                ready[2].revents || reply.size() > 2 * policy::maxFileBytes)
                return lose(0s);
            if (ready[1].revents && !m_shell->readErrors())
                ready[1].fd = -1;
            if (ready[0].revents & POLLOUT)
                request = request.sliced(std::max<ssize_t>(
                    0, send(ready[0].fd, request.data(), request.size(), MSG_NOSIGNAL | MSG_DONTWAIT)));
            const ssize_t count = recv(ready[0].fd, chunk.data(), chunk.size(), MSG_DONTWAIT);
            if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
                return lose();
            reply.append(chunk.constData(), std::max<ssize_t>(count, 0));
        }
        m_idle.setRemainingTime(idleLife);
        return Output{reply.right(statusSize).trimmed().toInt(), reply.left(reply.size() - statusSize - m_end.size())};
    }

    tl::unexpected<Error> lose(std::chrono::seconds patience = 1s)
    {
        const int status = m_shell->end(patience);
        m_loss = sshFailure(m_remote, status, m_shell->lastWords());
        m_shell.reset();
        return fail(m_loss);
    }

    const Remote m_remote;
    // These end each part of a reply, and the reply. No file can hold them by chance, and no process can see them.
    const QByteArray m_mark = QUuid::createUuid().toByteArray(QUuid::Id128);
    const QByteArray m_end = QUuid::createUuid().toByteArray(QUuid::Id128);
    const Descriptor m_abandoned{eventfd(0, EFD_CLOEXEC)};
    std::recursive_mutex m_mutex;
    std::unique_ptr<Child> m_shell;
    QStringList m_greeting;
    QDeadlineTimer m_idle;
    QDeadlineTimer m_resting;
    Error m_loss;
    QSet<int> m_locks; // their descriptors in the shell
    QCache<QString, QByteArray> m_known{32 << 20};
};

} // namespace

std::shared_ptr<Host> makeSshHost(const Remote& remote)
{
    return std::make_shared<SshHost>(remote);
}

} // namespace heddle::deploy
