// SPDX-License-Identifier: GPL-3.0-or-later
#include "deploy/drafts.h"
#include "fabric/files.h"
#include "fabric/text.h"
#include "policy/loosefiles.h"
#include "worker/jobs.h"
#include "worker/policywork.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStandardPaths>

namespace heddle::worker {
namespace {

using policy::File;
using policy::FileSet;
using policy::Role;

struct OfflinePolicy {
    Q_DECLARE_TR_FUNCTIONS(OfflinePolicy)
};

// Puts the file in the place of the one that it stands for.
void lay(const File& file, PolicyFiles& read)
{
    Offline& offline = *read.offline;
    const auto same = std::ranges::find_if(read.files.files, [&](const File& other) {
        return other.role == file.role && (file.role != Role::Source || other.name() == file.name());
    });
    if (same == read.files.files.end()) {
        for (FileSet* set : {&read.files, &offline.recorded})
            set->files.insert(file.role == Role::VFabrics ? set->files.begin() : set->files.end(), file);
    } else {
        File& recorded = offline.recorded.files[same - read.files.files.begin()];
        // Where the snapshot has no copy, an earlier opened file has only stood in for one.
        const bool copied = !offline.isOpened(same->path) || recorded != *same;
        std::erase_if(offline.opened, [&](const OpenedFile& other) { return other.path == same->path; });
        recorded.path = file.path;
        if (!copied || policy::blankKeys(file.bytes) == recorded.bytes)
            recorded = file;
        *same = file;
    }
    offline.opened.push_back({file.path, file.role});
}

QString draftPathOf(const QString& fabric, const FileSet& files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QFileInfo(fabric).absoluteFilePath().toUtf8());
    for (const File& file : files.files)
        hash.addData('\n' + file.path.toUtf8());
    return QStringLiteral("%1/heddle/policy/draft-%2.json")
        .arg(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation), hash.result().toHex().left(16));
}

Result<PolicyFiles> readOffline(const QString& fabric, const Snapshot& snapshot, FileSet copies,
                                const std::vector<OpenedFile>& opened)
{
    if (copies.files.empty() && opened.empty())
        return fail(OfflinePolicy::tr("This file holds none of the manager's files. Open them to edit and plan."));
    const auto dialect = dialectOf(snapshot);
    if (!dialect)
        return fail(dialect.error());
    if (!copies.managerPort && snapshot.managers.empty())
        copies.managerPort = snapshot.localPort;
    PolicyFiles read{.files = copies, .dialect = *dialect, .offline = Offline{{}, copies}};
    for (const OpenedFile& each : opened) {
        const auto bytes = readFile(each.path, policy::maxFileBytes);
        if (!bytes)
            return fail(bytes.error());
        File file{Role::VFabrics, QFileInfo(each.path).absoluteFilePath(), *bytes};
        file.role = each.role ? *each.role : policy::guessRole(file, copies);
        lay(file, read);
    }
    for (FileSet* set : {&read.files, &read.offline->recorded}) {
        if (!set->find(Role::VFabrics))
            set->files.insert(set->files.begin(), {Role::VFabrics, QStringLiteral("partitions.conf"), {}, false});
        if (!set->find(Role::Options) && snapshot.type == FabricType::InfiniBand)
            set->arguments["qos"] = "TRUE";
    }
    read.configuration = std::make_shared<policy::Configuration>(read.dialect->resolve(read.files, snapshot));
    read.readOnly = OfflinePolicy::tr("A saved fabric has no manager to apply anything to.");
    read.draftPath = draftPathOf(fabric, read.files);
    if (const auto draft = deploy::loadDraft(*deploy::makeLocalHost(), read.draftPath, read.files))
        read.draft = *draft;
    else
        read.notes << QString::fromStdString(draft.error().subject);
    return read;
}

// OpenSM rereads its files at any link event, so writing one is applying it.
Result<> checkUnused(deploy::Host& host, const QString& path)
{
    for (const FabricType type : {FabricType::InfiniBand, FabricType::OmniPath}) {
        const deploy::Driver& driver = *deploy::driverFor(type);
        for (const deploy::Process& process :
             host.processes(driver.processName()).value_or(std::vector<deploy::Process>())) {
            deploy::Installation manager;
            (void)driver.describe(host, process, manager);
            if (std::ranges::any_of(manager.files.files, [&](const File& file) {
                    return host.canonical(file.path) == host.canonical(path);
                }))
                return fail(OfflinePolicy::tr("The manager that runs here as process %1 reads %2, so saving it would "
                                              "change the fabric. Save it elsewhere, or open the fabric and apply it.")
                                .arg(QString::number(process.pid), path));
        }
    }
    return {};
}

Result<> save(const std::vector<FileToSave>& files)
{
    const auto host = deploy::makeLocalHost();
    std::vector<deploy::Content> present;
    for (const FileToSave& file : files) {
        const auto content = checkUnused(*host, file.path).and_then([&] { return host->read(file.path); });
        if (!content)
            return fail(content.error());
        if (std::ranges::count(files, file.path, &FileToSave::path) > 1)
            return fail(OfflinePolicy::tr("Two files cannot both be saved as %1.").arg(file.path));
        if (file.read && *content != file.read)
            return fail(OfflinePolicy::tr("%1 has changed since it was read. Nothing was written.").arg(file.path));
        if (policy::erasesKeys(content->value_or(QByteArray()), file.bytes))
            return fail(
                OfflinePolicy::tr("%1 holds keys that the snapshot's copy leaves out, and would lose them. Open "
                                  "that file and edit it, or save under another name.")
                    .arg(file.path));
        present.push_back(*content);
    }
    Result<> written;
    for (std::size_t at = 0; written && at < files.size(); ++at)
        written = host->replace(files[at].path, present[at], files[at].bytes);
    return written;
}

} // namespace

protocol::Task<Result<PolicyFiles>> readOfflinePolicy(Monitor& monitor, std::vector<OpenedFile> opened)
{
    return protocol::offThread([fabric = monitor.connection().target().file, snapshot = monitor.snapshot(),
                                copies = monitor.files(),
                                opened = std::move(opened)] { return readOffline(fabric, *snapshot, copies, opened); });
}

Job loadOfflinePolicy(Worker& worker, const std::vector<OpenedFile>& opened, Reply<PolicyFiles> done)
{
    return worker.run([opened](Monitor& monitor) { return readOfflinePolicy(monitor, opened); }, std::move(done));
}

Job savePolicy(Worker& worker, const std::vector<FileToSave>& files, Reply<void> done)
{
    return runBlocking(worker, [files] { return save(files); }, std::move(done));
}

} // namespace heddle::worker
