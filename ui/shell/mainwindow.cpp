// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/mainwindow.h"

#include "present/words.h"
#include "ui/compare/page.h"
#include "ui/shell/chooser.h"
#include "ui/shell/finder.h"
#include "ui/shell/inspector.h"
#include "ui/shell/labmenu.h"
#include "ui/shell/statusbar.h"
#include "ui/widgets/focusorder.h"
#include "ui/widgets/layoutmemory.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolButton>

namespace heddle::ui {

using worker::Status;
using worker::Target;

namespace {

const QList<int> defaultSizes{880, 310};

QString titleOf(const Target& target, const Status& status)
{
    if (target.kind == Target::Kind::Lab)
        return MainWindow::tr("Lab: %1").arg(target.file.isEmpty() ? target.preset : QFileInfo(target.file).fileName());
    if (target.kind == Target::Kind::Remote)
        return target.profile.isEmpty() ? target.host : target.profile;
    return target.kind == Target::Kind::File ? QFileInfo(target.file).fileName() : status.port;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::NoFocus); // each has its menu item and key
    return button;
}

} // namespace

MainWindow::MainWindow(const Target& target)
    : m_context(target), m_pages(new PageStack(m_context)), m_condition(new Banner), m_message(new Banner),
      m_saver(new SnapshotSaver(m_context)), m_splitter(new QSplitter)
{
    makeBody();
    makeActions();
    setStatusBar(new StatusBar(m_context));
    restoreLayout();

    m_messageLife.setSingleShot(true);
    connect(&m_messageLife, &QTimer::timeout, m_message, &Banner::clear);
    connect(&m_context, &Context::said, this, [this](Severity severity, const QString& message) {
        m_message->setMessage(severity, message);
        severity == Severity::Info ? m_messageLife.start(6000) : m_messageLife.stop();
    });
    connect(&m_context.worker(), &worker::Worker::statusChanged, this, &MainWindow::showCondition);
    connect(&m_context.worker(), &worker::Worker::snapshotChanged, this, &MainWindow::showCondition);
    showCondition();
}

// The widgets use the context, which as a member would go first.
MainWindow::~MainWindow()
{
    m_context.worker().disconnect();
    m_context.disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_labMenu;
    delete statusBar();
    delete m_pages; // before the strip, which belongs to one of them
    delete centralWidget();
}

MainWindow* MainWindow::open(const Target& target)
{
    auto* window = new MainWindow(target);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void MainWindow::makeBody()
{
    m_condition->setObjectName("condition");
    m_message->setObjectName("message");
    m_condition->addButton(tr("Open Another…"), [this] { choose(); })->setObjectName("openAnother");
    m_condition->addButton(tr("Dismiss"), [this] {
        m_dismissed = m_condition->text();
        m_condition->clear();
    });
    m_message->addButton(tr("Dismiss"), [this] { m_message->clear(); });

    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->addWidget(m_condition);
    column->addWidget(m_message);
    column->addWidget(m_saver);
    column->addWidget(m_pages, 1);
    if (m_pages->strip())
        column->addWidget(m_pages->strip());
    m_splitter->addWidget(middle);
    m_splitter->addWidget(new Inspector(m_context));
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setChildrenCollapsible(false);

    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->setContentsMargins(0, 8, 10, 2);
    row->setSpacing(10);
    row->addWidget(m_pages->sidebar());
    row->addWidget(m_splitter, 1);
    setCentralWidget(body);
}

void MainWindow::makeActions()
{
    const auto add = [this](QMenu* menu, const char* glyph, const QString& text, const QKeySequence& keys,
                            auto action) {
        QAction* made = menu->addAction(glyph ? theme::icon(glyph) : QIcon(), text, keys, this, action);
        made->setToolTip(QStringLiteral("%1 (%2)").arg(made->iconText(), keys.toString(QKeySequence::NativeText)));
        return made;
    };
    QMenu* fabric = menuBar()->addMenu(tr("&Fabric"));
    fabric->setObjectName("fabricMenu");
    add(fabric, nullptr, tr("&Open Fabric…"), QKeySequence::Open, [this] { choose(); });
    add(fabric, nullptr, tr("Open Snapshot or &File…"), QKeySequence("Ctrl+Shift+O"), [this] { openFile(); });
    fabric->addSeparator();
    QAction* save =
        add(fabric, nullptr, tr("&Save Snapshot…"), QKeySequence("Ctrl+Shift+S"), [this] { m_saver->choose(); });
    QAction* compare = add(fabric, nullptr, tr("Compare &With…"), QKeySequence("Ctrl+Shift+D"),
                           [this] { static_cast<ComparePage*>(m_pages->showPage("compare"))->choose(); });
    const auto offerSnapshots = [this, save, compare] {
        for (QAction* action : {save, compare})
            action->setEnabled(!m_context.snapshot()->topology->nodes().empty());
    };
    connect(&m_context.worker(), &worker::Worker::snapshotChanged, this, offerSnapshots);
    offerSnapshots();
    fabric->addSeparator();
    QAction* refresh =
        add(fabric, theme::glyph::refresh, tr("&Refresh"), Qt::Key_F5, [this] { m_context.worker().refresh(); });
    QAction* editing = add(fabric, nullptr, tr("Allow &Editing"), QKeySequence("Ctrl+E"),
                           [this](bool on) { m_context.setEditing(on); });
    editing->setObjectName("allowEditing");
    editing->setCheckable(true);
    const auto showEditing = [this, editing] {
        editing->setChecked(m_context.editing());
        editing->setIcon(theme::icon(m_context.editing() ? theme::glyph::edit : theme::glyph::lock));
        editing->setIconText(m_context.editing() ? tr("Editing on") : tr("Read-only"));
    };
    editing->setIconVisibleInMenu(false);
    connect(&m_context, &Context::editingChanged, this, showEditing);
    showEditing();
    fabric->addSeparator();
    add(fabric, nullptr, tr("&Close"), QKeySequence::Close, [this] { close(); });
    add(fabric, nullptr, tr("&Quit"), QKeySequence("Ctrl+Q"), [] { QApplication::closeAllWindows(); });

    QMenu* go = menuBar()->addMenu(tr("&Go"));
    QAction* back = add(go, theme::glyph::back, tr("&Back"), QKeySequence("Alt+Left"), [this] { m_pages->go(-1); });
    QAction* forward =
        add(go, theme::glyph::forward, tr("&Forward"), QKeySequence("Alt+Right"), [this] { m_pages->go(1); });
    QAction* find = add(go, theme::glyph::search, tr("F&ind…"), QKeySequence("Ctrl+K"),
                        [this] { (new Finder(m_context, this))->open(); });
    connect(m_pages, &PageStack::trailChanged, this, [this, back, forward] {
        back->setEnabled(m_pages->canGo(-1));
        forward->setEnabled(m_pages->canGo(1));
    });
    go->addActions(m_pages->actions());
    go->addSeparator();
    for (int row = 0; row < m_pages->sidebar()->count(); ++row)
        add(go, nullptr, m_pages->sidebar()->item(row)->text(), QKeySequence(QStringLiteral("Ctrl+%1").arg(row + 1)),
            [this, row] { m_pages->sidebar()->setCurrentRow(row); });

    makeViewMenu(menuBar()->addMenu(tr("&View")));
    m_labMenu = new LabMenu(m_context, this);
    menuBar()->addMenu(m_labMenu);
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Heddle"), this, [this] {
        QMessageBox::about(this, tr("About Heddle"),
                           tr("Heddle %1\nA console for InfiniBand and Omni-Path fabrics.\nFree software under the "
                              "GPL, version 3 or later.")
                                   .arg(HEDDLE_VERSION) +
                               "\n\n" + tr("The German and Chinese texts are machine translated."));
    });

    // Beside the menus, since a toolbar would cost a row of a small screen.
    auto* corner = new QWidget;
    auto* buttons = new QHBoxLayout(corner);
    buttons->setContentsMargins(0, 2, 8, 0);
    buttons->setSpacing(2);
    for (QAction* action : {back, forward, refresh})
        buttons->addWidget(buttonFor(action));
    for (QAction* action : {find, editing})
        buttons->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));
    menuBar()->setCornerWidget(corner);
    connect(editing, &QAction::changed, menuBar(), [this, corner] { menuBar()->setCornerWidget(corner); });
}

void MainWindow::makeViewMenu(QMenu* menu)
{
    QWidget* inspector = m_splitter->widget(1);
    QAction* shown = menu->addAction(tr("&Inspector"), QKeySequence("Ctrl+I"), inspector, &QWidget::setVisible);
    shown->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, shown, [shown, inspector] { shown->setChecked(!inspector->isHidden()); });
    shown->setChecked(QSettings().value("layout/inspector", true).toBool());
    inspector->setVisible(shown->isChecked());
    menu->addAction(tr("&Reset the Layout"), this, [this, inspector, shown] {
        LayoutMemory::of(m_context).reset();
        inspector->show();
        shown->setChecked(true);
        m_splitter->setSizes(defaultSizes);
    });
    menu->addSeparator();
    auto* schemes = new QActionGroup(menu);
    for (const QString& name : {tr("The &Desktop's Colours"), tr("&Light"), tr("D&ark")}) {
        const auto number = static_cast<int>(schemes->actions().size());
        QAction* action = schemes->addAction(menu->addAction(name, [number] {
            QSettings().setValue("scheme", number);
            theme::apply(static_cast<theme::Scheme>(number));
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value("scheme").toInt() == number);
    }
}

void MainWindow::choose()
{
    auto* chooser = new Chooser(m_context.worker().target(), this);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &Chooser::chosen, this, &MainWindow::replaceOrAdd);
    chooser->open();
}

void MainWindow::openFile()
{
    chooseSnapshot(
        this, tr("Open a Snapshot or Output of ibnetdiscover"), QFileDialog::AcceptOpen, [this](const QString& path) {
            replaceOrAdd(
                {.kind = Target::Kind::File, .file = path, .nodeNameMap = m_context.worker().target().nodeNameMap});
        });
}

void MainWindow::replaceOrAdd(const Target& target)
{
    open(target);
    if (m_context.worker().status().phase == Status::Phase::Failed && m_context.snapshot()->topology->nodes().empty())
        close();
}

void MainWindow::showCondition()
{
    const worker::Worker& worker = m_context.worker();
    const Status& status = worker.status();
    const QString title = titleOf(worker.target(), status);
    setWindowTitle(title.isEmpty() ? QStringLiteral("Heddle") : QStringLiteral("%1 — Heddle").arg(title));
    m_labMenu->menuAction()->setVisible(!status.labFolder.isEmpty());

    const bool failed = status.phase == Status::Phase::Failed;
    const std::vector<Finding>& findings = worker.snapshot()->findings;
    const auto worst = std::ranges::max_element(findings, {}, &Finding::severity);
    QString text = failed                    ? present::sentence(status.error)
                   : worst != findings.end() ? present::printable(worst->message)
                                             : QString();
    if (const int more = static_cast<int>(findings.size()) - 1; more > 0 && !failed)
        text += u' ' + tr("The Overview lists %n more.", nullptr, more);
    if (failed && worker.target().live && !worker.snapshot()->topology->nodes().empty())
        text += u' ' + tr("What you see is stale. Heddle keeps trying.");
    m_condition->setMessage(failed || worst == findings.end() ? Severity::Error : worst->severity,
                            text == m_dismissed ? QString() : text);
    m_condition->findChild<QPushButton*>("openAnother")->setVisible(failed);
    if (failed && worker.target().kind == Target::Kind::Port && status.port.isEmpty() && !findChild<Chooser*>())
        choose();
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/window").toByteArray()))
        resize(1366, 740);
    if (!m_splitter->restoreState(settings.value("layout/splitter").toByteArray()))
        m_splitter->setSizes(defaultSizes);
    if (!m_pages->showPage(settings.value("layout/page").toString()))
        m_pages->showPage(m_pages->ids().first());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusInReadingOrder(this, next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const auto abandons = [this] {
        return QMessageBox::question(this, tr("Close"), tr("A snapshot is still being saved. Close without it?")) ==
               QMessageBox::Yes;
    };
    event->setAccepted((!m_saver->isSaving() || abandons()) && m_pages->mayClose());
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    settings.setValue("layout/splitter", m_splitter->saveState());
    settings.setValue("layout/inspector", !m_splitter->widget(1)->isHidden());
    settings.setValue("layout/page", m_pages->currentId());
}

} // namespace heddle::ui
