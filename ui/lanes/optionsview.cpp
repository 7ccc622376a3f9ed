// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/lanes/optionsview.h"

#include "fabric/text.h"
#include "present/words.h"
#include "ui/widgets/theme.h"

namespace heddle::ui {
namespace {

struct Kind {
    const char* word; // in the options' names
    const char* label;
};

constexpr std::array<Kind, 5> kinds{{{"", QT_TRANSLATE_NOOP("heddle::ui::OptionsView", "All ports")},
                                     {"ca", QT_TRANSLATE_NOOP("heddle::ui::OptionsView", "Adapters")},
                                     {"swe", QT_TRANSLATE_NOOP("heddle::ui::OptionsView", "Switch ports")},
                                     {"sw0", QT_TRANSLATE_NOOP("heddle::ui::OptionsView", "Switch port 0")},
                                     {"rtr", QT_TRANSLATE_NOOP("heddle::ui::OptionsView", "Routers")}}};
constexpr std::array<const char*, 4> laneOptions{"sl2vl", "vlarb_high", "vlarb_low", "high_limit"};
constexpr int mostTurns = 64;

QString keyOf(int kind, const char* option)
{
    return kind ? QString("qos_%1_%2").arg(kinds[kind].word, option) : QString("qos_%1").arg(option);
}

} // namespace

OptionsView::OptionsView(Context& context)
    : m_context(context), m_qos(new QCheckBox(tr("QoS is on"))), m_revert(new QPushButton(tr("Revert"))),
      m_propose(new QPushButton(tr("Add to draft"))), m_banner(new Banner),
      m_maps(new GridView("mapOptions", tr("VL by kind of port and SL"))), m_kindTitle(theme::heading({})),
      m_limit(new QSpinBox), m_inherit(new QPushButton), m_turns(new GridView("turnOptions", tr("Arbitration tables"))),
      m_chart(new ArbitrationChart("arbitrationPreview"))
{
    m_banner->setObjectName("optionsBanner");
    m_propose->setObjectName("proposeLanes");
    m_inherit->setObjectName("inheritLanes");
    m_limit->setObjectName("highLimit");
    m_limit->setRange(0, Arbitration::noLimit);
    m_limit->setKeyboardTracking(false);
    m_limit->setAccessibleName(tr("High limit"));
    m_limit->setToolTip(tr("4 KB blocks that high priority sends before low gets a turn. 255 is no limit."));
    m_maps->allowEdits("[0-9]|1[0-5]");
    m_turns->allowEdits("(([0-9]|1[0-4]):([01]?[0-9]?[0-9]|2[0-4][0-9]|25[0-5]))?");
    m_chart->setShowsTurns(false);

    QHBoxLayout* bar = addBar();
    bar->addWidget(m_qos);
    bar->addWidget(inset(theme::quietLabel(tr("Type a VL into a cell; 15 drops. Pale rows follow “All ports”."))), 1);
    bar->addWidget(m_revert);
    bar->addWidget(m_propose);
    m_layout->addWidget(m_banner);
    QVBoxLayout* sheet = addSheet(tr("Lane options"));
    m_sheet = sheet->parentWidget();
    sheet->addWidget(m_maps);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(12, 0, 12, 0);
    heading->addWidget(m_kindTitle);
    heading->addWidget(theme::quietLabel(tr("Type VL:weight, or nothing to remove.")), 1);
    heading->addWidget(theme::label(tr("High limit")));
    heading->addWidget(m_limit);
    heading->addWidget(m_inherit);
    sheet->addLayout(heading);
    sheet->addWidget(m_turns);
    sheet->addWidget(m_chart);
    sheet->addStretch();

    // Queued, as a grid is still closing its editor.
    connect(m_maps, &GridView::edited, this, &OptionsView::editMap, Qt::QueuedConnection);
    connect(m_turns, &GridView::edited, this, &OptionsView::editTurn, Qt::QueuedConnection);
    connect(m_maps->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &OptionsView::showArbitration,
            Qt::QueuedConnection);
    connect(m_qos, &QCheckBox::clicked, this, [this](bool on) { change("qos", on); });
    connect(m_limit, &QSpinBox::valueChanged, this, [this](int limit) { change(keyOf(kind(), "high_limit"), limit); });
    connect(m_inherit, &QPushButton::clicked, this, [this] {
        for (const char* option : laneOptions)
            change(keyOf(kind(), option), {});
    });
    connect(m_revert, &QPushButton::clicked, this, [this] {
        m_changes.clear();
        showMaps();
    });
    connect(m_propose, &QPushButton::clicked, this, [this] { m_context.proposeEdit(policy::SetOptions{m_changes}); });
    adopt(fail(tr("Reading the options…")));
}

void OptionsView::refresh()
{
    read(false);
}

void OptionsView::showEvent(QShowEvent*)
{
    read(true);
}

void OptionsView::read(bool afresh)
{
    m_job = worker::readLaneOptions(m_context.worker(), afresh, [this](const auto& found) { adopt(found); });
}

void OptionsView::adopt(const Result<worker::LaneOptions>& found)
{
    const bool first = !m_qos->isEnabled();
    m_qos->setEnabled(found.has_value());
    for (QWidget* widget : m_sheet->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        widget->setVisible(found.has_value());
    if (!found) {
        m_revert->setEnabled(false);
        m_propose->setEnabled(false);
        m_banner->setMessage(Severity::Info, present::sentence(found.error()));
        return;
    }
    // Showing the same options again would close an open editor.
    const bool same = m_file.options == found->options;
    m_file = *found;
    if (same && !first)
        return;
    for (const QString& key : m_changes.keys()) {
        if (m_file.options.value(key) == m_changes[key])
            m_changes.remove(key);
    }
    showMaps();
}

QVariantMap OptionsView::options() const
{
    QVariantMap all = m_file.options;
    all.insert(m_changes);
    return all;
}

int OptionsView::kind() const
{
    return std::max(0, m_maps->currentIndex().row());
}

void OptionsView::change(const QString& key, const QVariant& value)
{
    if (options().value(key) != value)
        m_changes[key] = value;
    showMaps();
}

void OptionsView::editMap(int row, int sl, const QString& text)
{
    const LaneMap map = worker::lanesOfOptions(options(), kinds[row].word).rows.front().map;
    QStringList vls;
    for (int each = 0; each < PortLanes().slCount(); ++each)
        vls << (each == sl ? text : QString::number(map[each]));
    change(keyOf(row, "sl2vl"), vls.join(u','));
}

void OptionsView::editTurn(int row, int column, const QString& text)
{
    const bool high = row == 0;
    std::vector<Arbitration::Turn> turns = worker::turnsOfOptions(options(), kinds[kind()].word, high);
    const auto at = turns.begin() + std::min<std::ptrdiff_t>(column, std::ssize(turns));
    const auto after = at == turns.end() ? at : turns.erase(at);
    if (!text.isEmpty())
        turns.insert(after, {text.section(u':', 0, 0).toInt(), text.section(u':', 1).toInt()});
    // An option without a value would bring OpenSM's default back.
    change(keyOf(kind(), high ? "vlarb_high" : "vlarb_low"), turns.empty() ? "0:0" : present::turnsText(turns));
}

void OptionsView::showMaps()
{
    const QVariantMap now = options();
    const Topology none;
    present::LaneGrid grid;
    for (int row = 0; row < std::ssize(kinds); ++row) {
        const present::LaneGrid one = present::laneGrid(none, m_file.use, worker::lanesOfOptions(now, kinds[row].word));
        const LaneMap before = worker::lanesOfOptions(m_file.options, kinds[row].word).rows.front().map;
        grid.columns = one.columns;
        present::LaneGrid::Row& shown = grid.rows.emplace_back(one.rows.front());
        shown.label = tr(kinds[row].label);
        shown.inherited = row && !now.value(keyOf(row, "sl2vl")).isValid();
        for (std::size_t sl = 0; sl < shown.entries.size(); ++sl)
            shown.entries[sl].differs = shown.entries[sl].lane.vl != before[sl];
    }
    m_maps->setLanes(grid);
    const bool qos = now.value("qos").toBool();
    m_qos->setChecked(qos);
    m_banner->setMessage(Severity::Warning,
                         qos ? QString() : tr("QoS is off in %1, so OpenSM ignores these options.").arg(m_file.file));
    m_revert->setEnabled(!m_changes.isEmpty());
    m_propose->setEnabled(!m_changes.isEmpty());
    showArbitration();
}

void OptionsView::showArbitration()
{
    const QVariantMap now = options();
    const char* word = kinds[kind()].word;
    const PortLanes lanes = worker::lanesOfOptions(now, word, m_file.sample);
    const std::array tables{worker::turnsOfOptions(now, word, true), worker::turnsOfOptions(now, word, false)};
    const int count = std::clamp<int>(static_cast<int>(std::max(tables[0].size(), tables[1].size())) + 1, 8, mostTurns);
    std::vector<GridView::Column> columns;
    std::vector<GridView::Row> rows{{tr("High priority")}, {tr("Low priority")}};
    for (int column = 0; column < count; ++column) {
        columns.push_back({QString::number(column + 1)});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            GridView::Patch& patch = rows[row].patches.emplace_back();
            const int capacity = row == 0 ? lanes.highCapacity : lanes.lowCapacity;
            if (column == std::ssize(tables[row]))
                patch = {.text = "+", .tip = tr("Add a turn")};
            if (column >= std::ssize(tables[row]))
                continue;
            const Arbitration::Turn turn = tables[row][column];
            patch = {.text = QString::number(turn.weight),
                     .above = tr("VL%1").arg(turn.vl),
                     .tip = column < capacity ? QString() : tr("Our port's table holds only %1 entries.").arg(capacity),
                     .typed = present::turnsText({turn}),
                     .vl = turn.vl,
                     .strong = turn.weight && column < capacity};
        }
    }
    m_turns->setGrid(tr("Turn"), std::move(columns), std::move(rows));
    m_kindTitle->setText(tr("Arbitration: %1").arg(tr(kinds[kind()].label)));
    const QSignalBlocker quiet(m_limit);
    m_limit->setValue(lanes.arbitration->highLimit.value_or(Arbitration::noLimit));
    m_inherit->setText(kind() ? tr("As for all ports") : tr("OpenSM's defaults"));
    m_inherit->setEnabled(std::ranges::any_of(
        laneOptions, [&](const char* option) { return now.value(keyOf(kind(), option)).isValid(); }));
    m_chart->setLanes(tr("On a port like ours"), lanes, m_file.use, m_file.use.all());
}

} // namespace heddle::ui
