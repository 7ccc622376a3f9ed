// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "policy/edit.h"
#include "present/details.h"
#include "worker/worker.h"

#include <QWidget>
#include <map>

namespace heddle::ui {

// What the pages of one window share. They never know of each other.
class Context : public QObject {
    Q_OBJECT

public:
    using Describe = std::function<present::Details(const Snapshot&)>;

    explicit Context(const worker::Target& target);

    worker::Worker& worker() { return m_worker; }
    const SnapshotPtr& snapshot() const { return m_worker.snapshot(); }

    // Shows the subject in the inspector, and stays on the page. `describe` replaces the usual details; it runs in
    // another thread, so it must own what it uses.
    void select(const Subject& subject, Describe describe = {});
    const Subject& selection() const { return m_selection; }
    std::function<present::Details()> describer() const; // which any thread may call
    // Follows a link: selects the subject, and goes to the named page or to one that can show it.
    void open(const Subject& subject, const QString& page = {});

    // A real fabric is read-only until the user says otherwise.
    bool editing() const { return m_editing; }
    void setEditing(bool on);
    void proposeEdit(const policy::Edit& edit); // hands it to the editor's draft

    // A passing message in the window, for the outcome of something that the user asked for.
    void say(Severity severity, const QString& message) { emit said(severity, message); }

    // Replaces what one analysis has found.
    void setFindings(const QString& source, std::vector<Finding> findings);
    const std::map<QString, std::vector<Finding>>& findings() const { return m_findings; }

signals:
    void selectionChanged();
    void opening(const heddle::Subject& subject, const QString& page);
    void editingChanged();
    void editProposed(const heddle::policy::Edit& edit);
    void said(heddle::Severity severity, const QString& message);
    void findingsChanged();

private:
    worker::Worker m_worker;
    Subject m_selection;
    Describe m_describe;
    std::map<QString, std::vector<Finding>> m_findings;
    bool m_editing;
};

class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Context& context) : m_context(context) {}

    // The page is on view, and the snapshot has changed since it last was.
    virtual void refresh() {}
    // Selects the subject here, if the page has it.
    virtual bool reveal(const Subject&) { return false; }
    // Shown below every other page. Asked once, of a page that starts with the window.
    virtual QWidget* strip() { return nullptr; }
    virtual bool mayClose() { return true; }

protected:
    Context& context() const { return m_context; }
    const SnapshotPtr& snapshot() const { return m_context.snapshot(); }

private:
    Context& m_context;
};

// ui/NAME/page.cpp defines `PageInfo NAMEPage()`; NAME is the page's id.
struct PageInfo {
    QString title;
    const char* glyph; // see theme::icon()
    std::function<Page*(Context&)> make;
    bool startsWithWindow = false; // otherwise it is made when first shown
};

} // namespace heddle::ui
