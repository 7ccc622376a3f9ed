// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "policy/files.h"
#include "policy/splice.h"

// opafmconfigpp and opafmvf overwrite opafm.xml with a template, into which they paste the files of some folders.
// Such a file is edited together with those sources, so that the next run keeps the edit.
namespace heddle::policy::opafm {

inline const QString templateName = QStringLiteral("opafm_pp.xml");

bool isGenerated(const QByteArray& bytes);
QStringList includedFolders(const QByteArray& templateBytes);
// What the sources give now, under the generated file's own banner. Empty without a template.
std::optional<QByteArray> regenerated(const FileSet& files);
// A sentence on why an edit of a generated file would not last; empty when it would.
QString whyNotEditable(const FileSet& files);
// The splices made in opafm.xml and, where it is generated, in its sources.
Result<FileSet> withSplices(const FileSet& files, const std::vector<Splice>& splices);

} // namespace heddle::policy::opafm
