// SPDX-License-Identifier: GPL-3.0-or-later
// What Heddle writes for itself: the agent's stream each way, and the JSON files. An input's first byte says which.
#include "deploy/drafts.h"
#include "deploy/history.h"
#include "engine/framestream.h"
#include "fabric/files.h"
#include "fabric/service.h"
#include "present/notices.h"
#include "present/services.h"
#include "present/words.h"
#include "protocol/subscription.h"
#include "store/files.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/views.h"
#include "tests/policy/fixture.h"
#include "worker/healthjobs.h"
#include "worker/monitor.h"
#include "worker/profiles.h"

#include <QTemporaryDir>
#include <sys/socket.h>

namespace heddle::fuzz {
namespace {

using namespace engine;

struct Files {
    Files()
    {
        qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
        qputenv("HEDDLE_HISTORY", folder.path().toUtf8());
        paths = {{'D', folder.filePath("draft.json")},
                 {'C', folder.filePath("cabling.json")},
                 {'H', deploy::historyFolder(policy) + "/000001.json"},
                 {'R', store::rulesFile()},
                 {'M', folder.filePath("0x0000000000000000.mutes.json")},
                 {'P', worker::profilesFile()}};
        for (const QString& path : std::as_const(paths))
            QDir().mkpath(QFileInfo(path).path());
    }

    QTemporaryDir folder;
    policy::FileSet policy{{{policy::Role::VFabrics, folder.filePath("partitions.conf"), "A : ALL ;\n"},
                            {policy::Role::QosPolicy, "qos-policy.conf", "qos-ulps\n"}}};
    std::shared_ptr<deploy::Host> host = deploy::makeLocalHost();
    QMap<char, QString> paths;
};

Files& files()
{
    static Files made;
    return made;
}

void tryFile(char kind, const QString& path)
{
    deploy::Host& host = *files().host;
    const policy::FileSet& policy = files().policy;
    if (kind == 'D') {
        (void)deploy::loadDraft(host, path, policy);
    } else if (kind == 'C') {
        const Snapshot fabric = policytest::fabricOf(3);
        const auto files = policytest::filesOf("A=1 : 0x999 ;\n");
        (void)policy::findReplacements(policytest::openSm().resolve(files, fabric), *fabric.topology,
                                       deploy::loadCabling(host, path).value_or(policy::Cabling()));
    } else if (kind == 'H') {
        (void)deploy::readHistory(host, policy);
        if (const auto change = deploy::readChange(host, policy, 1))
            (void)policy::unifiedDiff(policy, deploy::restored(policy, change->before));
    } else if (kind == 'R') {
        for (const NoticeRule& rule : store::readRules(path).value_or(std::vector<NoticeRule>()))
            (void)present::parseNoticeFilter(rule.traps, rule.hosts, rule.words);
    } else if (kind == 'M') {
        worker::Monitor monitor({});
        (void)await(worker::readMutes(monitor));
    } else {
        const auto profiles = worker::readProfiles().value_or(std::vector<worker::Target>());
        for (const worker::Target& target : profiles)
            (void)worker::checkHosts(target);
        show(worker::profileTable(profiles));
    }
}

struct Pipe {
    static std::array<Descriptor, 2> open()
    {
        std::array<int, 2> ends{};
        require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, ends.data()) == 0, "a pipe opens");
        return {Descriptor(ends[0]), Descriptor(ends[1])};
    }

    std::array<Descriptor, 2> ends = open();
    Poller poller;
    FrameStream stream{ends[0].get(), ends[0].get(), poller};
};

// The bytes come in two pieces, as they may over ssh.
template <typename Message>
std::vector<Message> decode(const QByteArray& bytes)
{
    Pipe pipe;
    std::vector<Message> all;
    for (const QByteArray& piece : {bytes.first(bytes.size() / 2), bytes.sliced(bytes.size() / 2)}) {
        require(::write(pipe.ends[1].get(), piece.data(), piece.size()) == piece.size(), "the pipe takes the input");
        std::ranges::move(pipe.stream.read<Message>().value_or(std::vector<Message>()), std::back_inserter(all));
    }
    return all;
}

template <typename Message>
QByteArray encode(const std::vector<Message>& messages)
{
    Pipe pipe;
    for (const Message& message : messages)
        pipe.stream.write(message);
    pipe.stream.flush();
    QByteArray bytes(1 << 16, Qt::Uninitialized);
    return bytes.first(::read(pipe.ends[1].get(), bytes.data(), bytes.size()));
}

template <typename Message>
std::vector<Message> tryStream(const QByteArray& bytes)
{
    std::vector<Message> messages = decode<Message>(bytes);
    const QByteArray again = encode(messages);
    require(encode(decode<Message>(again)) == again, "messages cross the pipe unchanged");
    return messages;
}

void tryEvent(const Event& event)
{
    static const SnapshotPtr snapshot = withVFabrics({});
    const auto* news = std::get_if<port::CmNews>(&event);
    if (const auto* lost = std::get_if<Lost>(&event)) {
        (void)present::sentence(lost->error);
    } else if (const auto* changed = std::get_if<PortChanged>(&event)) {
        (void)present::word(protocol::dialectOf(changed->port.type).type());
    } else if (const auto* finished = std::get_if<Finished>(&event)) {
        for (const Reply& reply : finished->replies)
            (void)protocol::answerOf(reply, "");
    } else if (const auto* refusal = news ? std::get_if<sidr::Refusal>(&news->what) : nullptr) {
        (void)errorOf(*refusal);
    } else if (const auto* resolution = news ? std::get_if<sidr::Resolution>(&news->what) : nullptr) {
        (void)present::detailsOf(*snapshot, present::QueryEntry{.result = *resolution});
    } else if (const auto* request = news ? std::get_if<sidr::Request>(&news->what) : nullptr) {
        show(present::requestTable(snapshot, {{.request = *request}}));
        (void)present::toJson(sidr::Offer(), *request);
    }
}

} // namespace

void tryInput(const QByteArray& input)
{
    const char kind = input.isEmpty() ? '\0' : input.front();
    const QByteArray bytes = input.mid(1);
    if (kind == '>') {
        tryStream<Command>(bytes);
    } else if (kind == '<') {
        std::ranges::for_each(tryStream<Event>(bytes), tryEvent);
    } else if (QFile file(files().paths.value(kind)); !file.fileName().isEmpty()) {
        require(file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && file.flush(), "the file is written");
        tryFile(kind, file.fileName());
    }
}

void makeSeeds()
{
    const Request request{.mad = Bytes(24, 1), .sl = ServiceLevel(1)};
    addSeed('>' + encode<Command>({Submit{1, {request}}, Cancel{1}, Claim{2}, Farewell{{request}},
                                   SidrCommand{3, sidr::Query{}}, SidrCommand{4, sidr::Offer{}}}));
    addSeed("<Welcome\n" +
            encode<Event>({PortChanged{{.adapter = "mlx5_0", .keys = {defaultPKey}}},
                           Finished{1, {{Reply::Outcome::Answered, 0, request.mad}}}, Progress{}, Incoming{},
                           port::CmNews{1, sidr::Refusal{}}, port::CmNews{1, sidr::Resolution{sidr::Answer{}}},
                           port::CmNews{1, sidr::Request{}}, Lost{{Error::Kind::System, "read", 5}}}));

    const Files& all = files();
    const QDateTime time = QDateTime::fromSecsSinceEpoch(1'700'000'000);
    const policy::FileSet edited = all.policy.with(policy::Role::QosPolicy, "# none\n");
    policy::Change change{.time = time, .writeOrder = {"qos-policy.conf"}, .before = all.policy, .after = edited};
    worker::Target profile{.kind = worker::Target::Kind::Remote, .profile = "site", .host = "admin@mgmt01"};
    profile.managerHosts << "sm01";
    require(deploy::saveDraft(*all.host, all.paths['D'], {time, all.policy, edited}) &&
                deploy::saveCabling(*all.host, all.paths['C'], {{Guid(0x999), {Guid(0x200000), 1}}}) &&
                deploy::addChange(*all.host, change) &&
                store::writeRules(all.paths['R'], {{.traps = "64-67", .hosts = "gpu[1-4]"}}) &&
                worker::saveProfile(profile),
            "the files are written");
    for (const char kind : {'D', 'C', 'H', 'R', 'P'})
        addSeed(kind + readFile(all.paths[kind], 1 << 20).value());
    addSeed(R"(M{"format":1,"mutes":[{"finding":"a","severity":"info","reason":"r","time":"2024-01-02T03:04:05Z"}]})");
    files().folder.remove();
}

} // namespace heddle::fuzz
