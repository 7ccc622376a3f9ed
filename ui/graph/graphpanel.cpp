// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/graph/graphpanel.h"

#include "ui/widgets/questions.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"

#include <QSplitter>
#include <QToolButton>

namespace heddle::ui {

GraphPanel::GraphPanel(Context& context, const QString& name, QWidget* parent)
    : QWidget(parent), m_context(context), m_view(new GraphView), m_search(new QLineEdit), m_count(theme::quietLabel()),
      m_caption(theme::quietLabel()), m_bar(new QHBoxLayout), m_export(new QMenu(tr("Export"), this))
{
    m_view->setObjectName(name);
    m_caption->setObjectName(name + "Caption");
    m_search->setObjectName(name + "Search");
    m_search->setPlaceholderText(tr("Find a node"));
    m_search->setAccessibleName(tr("Find a node"));
    m_search->setToolTip(tr("A name, host range, GUID or LID. Enter goes to each match in turn."));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon(theme::glyph::search), QLineEdit::LeadingPosition);
    m_search->setFixedWidth(170);
    m_count->setWordWrap(false);

    for (const auto& [title, suffix, bytesOf] :
         {std::tuple(tr("As SVG…"), ".svg", &svgOf), std::tuple(tr("As PNG…"), ".png", &pngOf)}) {
        m_export->addAction(title, this, [this, file = name + suffix, make = bytesOf] {
            saveAs(m_context, this, file,
                   [make, picture = m_view->picture(), style = GraphStyle::current()] { return make(picture, style); });
        });
    }
    m_bar->addStretch();
    m_bar->addWidget(m_count);
    m_bar->addWidget(m_search);
    const auto addButton = [this](const char* glyph, const QString& title) {
        auto* button = new QToolButton;
        button->setIcon(theme::icon(glyph));
        button->setToolTip(title);
        button->setAccessibleName(title);
        button->setAutoRaise(true);
        m_bar->addWidget(button);
        return button;
    };
    connect(addButton("M5 12h14", tr("Zoom out (−)")), &QToolButton::clicked, this,
            [this] { m_view->zoomBy(1 / 1.5); });
    connect(addButton(theme::glyph::add, tr("Zoom in (+)")), &QToolButton::clicked, this,
            [this] { m_view->zoomBy(1.5); });
    connect(addButton("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", tr("Show all (0)")), &QToolButton::clicked, m_view,
            &GraphView::fit);
    QToolButton* save = addButton(theme::glyph::save, tr("Export"));
    connect(save, &QToolButton::clicked, this,
            [this, save] { m_export->popup(save->mapToGlobal(save->rect().bottomLeft())); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_bar);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_caption);

    m_typing.setSingleShot(true);
    m_typing.setInterval(150);
    connect(m_search, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(&m_typing, &QTimer::timeout, this, &GraphPanel::search);
    connect(m_search, &QLineEdit::returnPressed, this, &GraphPanel::goToNext);
    connect(m_view, &GraphView::chosen, this, [this](PortRef port) { m_context.select(port); });
    connect(m_view, &GraphView::menuRequested, this, &GraphPanel::showMenu);
    connect(&context, &Context::selectionChanged, this, &GraphPanel::followSelection);
    followSelection();
}

void GraphPanel::setPicture(present::Picture picture, bool anew)
{
    const bool newDiagram = picture.diagram != m_view->picture().diagram;
    m_view->setPicture(std::move(picture), anew);
    m_export->setEnabled(!m_view->picture().diagram->boxes.empty());
    if (newDiagram)
        search();
}

void GraphPanel::addToBar(QWidget* widget, int stretch)
{
    m_bar->insertWidget(m_added++, widget, stretch);
}

void GraphPanel::addBeside(QWidget* widget)
{
    auto* splitter = new QSplitter;
    delete layout()->replaceWidget(m_view, splitter);
    splitter->addWidget(m_view);
    splitter->addWidget(widget);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 2);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({562, 302});
}

void GraphPanel::search()
{
    m_typing.stop();
    const present::DiagramPtr diagram = m_view->picture().diagram;
    const QString words = m_search->text().trimmed();
    m_searching.run([diagram, words] { return diagram->search(words); },
                    [this, words](std::vector<int> found) {
                        if (m_searching.isBusy()) // it may be of an older diagram
                            return;
                        m_found = std::move(found);
                        m_next = 0;
                        m_view->setFound(m_found);
                        m_count->setText(words.isEmpty() ? QString() : tr("%L1 found").arg(m_found.size()));
                        if (m_goWhenFound)
                            goToNext();
                    });
}

void GraphPanel::goToNext()
{
    if (m_typing.isActive())
        search();
    m_goWhenFound = m_searching.isBusy();
    if (m_goWhenFound || m_found.empty())
        return;
    const std::size_t turn = m_next++ % m_found.size();
    m_count->setText(tr("%L1 of %L2").arg(turn + 1).arg(m_found.size()));
    m_view->goTo(m_found[turn]);
    m_context.select(m_view->picture().diagram->boxes[m_found[turn]].port.ref());
}

void GraphPanel::showMenu(PortRef port, const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuOpening(menu, port);
    Questions::of(m_context).addTo(menu, port);
    menu->addAction(tr("Show All"), m_view, &GraphView::fit);
    menu->addMenu(m_export);
    menu->popup(position);
}

void GraphPanel::followSelection()
{
    const auto* port = std::get_if<PortRef>(&m_context.selection());
    m_view->select(port ? *port : PortRef());
}

} // namespace heddle::ui
