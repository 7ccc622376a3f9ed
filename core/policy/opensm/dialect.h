// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/dialect.h"

#include <QCoreApplication>

namespace heddle::policy::opensm {

// partitions.conf, qos-policy.conf and opensm.conf.
// FileSet::arguments may hold "qos", "allow_both_pkeys", "part_enforce", and "dialect" set to "nvidia".
class OpenSm final : public Dialect {
    Q_DECLARE_TR_FUNCTIONS(OpenSm)

public:
    Configuration resolve(const FileSet& files, const Snapshot& snapshot, const Configuration* running) const override;
    Result<Edited> edit(const FileSet& files, const Snapshot& snapshot, const Edit& edit) const override;
    std::vector<Finding> review(const FileSet& filesBefore, const Configuration& before, const FileSet& filesAfter,
                                const Configuration& after, const Snapshot& snapshot) const override;
    PathAnswer path(const FileSet& files, const Snapshot& snapshot, const PathQuery& query) const override;
    std::vector<Field> fields(const Configuration& configuration) const override;
    std::vector<Field> optionFields() const override;
    std::vector<Token> tokens(Role role, const QString& line, int& state) const override;
};

// A slip's id: one repair mends every remark of that kind in that file.
QString slipId(Role role, const QString& kind);

} // namespace heddle::policy::opensm
