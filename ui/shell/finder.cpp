// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/finder.h"

#include "present/search.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace heddle::ui {

Finder::Finder(Context& context, QWidget* parent)
    : QDialog(parent), m_context(context), m_words(new QLineEdit), m_hits(new TableView(context, "hits", {}))
{
    setObjectName("finder");
    setWindowTitle(tr("Find"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(620, 380);
    m_words->setAccessibleName(tr("Find"));
    m_words->setPlaceholderText(tr("Name, host range, GUID, LID, P_Key or MGID"));
    m_words->addAction(theme::icon(theme::glyph::search), QLineEdit::LeadingPosition);
    m_hits->setSelectsSubjects(false);
    m_hits->setEmptyMessage(tr("Nothing on this fabric has that name or number."));
    m_hits->view()->horizontalHeader()->hide();
    m_hits->view()->setFocusPolicy(Qt::NoFocus);
    m_hits->view()->setAccessibleName(tr("Matches"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_hits, 1);
    m_words->setFocus();
    connect(m_words, &QLineEdit::textChanged, this, &Finder::search);
    // The focus stays in the field, so that is where a screen reader must hear of the choice.
    connect(m_hits, &TableView::currentChanged, this, [this] {
        m_words->setAccessibleDescription(m_hits->view()->currentIndex().siblingAtColumn(0).data().toString());
    });
    connect(m_hits->view(), &QTableView::clicked, this, &Finder::openCurrent);
    search();
}

void Finder::keyPressEvent(QKeyEvent* event)
{
    QTableView* view = m_hits->view();
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_openWhenFound = m_background.isBusy();
        if (!m_openWhenFound)
            openCurrent();
    } else if (step) {
        view->selectRow(view->currentIndex().row() + step);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void Finder::search()
{
    m_background.run(
        [snapshot = m_context.snapshot(), words = m_words->text()] { return present::search(*snapshot, words); },
        [this](present::Table hits) {
            m_hits->setTable(std::move(hits));
            m_hits->selectFirstRow();
            if (!m_background.isBusy() && std::exchange(m_openWhenFound, false))
                openCurrent();
        });
}

void Finder::openCurrent()
{
    if (const Subject subject = m_hits->currentSubject(); subject != Subject()) {
        accept();
        m_context.open(subject);
    }
}

} // namespace heddle::ui
