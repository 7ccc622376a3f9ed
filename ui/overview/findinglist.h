// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "present/health.h"
#include "ui/overview/cards.h"
#include "ui/widgets/background.h"
#include "ui/widgets/tablemodel.h"

#include <QLineEdit>
#include <QListView>
#include <list>

namespace heddle::ui {

// Every finding in whole sentences, the worst first, with the fabric's mutes.
class FindingList : public Card {
    Q_OBJECT

public:
    explicit FindingList(Context& context);

    void setFindings(std::map<QString, std::vector<Finding>> bySource);
    void setEmptyMessage(const QString& message);
    const std::vector<analysis::Verdict>& verdicts() const { return *m_verdicts; }
    const analysis::Verdict* verdictAt(const QModelIndex& index) const;

signals:
    void arranged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void updateActions();
    std::vector<Finding> selectedFindings() const;
    void openCurrent();
    void toggleMute();
    void mute(const std::vector<Finding>& findings, const std::optional<QString>& reason);
    void adoptMutes(const Result<worker::Mutes>& mutes);

    Context& m_context;
    TableModel m_model;
    QListView* m_view;
    QLineEdit* m_filter;
    QAction* m_open;
    QAction* m_mute;
    QString m_emptyMessage;
    std::map<QString, std::vector<Finding>> m_findings;
    present::Verdicts m_verdicts = std::make_shared<std::vector<analysis::Verdict>>();
    worker::Mutes m_mutes;
    bool m_mutesAsked = false;
    bool m_adopting = false;
    std::list<worker::Job> m_jobs;
    Background m_background;
};

} // namespace heddle::ui
