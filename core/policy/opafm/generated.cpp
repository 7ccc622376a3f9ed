// SPDX-License-Identifier: GPL-3.0-or-later
#include "policy/opafm/generated.h"

#include "fabric/text.h"

#include <QDir>
#include <QObject>
#include <QRegularExpression>
#include <map>

namespace heddle::policy::opafm {
namespace {

// A stretch of one file that is a stretch of the generated one.
struct Piece {
    const File* file = nullptr;
    Span span;
};

QString includedFolder(const QByteArray& line)
{
    static const QRegularExpression include(R"(^\s*<!--\s*INCLUDE:(?:DG|VF)_DIR=(.*?)\s*-->)");
    return line.contains("INCLUDE:") ? QDir::cleanPath(include.match(QString::fromUtf8(line)).captured(1)) : QString();
}

std::vector<Piece> piecesOf(const FileSet& files)
{
    const auto source = std::ranges::find_if(files.files, [](const File& file) {
        return file.role == Role::Source && file.exists && file.name() == templateName;
    });
    if (source == files.files.end())
        return {};
    const File* generated = files.find(Role::VFabrics);
    const qsizetype banner = lineEnd(generated->bytes, 0);
    qsizetype begin = lineEnd(source->bytes, 0);
    std::vector<Piece> pieces{{&*source, {0, begin}},
                              {generated, {banner, lineEnd(generated->bytes, lineEnd(generated->bytes, banner))}}};
    for (qsizetype at = begin; at < source->bytes.size(); at = lineEnd(source->bytes, at)) {
        const Span line{at, lineEnd(source->bytes, at)};
        const QString folder = includedFolder(line.in(source->bytes));
        // The line stays when its folder does not exist.
        if (folder.isEmpty() || generated->bytes.contains(line.in(source->bytes)))
            continue;
        pieces.push_back({&*source, {std::exchange(begin, line.end), line.begin}});
        for (const File& file : files.files) {
            if (file.role == Role::Source && file.exists && file.path.section(u'/', 0, -2) == folder)
                pieces.push_back({&file, {0, file.bytes.size()}});
        }
    }
    pieces.push_back({&*source, {begin, source->bytes.size()}});
    return pieces;
}

} // namespace

bool isGenerated(const QByteArray& bytes)
{
    const qsizetype second = lineEnd(bytes, 0);
    return bytes.mid(second, 32).startsWith("<!-- Generated file");
}

QStringList includedFolders(const QByteArray& templateBytes)
{
    QStringList folders;
    for (const QByteArray& line : templateBytes.split('\n')) {
        if (const QString folder = includedFolder(line); !folder.isEmpty() && !folders.contains(folder))
            folders << folder;
    }
    return folders;
}

std::optional<QByteArray> regenerated(const FileSet& files)
{
    QByteArray bytes;
    for (const Piece& piece : piecesOf(files))
        bytes += piece.span.in(piece.file->bytes);
    return bytes.isEmpty() ? std::nullopt : std::optional(bytes);
}

QString whyNotEditable(const FileSet& files)
{
    const File* file = files.find(Role::VFabrics);
    if (!file || !isGenerated(file->bytes))
        return {};
    const auto bytes = regenerated(files);
    if (!bytes)
        return QObject::tr("%1 is generated, and its template %2 is not beside it. The next opafmconfigpp or “opafmvf "
                           "commit” would undo an edit.")
            .arg(file->name(), templateName);
    if (*bytes != file->bytes)
        return QObject::tr("%1 is generated, but is not what %2 and its folders give now. The next opafmconfigpp or "
                           "“opafmvf commit” would overwrite it. Edit those sources, and generate it again.")
            .arg(file->name(), templateName);
    return {};
}

Result<FileSet> withSplices(const FileSet& files, const std::vector<Splice>& splices)
{
    const QByteArray bytes = files.bytes(Role::VFabrics);
    FileSet result = files.with(Role::VFabrics, spliced(bytes, splices));
    if (!isGenerated(bytes))
        return result;
    if (const QString reason = whyNotEditable(files); !reason.isEmpty())
        return fail(reason);

    const std::vector<Piece> pieces = piecesOf(files);
    std::map<QString, std::vector<Splice>> bySource;
    for (const Splice& splice : splices) {
        // Text put between two pieces goes to the later one, which keeps a pasted file to its one element.
        qsizetype at = 0;
        auto piece = pieces.begin();
        for (; piece + 1 != pieces.end() && at + piece->span.size() <= splice.span.begin; ++piece)
            at += piece->span.size();
        const qsizetype shift = piece->span.begin - at;
        const Span span{splice.span.begin + shift, std::min(splice.span.end + shift, piece->span.end)};
        bySource[piece->file->path].push_back({span, splice.text});
    }
    for (File& file : result.files) {
        if (const auto own = bySource.find(file.path); own != bySource.end() && file.role == Role::Source) {
            file.bytes = spliced(file.bytes, own->second);
            file.exists = !file.bytes.isEmpty();
        }
    }
    if (!whyNotEditable(result).isEmpty())
        return fail(
            QObject::tr("This edit spans several of the files that opafm.xml is generated from. Edit those by hand."));
    return result;
}

} // namespace heddle::policy::opafm
