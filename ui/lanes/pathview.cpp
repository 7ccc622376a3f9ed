// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/pathview.h"

#include "fabric/text.h"
#include "present/lanes.h"
#include "present/words.h"
#include "ui/widgets/theme.h"
#include "worker/lanejobs.h"

#include <QToolButton>

namespace heddle::ui {

PathView::PathView(Context& context)
    : m_context(context), m_from(new PortEditor(context)), m_to(new PortEditor(context)), m_vfabric(new QComboBox),
      m_service(new QLineEdit), m_banner(new Banner), m_title(inset(theme::heading({}))),
      m_reason(inset(theme::quietLabel())), m_picture(new PathPicture), m_hops(new TableView(context, "hops", {}))
{
    auto* swap = new QToolButton;
    swap->setIcon(theme::icon("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"));
    swap->setText(tr("The way back"));
    swap->setToolTip(swap->text());
    swap->setAutoRaise(true);
    m_from->setPlaceholderText(tr("From"));
    m_to->setPlaceholderText(tr("To"));
    m_service->setPlaceholderText(tr("Any service ID"));
    m_vfabric->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_vfabric->setMinimumContentsLength(14);
    QHBoxLayout* bar = addBar();
    for (const auto& [widget, name, label] : std::initializer_list<std::tuple<QWidget*, const char*, QString>>{
             {m_from, "routeFrom", tr("From")},
             {swap, "pathBack", swap->text()},
             {m_to, "routeTo", tr("To")},
             {m_vfabric, "pathVFabric", tr("Virtual fabric")},
             {m_service, "routeService", tr("Service ID")}}) {
        widget->setObjectName(name);
        widget->setAccessibleName(label);
        bar->addWidget(widget, widget != swap);
    }
    m_title->setObjectName("pathTitle");
    m_hops->view()->setAccessibleName(tr("Hops"));
    m_title->setWordWrap(true);
    m_banner->setObjectName("pathBanner");
    m_layout->addWidget(m_banner);
    QVBoxLayout* sheet = addSheet(tr("Picture of the route"));
    sheet->addWidget(m_title);
    sheet->addWidget(m_reason);
    sheet->addWidget(m_picture, 1);
    m_layout->setStretch(m_layout->count() - 1, 3);
    m_layout->addWidget(m_hops, 2);

    connect(m_from, &PortEditor::portChanged, this, &PathView::trace);
    connect(m_to, &PortEditor::portChanged, this, &PathView::trace);
    connect(m_vfabric, &QComboBox::currentIndexChanged, this, &PathView::trace);
    connect(m_service, &QLineEdit::editingFinished, this, &PathView::trace);
    connect(m_picture, &PathPicture::clicked, this, [this](PortRef node) { m_context.select(node); });
    connect(swap, &QToolButton::clicked, this, [this] {
        const QString from = m_from->text();
        m_from->setText(m_to->text());
        m_to->setText(from);
    });
}

void PathView::refresh()
{
    if (const auto& vfabrics = m_context.snapshot()->vfabrics; m_listed != vfabrics) {
        const QSignalBlocker quiet(m_vfabric);
        const QString chosen = m_vfabric->currentText();
        m_listed = vfabrics;
        m_vfabric->clear();
        m_vfabric->addItem(tr("Any vFabric"));
        for (const VFabric& vfabric : *m_listed)
            m_vfabric->addItem(present::nameOf(vfabric));
        m_vfabric->setCurrentIndex(std::max(0, m_vfabric->findText(chosen)));
    }
    trace();
}

void PathView::startAt(PortRef port)
{
    m_from->setPort(port);
    m_to->setFocus();
    m_to->selectAll();
}

void PathView::trace()
{
    m_job.cancel();
    PathRequest request{.from = m_from->port(), .to = m_to->port()};
    if (!request.from || !request.to)
        return display(fail(Error::Kind::Cancelled));
    if (m_vfabric->currentIndex() > 0)
        request.choose(*m_context.snapshot(), m_listed->at(m_vfabric->currentIndex() - 1));
    if (const QString typed = m_service->text().trimmed(); !typed.isEmpty()) {
        const auto id = parseNumber(typed.toStdString());
        if (!id)
            return display(fail(tr("A service ID is a number of up to 64 bits, such as 0x01111234.")));
        request.service = ServiceId(*id);
    }
    m_job = worker::tracePath(m_context.worker(), request, [this](const Result<Path>& path) { display(path); });
}

void PathView::display(const Result<Path>& path)
{
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_reason, m_hops})
        widget->setVisible(path.has_value());
    if (!path) {
        const bool unchosen = path.error().kind == Error::Kind::Cancelled;
        m_banner->setMessage(Severity::Warning, unchosen ? QString() : present::sentence(path.error()));
        m_picture->setPath(
            {}, unchosen ? tr("Name two hosts to see the route between them, with the SL, VL and weight of each hop.")
                         : QString());
        return;
    }
    showFindings(*m_banner, path->findings);
    m_title->setText(present::printable(tr("Static route · %1").arg(present::summary(*path))));
    m_reason->setText(path->reason);
    m_picture->setPath(*path);
    m_hops->setEmptyMessage(path->arrives ? tr("Both ends are the same port.")
                                          : tr("The route does not leave its start."));
    m_hops->setTable(present::hopTable(*path));
}

} // namespace heddle::ui
