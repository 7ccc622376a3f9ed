// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/membersview.h"

#include "ui/vfabrics/dialogs.h"
#include "ui/widgets/theme.h"

#include <QLabel>
#include <QPainter>

namespace heddle::ui {
namespace {

class Legend final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    Legend() { setFixedHeight(fontMetrics().height() + 2); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        using Tone = present::Cell::Tone;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor quiet = theme::colour(Tone::Quiet);
        QPointF centre(9, height() / 2.0);
        const auto caption = [&](const QString& words) {
            painter.setPen(quiet);
            painter.drawText(QRectF(centre.x() + 11, 0, width(), height()), Qt::AlignVCenter, words);
            centre.rx() += fontMetrics().horizontalAdvance(words) + 34;
        };
        MembershipMatrix::paintMembership(painter, centre, Membership::Full, quiet);
        caption(tr("Full: talks to every member"));
        MembershipMatrix::paintMembership(painter, centre, Membership::Limited, quiet);
        caption(tr("Limited: only to full members"));
        painter.setPen(theme::colour(Tone::Warning));
        painter.setBrush(theme::mix(palette().base().color(), theme::colour(Tone::Warning), 0.16));
        painter.drawRoundedRect(QRectF(centre - QPointF(5.5, 5), QSizeF(11, 10)), 2, 2);
        caption(tr("Changed in the draft"));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::colour(Tone::Error));
        painter.drawPolygon(QPolygonF({{-4, -4}, {4, -4}, {4, 4}}).translated(centre));
        caption(tr("Live differs"));
    }
};

} // namespace

MembersView::MembersView(Draft& draft)
    : DraftView(draft), m_matrix(new MembershipMatrix), m_grouping(new QComboBox), m_filter(new QLineEdit),
      m_tools(new QWidget)
{
    const auto pickHosts = [this](const QString& id, const QString& hosts) {
        if (this->draft().isEditable())
            askHosts(this->draft(), this, id, hosts);
    };
    QHBoxLayout* tools = rowOf({toolButton("matrixNew", tr("New vFabric…"), theme::glyph::add, this,
                                           [this] { askNewVFabric(this->draft(), this); }),
                                toolButton("matrixHosts", tr("Hosts…"), theme::glyph::edit, this,
                                           [this, pickHosts] { pickHosts(m_matrix->currentVFabric(), {}); })});
    tools->setSpacing(0);
    tools->addSpacing(14);
    tools->addWidget(theme::label(tr("Click sets")));
    tools->addSpacing(6);
    const auto addBrush = [&](const QString& name, const QString& title, const QString& tip,
                              std::optional<Membership> brush) {
        QToolButton* button = toolButton(name, title, nullptr, this, [this, brush] { m_matrix->setBrush(brush); });
        button->setToolTip(tip);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setAutoRaise(true);
        button->setChecked(!brush);
        tools->addWidget(button);
    };
    addBrush("brushNext", tr("Next"), tr("None, limited and full in turn. Drag to give other cells the same."), {});
    addBrush("brushFull", tr("Full"), tr("Or press F."), Membership::Full);
    addBrush("brushLimited", tr("Limited"), tr("Or press L."), Membership::Limited);
    addBrush("brushNone", tr("None"), tr("Or press N."), Membership::None);
    m_tools->setLayout(tools);

    m_grouping->setObjectName("matrixGrouping");
    m_grouping->setAccessibleName(tr("Group the hosts"));
    m_grouping->addItems({tr("By name"), tr("By leaf switch"), tr("Ungrouped")});
    m_filter->setObjectName("matrixFilter");
    m_filter->setAccessibleName(tr("Filter the hosts"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setToolTip(tr("A part of a name, or hosts such as gpu[001-016] or @leaf03"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(220);
    m_filter->addAction(theme::icon(theme::glyph::search), QLineEdit::LeadingPosition);
    QVBoxLayout* layout = columnIn(this);
    layout->addLayout(rowOf({m_tools, nullptr, m_grouping, m_filter}));
    layout->addWidget(m_matrix, 1);
    layout->addWidget(new Legend);

    connect(m_grouping, &QComboBox::currentIndexChanged, this, &MembersView::invalidate);
    connect(m_filter, &QLineEdit::textChanged, this, &MembersView::invalidate);
    connect(m_matrix, &MembershipMatrix::dragEnded, this, &MembersView::invalidate);
    connect(m_matrix, &MembershipMatrix::painted, this,
            [&draft](const std::vector<policy::Edit>& edits) { draft.submit(edits); });
    connect(m_matrix, &MembershipMatrix::textDropped, this, pickHosts);
    connect(m_matrix, &MembershipMatrix::subjectChosen, this,
            [this](const Subject& subject) { context().select(subject); });
    connect(m_matrix, &MembershipMatrix::refusedReadOnly, this, [this] {
        context().say(Severity::Info, tr("This fabric is open read-only. Allow editing to change memberships."));
    });
}

void MembersView::refresh()
{
    m_tools->setEnabled(draft().isEditable());
    m_matrix->setEditable(draft().isEditable());
    if (!draft().site())
        m_matrix->setEmptyMessage(draft().whyEmpty());
    // Not while the matrix is ahead of the draft.
    const auto ready = [this] { return draft().site() && draft().isSettled() && !m_matrix->isDragging(); };
    if (!ready())
        return;
    m_builder.run([now = context().snapshot(), configured = draft().configured(), drafted = draft().configuration(),
                   grouping = static_cast<Grid::Grouping>(m_grouping->currentIndex()),
                   filter = m_filter->text()] { return makeGrid(*now, *configured, *drafted, grouping, filter); },
                  [this, ready](Grid grid) {
                      if (!ready() || m_builder.isBusy())
                          return;
                      m_matrix->setEmptyMessage(grid.columns.empty() ? tr("The files define no vFabric yet.")
                                                                     : tr("No host matches the filter."));
                      m_matrix->setGrid(std::move(grid));
                  });
}

} // namespace heddle::ui
