// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/multicast.h"
#include "present/diagram.h"
#include "ui/widgets/porteditor.h"

#include <QComboBox>
#include <QPushButton>

namespace heddle::ui {

// Chooses what the map shows on top, and fetches what that needs while it is on view.
class OverlayBar : public QWidget {
    Q_OBJECT

public:
    using Maker = std::function<present::Overlay()>; // which any thread may call

    explicit OverlayBar(Context& context);

    void refresh();
    void setPathEnd(PortRef port, bool start);
    const Maker& maker() const { return m_maker; }
    QString remark() const { return m_remark; }

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Kind : std::uint8_t { State, Speed, Members, Tree, Path, Load, Errors };

    Kind kind() const { return static_cast<Kind>(m_kind->currentIndex()); }
    void begin();
    void publish(Maker maker, const QString& remark = {});
    void offer(const QStringList& choices);
    void showMembers();
    void fetchTrees();
    void showTree();
    void fetchPath();
    void showCounters();

    Context& m_context;
    QComboBox* m_kind;
    QComboBox* m_choice;
    PortEditor* m_from;
    PortEditor* m_to;
    QPushButton* m_poll;
    Maker m_maker;
    QString m_remark;
    analysis::MulticastPtr m_multicast;
    worker::Job m_job;
};

} // namespace heddle::ui
