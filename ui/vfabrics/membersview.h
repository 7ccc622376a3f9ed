// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/vfabrics/matrix.h"
#include "ui/vfabrics/parts.h"

#include <QComboBox>
#include <QLineEdit>

namespace heddle::ui {

// The membership matrix of the draft, with its brushes.
class MembersView : public DraftView {
    Q_OBJECT

public:
    explicit MembersView(Draft& draft);

    MembershipMatrix* matrix() const { return m_matrix; }

private:
    void refresh() override;

    MembershipMatrix* m_matrix;
    QComboBox* m_grouping;
    QLineEdit* m_filter;
    QWidget* m_tools;
    Background m_builder;
};

} // namespace heddle::ui
