// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/dialogs.h"

#include "analysis/vfabrics.h"
#include "fabric/hostlist.h"
#include "fabric/text.h"
#include "present/words.h"
#include "ui/vfabrics/fieldform.h"
#include "ui/vfabrics/parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/focusorder.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace heddle::ui {
namespace {

using policy::Field;
using present::Cell;
using present::Table;
namespace setting = policy::setting;

// A typed or pasted list of hosts, and the ports that each word of it stands for.
class HostPicker final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HostPicker)

public:
    HostPicker(Context& context, const QString& hosts, bool mayRemove)
        : m_context(context), m_text(new QPlainTextEdit(hosts)), m_matches(new TableView(context, "hostMatches", {})),
          m_count(theme::quietLabel()), m_full(new QRadioButton(tr("&Full"))),
          m_limited(new QRadioButton(tr("&Limited")))
    {
        m_text->setObjectName("hostList");
        m_text->setAccessibleName(tr("Hosts"));
        m_text->setPlaceholderText(tr("gpu[001-128]   storage*   @leaf03   or paste names or GUIDs"));
        m_text->setFont(theme::fixedFont());
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(4 * fontMetrics().height());
        m_matches->view()->setAccessibleName(tr("Ports that the names stand for"));
        m_matches->setSelectsSubjects(false);
        m_matches->setEmptyMessage(tr("The ports that each name stands for appear here."));
        m_count->setObjectName("hostCount");
        m_count->setWordWrap(false);
        m_full->setObjectName("asFull");
        m_full->setToolTip(tr("Talks to every member."));
        m_full->setChecked(true);
        m_limited->setObjectName("asLimited");
        m_limited->setToolTip(tr("Talks only to full members."));
        auto* none = new QRadioButton(tr("&Remove"));
        none->setObjectName("asNone");
        QVBoxLayout* layout = columnIn(this);
        layout->addWidget(m_text);
        layout->addWidget(m_matches, 1);
        layout->addLayout(rowOf({theme::label(tr("Membership")), m_full, m_limited, none, nullptr, m_count}));
        none->setVisible(mayRemove);
        setFocusProxy(m_text);
        connect(m_text, &QPlainTextEdit::textChanged, this, &HostPicker::match);
        match();
    }

    // Calls back once the matches are those of the text as it stands.
    void whenMatched(const std::function<void(Result<std::vector<Member>>)>& use)
    {
        if (m_matching.isBusy()) {
            m_waiting = use;
            return;
        }
        const Membership membership = m_full->isChecked()      ? Membership::Full
                                      : m_limited->isChecked() ? Membership::Limited
                                                               : Membership::None;
        use(m_ports.map([&](const std::vector<Guid>& ports) {
            std::vector<Member> members;
            members.reserve(ports.size());
            for (const Guid port : ports)
                members.push_back({port, membership});
            return members;
        }));
    }

private:
    struct Matched {
        present::Table table;
        Result<std::vector<Guid>> ports;
    };

    static Matched matchAll(const SnapshotPtr& snapshot, const QString& list)
    {
        auto matches = matchHosts(*snapshot->topology, list);
        if (!matches)
            return {{}, fail(matches.error())};
        std::set<Guid> ports;
        QStringList unknown;
        for (const HostMatch& match : *matches) {
            ports.insert(match.ports.begin(), match.ports.end());
            if (match.ports.empty())
                unknown << match.word;
        }
        // What needs a look comes first.
        std::ranges::stable_partition(*matches,
                                      [](const HostMatch& match) { return match.ports.empty() || match.absent; });
        Matched matched{tableOf(snapshot, std::move(*matches)), std::vector(ports.begin(), ports.end())};
        if (!unknown.isEmpty())
            matched.ports = fail(tr("Nothing on the fabric matches %1.").arg(foldNames(unknown).mid(0, 5).join(", ")));
        return matched;
    }

    static Table tableOf(const SnapshotPtr& snapshot, std::vector<HostMatch> matches)
    {
        return present::TableOf<HostMatch>(std::move(matches))
            .text(tr("Typed"), [](const HostMatch& match) { return match.word; })
            .number(tr("Ports"), [](const HostMatch& match) { return present::countCell(match.ports.size()); })
            .text(tr("Stands for"), [snapshot](const HostMatch& match) {
                if (match.ports.empty())
                    return Cell{tr("nothing on the fabric"), {}, Cell::Tone::Error};
                if (match.absent)
                    return Cell{tr("not on the fabric now; kept as a port GUID"), {}, Cell::Tone::Warning};
                QStringList ports;
                for (const Guid port : std::span(match.ports).first(std::min<std::size_t>(match.ports.size(), 24)))
                    ports << snapshot->topology->portName(port) + "  " + text(port);
                return Cell{.text = ports.size() == 1 ? ports.front() : describePorts(*snapshot->topology, match.ports),
                            .tip = ports.join(u'\n')};
            });
    }

    void match()
    {
        m_matching.run([now = m_context.snapshot(), list = m_text->toPlainText()] { return matchAll(now, list); },
                       [this](Matched matched) {
                           m_ports = std::move(matched.ports);
                           if (!matched.table.columns.empty())
                               m_matches->setTable(std::move(matched.table));
                           m_count->setText(m_ports ? tr("%Ln port(s)", nullptr, static_cast<int>(m_ports->size()))
                                                    : fontMetrics().elidedText(present::sentence(m_ports.error()),
                                                                               Qt::ElideRight, width() / 2));
                           if (m_waiting)
                               whenMatched(std::exchange(m_waiting, {}));
                       });
    }

    Context& m_context;
    QPlainTextEdit* m_text;
    TableView* m_matches;
    QLabel* m_count;
    QRadioButton* m_full;
    QRadioButton* m_limited;
    Result<std::vector<Guid>> m_ports;
    std::function<void(Result<std::vector<Member>>)> m_waiting;
    Background m_matching;
};

class EditDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EditDialog)

public:
    EditDialog(Draft& draft, QWidget* parent, const QString& name, const QString& title, Created created = {})
        : QDialog(parent->window()), m_draft(draft), m_created(std::move(created)), m_error(new Banner),
          m_layout(new QVBoxLayout(this))
    {
        setObjectName(name);
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        m_error->setObjectName("editError");
        m_layout->setContentsMargins(18, 16, 18, 14);
        m_layout->setSpacing(10);
        m_layout->addWidget(theme::heading(title, 1.3));
    }

    QVBoxLayout* body() const { return m_layout; }

    // `confirmed` must lead to submit().
    void run(QWidget* focus, const std::function<void()>& confirmed)
    {
        m_confirm = pushButton("addToDraft", tr("Add to Draft"), this, [this, confirmed] {
            m_confirm->setEnabled(false);
            confirmed();
        });
        m_confirm->setShortcut(QKeySequence("Ctrl+Return"));
        m_layout->addWidget(m_error);
        m_layout->addLayout(
            rowOf({nullptr, pushButton("cancel", tr("Cancel"), this, [this] { reject(); }), m_confirm}));
        m_confirm->setDefault(true);
        open();
        focus->setFocus();
    }

    // `first` are made ahead of it, in the same step.
    void submit(const Result<policy::Edit>& edit, std::vector<policy::Edit> first = {})
    {
        const auto done = [self = QPointer(this)](const Result<QString>& id) {
            if (!self)
                return;
            self->m_confirm->setEnabled(true);
            if (!id)
                return self->m_error->setMessage(Severity::Error, present::sentence(id.error()));
            if (self->m_created)
                self->m_created(*id);
            self->accept();
        };
        if (!edit)
            return done(fail(edit.error()));
        first.push_back(*edit);
        m_draft.submit(std::move(first), done);
    }

protected:
    bool focusNextPrevChild(bool next) override { return focusInReadingOrder(this, next); }

private:
    Draft& m_draft;
    Created m_created;
    Banner* m_error;
    QVBoxLayout* m_layout;
    QPushButton* m_confirm = nullptr;
};

QScrollArea* scrolling(FieldForm* form)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidget(form);
    area->setFocusProxy(form);
    return area;
}

// What a new vFabric's hosts are to be in the others: limited in `shared`, and with `exclusive` in no other.
std::vector<policy::Edit> editsElsewhere(const policy::Configuration& configuration, const std::vector<Member>& hosts,
                                         const QString& shared, bool exclusive)
{
    std::vector<policy::Edit> edits;
    for (const policy::ConfiguredVFabric& each : configuration.vfabrics) {
        const bool joins = each.id == shared;
        if (!joins && (!exclusive || each.vfabric.pkey == defaultPKey))
            continue;
        policy::SetMembership edit{each.id};
        for (const Member& host : hosts) {
            const Membership now = analysis::membershipOf(each.vfabric, host.port);
            if (joins ? now == Membership::None || (exclusive && now != Membership::Limited) : now != Membership::None)
                edit.members.push_back({host.port, joins ? Membership::Limited : Membership::None});
        }
        if (!edit.members.empty())
            edits.emplace_back(std::move(edit));
    }
    return edits;
}

} // namespace

void askNewVFabric(Draft& draft, QWidget* parent, const Created& created)
{
    auto* dialog = new EditDialog(draft, parent, "newVFabricDialog", EditDialog::tr("New vFabric"), created);
    policy::Settings settings;
    if (const auto key = policy::freeKey(*draft.configuration(), *draft.context().snapshot()))
        settings[setting::pkey] = static_cast<int>(key->value);
    auto* form = new FieldForm;
    form->show(draft.site()->dialect->fields(*draft.configuration()), settings);
    auto* picker = new HostPicker(draft.context(), {}, false);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(18);
    halves->addWidget(scrolling(form), 4);
    auto* shared = new QComboBox;
    shared->setObjectName("sharedVFabric");
    shared->setAccessibleName(EditDialog::tr("Shared vFabric"));
    shared->setToolTip(EditDialog::tr("As limited members they reach its servers, and not its other clients."));
    shared->addItem(EditDialog::tr("no other vFabric"));
    for (const policy::ConfiguredVFabric& each : draft.configuration()->vfabrics) {
        if (each.vfabric.pkey != defaultPKey)
            shared->addItem(vfabricName(each), each.id);
    }
    QLabel* also = theme::label(EditDialog::tr("Also limited &members of"));
    also->setBuddy(shared);
    auto* exclusive = new QCheckBox(EditDialog::tr("Take them &out of all other vFabrics but Default"));
    exclusive->setObjectName("exclusive");
    // One panel, so that Tab finishes the form before it comes here.
    auto* hosts = new QWidget;
    QVBoxLayout* column = columnIn(hosts);
    column->addWidget(picker, 1);
    column->addLayout(rowOf({also, shared, nullptr}));
    column->addWidget(exclusive);
    halves->addWidget(hosts, 5);
    dialog->body()->addLayout(halves, 1);
    dialog->resize(880, 460);
    dialog->run(form, [=, &draft] {
        picker->whenMatched([=, &draft](const Result<std::vector<Member>>& members) {
            const Result<policy::Settings> values = form->values();
            if (!values || !members)
                return dialog->submit(fail(values ? members.error() : values.error()));
            dialog->submit(policy::CreateVFabric{*values, *members},
                           editsElsewhere(*draft.configuration(), *members, shared->currentData().toString(),
                                          exclusive->isChecked()));
        });
    });
}

void askHosts(Draft& draft, QWidget* parent, const QString& id, const QString& hosts)
{
    auto* dialog = new EditDialog(draft, parent, "hostsDialog", EditDialog::tr("Choose hosts"));
    auto* target = new QComboBox;
    target->setAccessibleName(EditDialog::tr("vFabric"));
    target->setObjectName("hostTarget");
    for (const policy::ConfiguredVFabric& each : draft.configuration()->vfabrics)
        target->addItem(vfabricName(each), each.id);
    target->setCurrentIndex(target->findData(id));
    target->setMinimumWidth(200);
    QLabel* label = theme::label(EditDialog::tr("&vFabric"));
    label->setBuddy(target);
    auto* picker = new HostPicker(draft.context(), hosts, true);
    dialog->body()->addLayout(rowOf({label, target, nullptr}));
    dialog->body()->addWidget(picker, 1);
    dialog->resize(660, 440);
    dialog->run(picker, [=] {
        picker->whenMatched([=](const Result<std::vector<Member>>& members) {
            if (!members)
                dialog->submit(fail(members.error()));
            else if (members->empty() || target->currentIndex() < 0)
                dialog->submit(fail(EditDialog::tr("Choose a vFabric, and name at least one host.")));
            else
                dialog->submit(policy::SetMembership{target->currentData().toString(), *members});
        });
    });
}

void askNewDefinition(Draft& draft, QWidget* parent, const policy::DefinitionKind& kind, const Created& created)
{
    auto* dialog =
        new EditDialog(draft, parent, "newDefinitionDialog", EditDialog::tr("Add to %1").arg(kind.label), created);
    auto* form = new FieldForm;
    form->show(kind.fields, {});
    dialog->body()->addWidget(scrolling(form), 1);
    dialog->resize(520, 520);
    dialog->run(form, [dialog, form, key = kind.key] {
        dialog->submit(form->values().map(
            [&](const policy::Settings& values) { return policy::Edit(policy::SetDefinition{key, {}, values}); }));
    });
}

void askGroup(Draft& draft, QWidget* parent, const policy::ConfiguredVFabric& vfabric, const Group* group)
{
    auto* dialog =
        new EditDialog(draft, parent, "groupDialog", EditDialog::tr("Multicast group of %1").arg(vfabricName(vfabric)));
    const QString follows = EditDialog::tr("The vFabric's");
    std::vector<Field> fields{
        {"mgid", Field::Kind::Text, EditDialog::tr("MGID"), EditDialog::tr("Such as ff12:401b::1.")},
        {setting::sl, Field::Kind::Number, EditDialog::tr("SL"), {}, follows, {}, 0, 15}};
    for (const Field& field : draft.site()->dialect->fields(*draft.configuration())) {
        if (field.key == setting::mtu || field.key == setting::rate)
            fields.push_back({field.key,
                              field.kind,
                              field.key == setting::mtu ? EditDialog::tr("MTU") : EditDialog::tr("Rate"),
                              {},
                              follows,
                              field.choices});
    }
    fields.push_back({"qkey", Field::Kind::Text, EditDialog::tr("Q_Key"), {}, follows});
    policy::Settings settings;
    if (group)
        settings = {{"mgid", text(group->mgid)},
                    {setting::sl, group->sl.value},
                    {setting::mtu, group->mtu ? QVariant(group->mtu) : QVariant()},
                    {setting::rate, group->rate ? QVariant(group->rate) : QVariant()},
                    {"qkey", group->qkey ? QVariant(hexText(group->qkey, 4)) : QVariant()}};
    auto* form = new FieldForm;
    form->show(fields, settings);
    form->findChild<QWidget*>("field-mgid")->setEnabled(!group);
    dialog->body()->addWidget(form, 1);
    dialog->resize(460, 0);
    dialog->run(form, [dialog, form, id = vfabric.id, key = vfabric.vfabric.pkey, sl = vfabric.vfabric.sl] {
        const policy::Settings values = form->values().value_or(policy::Settings());
        const auto mgid = mgidIn(values["mgid"].toString());
        const auto qkey = numberIn(values.value("qkey", "0").toString(), 0xffff'ffff, EditDialog::tr("Q_Key"));
        if (!mgid || !qkey)
            return dialog->submit(fail(mgid ? qkey.error() : mgid.error()));
        const Group made{.mgid = *mgid,
                         .pkey = key,
                         .sl = ServiceLevel(values.value(setting::sl, sl.value_or(ServiceLevel()).value).toInt()),
                         .mtu = values[setting::mtu].toInt(),
                         .rate = values[setting::rate].toInt(),
                         .qkey = static_cast<std::uint32_t>(*qkey)};
        dialog->submit(policy::SetGroup{id, made});
    });
}

} // namespace heddle::ui
