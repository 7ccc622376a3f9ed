// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/settingsview.h"

#include "analysis/vfabrics.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/words.h"
#include "ui/vfabrics/dialogs.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QSplitter>

namespace heddle::ui {
namespace {

using policy::ConfiguredVFabric;
using policy::Definition;

// Beside the dialect's kinds of definition.
const QString vfabricKind = QStringLiteral(":vfabric");
const QString optionsKind = QStringLiteral(":options");
const QString servicesKey = QStringLiteral("services");

constexpr int kindRole = Qt::UserRole;
constexpr int idRole = Qt::UserRole + 1;

QString definitionName(const Definition& definition)
{
    return present::printable(definition.settings.value(policy::setting::name, definition.id).toString());
}

QIcon swatch(int index, bool active)
{
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    if (index < 0)
        return dot;
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::category(index), 3));
    painter.setBrush(active ? QBrush(theme::category(index)) : Qt::NoBrush);
    painter.drawRoundedRect(8, 8, 16, 16, 4, 4);
    painter.end();
    return dot;
}

QString serviceText(const ServiceRange& range)
{
    const auto brief = [](ServiceId id) { return hexText(id.value, 1); };
    return brief(range.first) + (range.last == range.first ? QString() : u'-' + brief(range.last)) +
           (~range.mask.value ? u'*' + brief(range.mask) : QString());
}

Result<ServiceRange> serviceIn(const QString& word)
{
    const QString values = word.section(u'*', 0, 0);
    const std::array parts{values.section(u'-', 0, 0), values.contains(u'-') ? values.section(u'-', 1) : values,
                           word.contains(u'*') ? word.section(u'*', 1) : hexText(~0ULL, 16)};
    std::array<ServiceId, 3> ids;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto number = numberIn(parts.at(index), ~0ULL, SettingsView::tr("Service ID"));
        if (!number)
            return fail(number.error());
        ids.at(index) = ServiceId(*number);
    }
    return ServiceRange{ids[0], ids[1], ids[2]};
}

QString membersText(const ConfiguredVFabric& each)
{
    const auto full = std::ranges::count_if(each.vfabric.members, isFull, &Member::membership);
    QStringList parts{SettingsView::tr("%L1 full, %L2 limited").arg(full).arg(std::ssize(each.vfabric.members) - full)};
    if (!each.absent.empty())
        parts << SettingsView::tr("%L1 absent").arg(each.absent.size());
    if (each.vfabric.sl)
        parts << SettingsView::tr("on SL %1").arg(each.vfabric.sl->value);
    if (each.vfabric.bandwidth)
        parts << SettingsView::tr("%1% when saturated").arg(*each.vfabric.bandwidth);
    return parts.join(" · ");
}

} // namespace

SettingsView::SettingsView(Draft& draft)
    : DraftView(draft), m_outline(new QTreeWidget), m_title(theme::heading({}, 1.2)), m_about(theme::quietLabel()),
      m_error(new Banner), m_sheet(new QWidget), m_form(new FieldForm), m_traffic(new QWidget),
      m_services(new FieldForm), m_groups(new QTreeWidget), m_text(new TextPane(draft))
{
    m_outline->setObjectName("outline");
    m_outline->setAccessibleName(tr("What the files define"));
    m_outline->setHeaderHidden(true);
    m_outline->setRootIsDecorated(false);
    m_outline->setIndentation(0);
    m_outline->setItemsExpandable(false);
    m_new = toolButton("newEntry", tr("New"), theme::glyph::add, this, [this] { offerNew(); });
    m_delete = toolButton("deleteEntry", tr("Delete"), theme::glyph::remove, this, [this] { removeChosen(); });
    auto* left = new QWidget;
    QVBoxLayout* listing = columnIn(left);
    listing->addLayout(rowOf({m_new, m_delete, nullptr}));
    listing->addWidget(m_outline);

    m_groups->setObjectName("groups");
    m_groups->setAccessibleName(tr("Multicast groups"));
    m_groups->setHeaderHidden(true);
    m_groups->setRootIsDecorated(false);
    m_groups->setTextElideMode(Qt::ElideMiddle);
    m_groups->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto chosenGroup = [this]() -> const policy::ConfiguredGroup* {
        const int row = m_groups->indexOfTopLevelItem(m_groups->currentItem());
        const ConfiguredVFabric* vfabric = chosenVFabric();
        return vfabric && row >= 0 && row < std::ssize(vfabric->groups) && !vfabric->groups[row].implicit
                   ? &vfabric->groups[row]
                   : nullptr;
    };
    QToolButton* addGroup = toolButton("addGroup", tr("Add a group"), theme::glyph::add, this, [this] {
        if (chosenVFabric())
            askGroup(this->draft(), this, *chosenVFabric(), nullptr);
    });
    m_removeGroup = toolButton("removeGroup", tr("Remove the group"), theme::glyph::remove, this, [this, chosenGroup] {
        if (chosenGroup())
            submit(policy::RemoveGroup{m_chosen.id, chosenGroup()->group.mgid});
    });
    for (QToolButton* button : {addGroup, m_removeGroup}) {
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setToolTip(button->text());
    }
    QVBoxLayout* traffic = columnIn(m_traffic);
    traffic->addWidget(m_services);
    traffic->addLayout(rowOf({theme::heading(tr("Multicast groups")), nullptr, addGroup, m_removeGroup}));
    traffic->addWidget(m_groups);

    m_title->setObjectName("entryTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_about->setObjectName("entryAbout");
    m_about->setMinimumWidth(60);
    m_error->setObjectName("formError");
    QVBoxLayout* sheet = columnIn(m_sheet);
    sheet->setContentsMargins(0, 0, 6, 0);
    sheet->addWidget(m_form);
    sheet->addWidget(m_traffic);
    sheet->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_sheet);
    auto* middle = new QWidget;
    QVBoxLayout* form = columnIn(middle);
    form->setContentsMargins(8, 2, 2, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_about, m_error})
        form->addWidget(widget);
    form->addWidget(scroller, 1);

    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(middle);
    splitter->addWidget(m_text);
    splitter->setStretchFactor(2, 1);
    splitter->setSizes({170, 315, 385});
    columnIn(this)->addWidget(splitter);

    connect(m_outline, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->data(0, kindRole).isValid())
            choose({item->data(0, kindRole).toString(), item->data(0, idRole).toString()}, true);
    });
    connect(m_outline, &QTreeWidget::itemClicked, this, [this] {
        if (const ConfiguredVFabric* vfabric = chosenVFabric();
            vfabric && analysis::findVFabric(*context().snapshot(), vfabric->vfabric.pkey))
            context().select(vfabric->vfabric.pkey);
    });
    connect(m_groups, &QTreeWidget::currentItemChanged, this,
            [this, chosenGroup] { m_removeGroup->setEnabled(chosenGroup()); });
    connect(m_groups, &QTreeWidget::itemActivated, this, [this, chosenGroup] {
        if (chosenGroup())
            askGroup(this->draft(), this, *chosenVFabric(), &chosenGroup()->group);
    });
    connect(m_form, &FieldForm::edited, this, &SettingsView::change);
    connect(m_form, &FieldForm::refused, this,
            [this](const QString& why) { m_error->setMessage(Severity::Error, why); });
    connect(m_services, &FieldForm::edited, this,
            [this](const QString&, const QVariant& lines) { changeServices(lines.toStringList()); });
    connect(m_text, &TextPane::lineEntered, this, &SettingsView::followCursor);
}

const ConfiguredVFabric* SettingsView::chosenVFabric() const
{
    return m_chosen.kind == vfabricKind ? draft().configuration()->find(m_chosen.id) : nullptr;
}

const Definition* SettingsView::chosenDefinition() const
{
    const std::vector<Definition>& all = draft().configuration()->definitions;
    const auto found =
        std::ranges::find_if(all, [this](const Definition& each) { return Entry{each.kind, each.id} == m_chosen; });
    return found == all.end() ? nullptr : &*found;
}

void SettingsView::chooseVFabric(const QString& id)
{
    choose({vfabricKind, id}, true);
}

void SettingsView::choose(const Entry& entry, bool scroll)
{
    if (std::exchange(m_chosen, entry) == entry)
        return;
    m_scrollWanted = scroll;
    m_error->clear();
    invalidate();
}

void SettingsView::refresh()
{
    m_new->setEnabled(draft().isEditable());
    m_sheet->setEnabled(draft().isEditable());
    if (!draft().isSettled())
        return;
    fillOutline();
    showChosen(std::exchange(m_shown, m_chosen) != m_chosen, std::exchange(m_scrollWanted, false));
}

void SettingsView::fillOutline()
{
    struct Line {
        QString text;
        Entry entry; // none for a heading
        int colour = -1;
        bool active = true;
    };
    const policy::Configuration& configuration = *draft().configuration();
    std::vector<Line> lines{{tr("vFabrics")}};
    for (int index = 0; const ConfiguredVFabric& each : configuration.vfabrics)
        lines.push_back({vfabricName(each), {vfabricKind, each.id}, index++, each.state == policy::State::Active});
    if (const worker::PolicyFiles* site = draft().site()) {
        for (const policy::DefinitionKind& kind : site->dialect->definitionKinds(configuration)) {
            lines.push_back({kind.label});
            for (const Definition& each : configuration.definitions) {
                if (each.kind == kind.key)
                    lines.push_back({definitionName(each), {each.kind, each.id}});
            }
        }
        if (!site->dialect->optionFields().empty())
            lines.insert(lines.end(), {{tr("Manager")}, {tr("QoS options"), {optionsKind}}});
    }

    const QSignalBlocker quiet(m_outline);
    const int oldRow = m_outline->indexOfTopLevelItem(m_outline->currentItem());
    QStringList outlined;
    for (const Line& line : lines)
        outlined << line.text << line.entry.id << QString::number(line.active);
    if (std::exchange(m_outlined, outlined) != outlined) {
        m_outline->clear();
        for (const Line& line : lines) {
            auto* item = new QTreeWidgetItem(m_outline, {line.text});
            item->setSizeHint(0, {0, fontMetrics().height() + (line.entry == Entry() ? 12 : 7)});
            if (line.entry == Entry()) {
                item->setFont(0, theme::headingFont(0.9));
                item->setFlags(Qt::NoItemFlags);
                continue;
            }
            item->setData(0, kindRole, line.entry.kind);
            item->setData(0, idRole, line.entry.id);
            item->setToolTip(0, theme::plainTip(line.text));
            item->setIcon(0, swatch(line.colour, line.active));
        }
    }
    // When the chosen thing is gone, or typing has renamed it, the one in its place is chosen.
    auto chosen = m_chosen == Entry() ? lines.end() : std::ranges::find(lines, m_chosen, &Line::entry);
    if (chosen == lines.end()) {
        chosen = lines.begin() + std::clamp<std::ptrdiff_t>(oldRow, lines.size() > 1, std::ssize(lines) - 1);
        while (chosen != lines.begin() && chosen->entry == Entry())
            --chosen;
        m_chosen = chosen->entry;
    }
    if (const auto row = static_cast<int>(chosen - lines.begin());
        m_outline->currentItem() != m_outline->topLevelItem(row))
        m_outline->setCurrentItem(m_outline->topLevelItem(row));
}

void SettingsView::showChosen(bool afresh, bool scroll)
{
    const policy::Configuration& configuration = *draft().configuration();
    const ConfiguredVFabric* vfabric = chosenVFabric();
    const Definition* definition = chosenDefinition();
    m_traffic->setVisible(vfabric);
    m_delete->setEnabled(draft().isEditable() && (vfabric || definition));
    std::vector<policy::Place> places;
    if (vfabric) {
        showVFabric(*vfabric, afresh);
        places = vfabric->places;
    } else if (definition) {
        const auto kinds = draft().site()->dialect->definitionKinds(configuration);
        const auto kind = std::ranges::find(kinds, definition->kind, &policy::DefinitionKind::key);
        m_title->setText(definitionName(*definition));
        m_about->setText(
            definition->ports.empty()
                ? kind->label
                : tr("Matches %Ln port(s): %1", nullptr, static_cast<int>(definition->ports.size()))
                      .arg(present::printable(describePorts(*context().snapshot()->topology, definition->ports))));
        m_form->show(kind->fields, definition->settings, afresh);
        places = {definition->place};
    } else if (m_chosen.kind == optionsKind) {
        m_title->setText(tr("QoS options"));
        m_about->setText(tr("How service levels map to lanes, and how lanes share a link."));
        m_form->show(draft().site()->dialect->optionFields(), configuration.options, afresh);
        if (const policy::File* file = draft().files().find(policy::Role::Options); file && scroll)
            m_text->mark({{file->path, 1}}, true);
    } else {
        m_title->clear();
        m_about->setText(draft().site() ? tr("The files define no vFabric yet.") : draft().whyEmpty());
        m_form->show({}, {});
    }
    m_text->mark(places, scroll);
}

void SettingsView::showVFabric(const ConfiguredVFabric& vfabric, bool afresh)
{
    m_title->setText(vfabricName(vfabric));
    m_about->setText(membersText(vfabric));
    m_form->show(draft().site()->dialect->fields(*draft().configuration()), vfabric.settings, afresh);
    QStringList services;
    for (const ServiceRange& range : vfabric.vfabric.services)
        services << serviceText(range);
    m_services->show({{servicesKey, policy::Field::Kind::List, tr("Service IDs"),
                       tr("One a line: 0x1234, or a range such as 0x1000-0x10ff."),
                       vfabric.vfabric.carriesOtherServices ? tr("All that no other lists") : tr("None")}},
                     {{servicesKey, services.isEmpty() ? QVariant() : services}}, afresh);
    showGroups(vfabric);
}

void SettingsView::showGroups(const ConfiguredVFabric& vfabric)
{
    QStringList texts{vfabric.id};
    for (const policy::ConfiguredGroup& each : vfabric.groups) {
        QStringList facts{tr("SL %1").arg(each.group.sl.value)};
        if (each.group.mtu)
            facts << mtuText(each.group.mtu);
        if (each.group.rate)
            facts << rateText(each.group.rate);
        if (each.implicit)
            facts << tr("for IPoIB");
        texts << text(each.group.mgid) + u'\n' + facts.join(" · ");
    }
    if (std::exchange(m_grouped, texts) == texts)
        return;
    m_groups->clear();
    const int height = 2 * fontMetrics().height() + 8;
    for (QString& words : texts.mid(1))
        (new QTreeWidgetItem(m_groups, {words.replace(u'\n', QChar::LineSeparator)}))->setSizeHint(0, {0, height});
    m_groups->setFixedHeight(std::clamp(m_groups->topLevelItemCount(), 1, 4) * height + 4);
    m_groups->setHidden(vfabric.groups.empty());
    m_removeGroup->setEnabled(false);
}

void SettingsView::followCursor(const policy::Place& place)
{
    const auto holds = [&](const policy::Place& lines) {
        return lines.path == place.path && lines.line <= place.line &&
               place.line <= std::max(lines.line, lines.lastLine);
    };
    if (!draft().isSettled())
        return;
    const policy::ConfigurationPtr configuration = draft().configuration();
    for (const ConfiguredVFabric& each : configuration->vfabrics) {
        if (std::ranges::any_of(each.places, holds))
            return choose({vfabricKind, each.id}, false);
    }
    for (const Definition& each : configuration->definitions) {
        if (holds(each.place))
            return choose({each.kind, each.id}, false);
    }
}

// To the thing whose form is on view, which a click in the outline may just have left.
void SettingsView::change(const QString& key, const QVariant& value)
{
    const policy::Settings settings{{key, value}};
    if (m_shown.kind == vfabricKind)
        submit(policy::ChangeSettings{m_shown.id, settings});
    else if (m_shown.kind == optionsKind)
        submit(policy::SetOptions{settings});
    else
        submit(policy::SetDefinition{m_shown.kind, m_shown.id, settings});
}

void SettingsView::changeServices(const QStringList& lines)
{
    policy::SetServices edit{m_shown.id};
    for (const QString& word : lines.join(u',').split(u',', Qt::SkipEmptyParts)) {
        const Result<ServiceRange> range = serviceIn(word);
        if (!range)
            return m_error->setMessage(Severity::Error, present::sentence(range.error()));
        edit.services.push_back(*range);
    }
    submit(edit);
}

void SettingsView::submit(const policy::Edit& edit)
{
    draft().submit({edit}, [this, edited = m_shown](const Result<QString>& id) {
        m_error->setMessage(Severity::Error, id ? QString() : present::sentence(id.error()));
        if (!id || id->isEmpty() || edited.kind == optionsKind)
            return;
        for (Entry* entry : {&m_chosen, &m_shown}) {
            if (*entry == edited)
                entry->id = *id;
        }
    });
}

void SettingsView::offerNew()
{
    const auto newVFabric = [this] { askNewVFabric(draft(), this, [this](const QString& id) { chooseVFabric(id); }); };
    const auto kinds = draft().site()->dialect->definitionKinds(*draft().configuration());
    if (kinds.empty())
        return newVFabric();
    auto* menu = new QMenu(this);
    menu->setObjectName("newMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSection(tr("Add to"));
    menu->addAction(tr("vFabrics"), this, newVFabric);
    for (const policy::DefinitionKind& kind : kinds) {
        menu->addAction(theme::plainMenuText(kind.label), this, [this, kind] {
            askNewDefinition(draft(), this, kind,
                             [this, key = kind.key](const QString& id) { choose({key, id}, true); });
        });
    }
    menu->popup(m_new->mapToGlobal(m_new->rect().bottomLeft()));
}

void SettingsView::removeChosen()
{
    if (m_shown.kind == vfabricKind)
        submit(policy::DeleteVFabric{m_shown.id});
    else
        submit(policy::DeleteDefinition{m_shown.kind, m_shown.id});
}

} // namespace heddle::ui
