// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/opafm/render.h"

namespace heddle::policy::opafm {

// Makes one Edit in steps, reading the file again after each. No Item or Element outlives a step.
class Editor {
public:
    Editor(FileSet files, const Snapshot& snapshot);

    Result<Edited> run(const Edit& edit);

private:
    // Each gives the id of what it made or changed.
    Result<QString> make(const CreateVFabric& edit);
    Result<QString> make(const DeleteVFabric& edit);
    Result<QString> make(const ChangeSettings& edit);
    Result<QString> make(const SetMembership& edit);
    Result<QString> make(const SetGroup& edit);
    Result<QString> make(const RemoveGroup& edit);
    Result<QString> make(const SetServices& edit);
    Result<QString> make(const ReplaceGuid& edit);
    Result<QString> make(const SetOptions& edit);
    Result<QString> make(const SetDefinition& edit);
    Result<QString> make(const DeleteDefinition& edit);
    Result<QString> make(const Repair& edit);

    const Document& document() const { return m_reading->document; }
    const Instance& instance() const { return *m_reading->instance; }
    Result<const Item*> find(Kind kind, const QString& id) const;
    std::vector<const Element*> references(const Item& item) const;
    QString freeName(Kind kind, const QString& wanted) const;
    Result<> checkName(Kind kind, const QString& name) const;
    Scope scopeOf(const Item& item) const { return item.scope == instance().fm ? Scope::Instance : Scope::Common; }
    Scope usualScope() const;

    Result<> commit(const std::vector<Splice>& splices);
    Result<QString> insert(Kind kind, Scope scope, const Lines& lines);
    Result<QString> create(Kind kind, Settings settings);
    Result<QString> change(Kind kind, const QString& id, Settings settings);
    Result<> setTag(const Item& item, const Tag& tag, const QVariant& value, std::vector<Splice>& splices,
                    Lines& added) const;
    Splice extend(const Item& item, const QString& tag, const Lines& lines) const;

    // A vFabric's `list` names device groups or applications. Those that nothing else uses are its own to edit.
    bool isOwn(const Item& definition, const Item& vfabric) const;
    Result<> addToOwn(const QString& id, const QString& list, const QString& tag, const Lines& lines);
    Result<> removePorts(const QString& id, const QString& list, const std::set<Guid>& ports, bool listedOnly);
    Result<> addPorts(const QString& id, const QString& list, const std::set<Guid>& ports);
    std::pair<const Item*, const Element*> findMgid(const Item& vfabric, Gid mgid) const;
    Result<> refuseImplicit(const Item& vfabric, Gid mgid) const;

    FileSet m_files;
    const Snapshot& m_snapshot;
    std::unique_ptr<const Reading> m_reading;
};

QString ownName(const QString& vfabric, const QString& list); // of a definition made for that list
inline const QString regenerateSlip = QStringLiteral("regenerate");

} // namespace heddle::policy::opafm
