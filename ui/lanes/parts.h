// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/lanes.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QScrollArea>

// What the views of the Lanes page share.
namespace heddle::ui {

class LaneTab : public QWidget {
public:
    virtual void refresh() = 0; // it has come on view, or the snapshot has changed while it was

protected:
    // Lays the tab out from the top, starting with a row for controls.
    QHBoxLayout* addBar()
    {
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(12, m_layout->count() ? 0 : 8, 12, 8);
        bar->setSpacing(6);
        m_layout->addLayout(bar);
        return bar;
    }

    // A sheet for pictures, which scrolls.
    QVBoxLayout* addSheet(const QString& accessibleName)
    {
        auto* area = new QScrollArea;
        area->setAccessibleName(accessibleName);
        area->setFrameShape(QFrame::NoFrame);
        area->setWidgetResizable(true);
        area->setBackgroundRole(QPalette::Base);
        area->setWidget(new QWidget);
        m_layout->addWidget(area, 1);
        auto* sheet = new QVBoxLayout(area->widget());
        sheet->setContentsMargins(0, 8, 0, 0);
        return sheet;
    }

    QVBoxLayout* const m_layout = [this] {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        return layout;
    }();
};

class SourceBox : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(SourceBox)

public:
    SourceBox(const QString& name, const QString& either)
    {
        setObjectName(name);
        setAccessibleName(tr("Read from"));
        addItems({either, tr("Port only"), tr("SA only")}); // in the order of LaneSource
    }

    LaneSource source() const { return static_cast<LaneSource>(currentIndex()); }
};

inline QLabel* inset(QLabel* label)
{
    label->setContentsMargins(12, 0, 12, 0);
    return label;
}

// The first few findings, in the colour of the worst.
inline void showFindings(Banner& banner, std::vector<Finding> findings)
{
    constexpr int most = 3;
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    QStringList lines;
    for (const Finding& finding : findings)
        lines << finding.message;
    if (lines.size() > most + 1)
        lines = lines.mid(0, most) << QCoreApplication::translate("LaneTab", "And %n more.", nullptr,
                                                                  static_cast<int>(lines.size()) - most);
    banner.setMessage(findings.empty() ? Severity::Info : findings.front().severity, lines.join(u'\n'));
}

} // namespace heddle::ui
