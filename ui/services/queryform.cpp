// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/services/queryform.h"

#include "fabric/text.h"
#include "present/services.h"
#include "present/words.h"
#include "ui/widgets/theme.h"
#include "worker/sidrjobs.h"

#include <QCompleter>
#include <QGridLayout>

namespace heddle::ui::services {

namespace {
constexpr std::size_t mostRecordsListed = 200;
// Fits every target, so that one field can be checked while the ID is still wrong.
constexpr ServiceId anyId = sidr::serviceId(sidr::PortSpace::Udp, 1);
} // namespace

QueryForm::QueryForm(Context& context)
    : m_context(context), m_target(new TextField("target", tr("&Target"), tr("Name, GUID, LID, GID or IP address"))),
      m_id(new ServiceIdField("queryId")), m_vfabric(new QComboBox),
      m_vfabricField(new Field("vfabric", tr("vFabric or P_&Key"), m_vfabric)), m_data(new DataField("queryData")),
      m_timeout(new QDoubleSpinBox), m_send(new QPushButton(tr("&Send Query"))), m_records(new QMenu(this))
{
    auto* completer = new QCompleter(&m_names, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_target->edit()->setCompleter(completer);

    auto* records = new QPushButton(tr("From the SA"));
    records->setObjectName("records");
    records->setToolTip(tr("Choose one of the SA's ServiceRecords"));
    records->setMenu(m_records);
    m_id->addBeside(records);

    m_vfabric->setEditable(true);
    m_vfabric->setInsertPolicy(QComboBox::NoInsert);
    m_vfabric->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_vfabric->lineEdit()->setPlaceholderText(tr("As the SA chooses"));

    m_timeout->setRange(0.1, sidr::longestTimeoutMs / 1000.0);
    m_timeout->setDecimals(1);
    m_timeout->setSuffix(tr(" s"));
    m_timeout->setValue(ServiceQuery().timeoutMs / 1000.0);
    auto* timeout = new Field("timeout", tr("Time&out"), m_timeout);
    m_send->setObjectName("send");
    m_send->setDefault(true);
    timeout->addBeside(m_send);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(6);
    grid->addWidget(m_target, 0, 0);
    grid->addWidget(m_id, 0, 1, 1, 2);
    grid->addWidget(m_vfabricField, 1, 0);
    grid->addWidget(m_data, 1, 1);
    grid->addWidget(timeout, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setFocusProxy(m_target);

    connect(m_target, &TextField::changed, this, &QueryForm::findTypedTarget);
    for (const TextField* field : std::initializer_list<TextField*>{m_target, m_id, m_data}) {
        connect(field, &TextField::changed, this, &QueryForm::check);
        connect(field, &TextField::entered, this, &QueryForm::submit);
    }
    connect(m_vfabric, &QComboBox::editTextChanged, this, &QueryForm::check);
    connect(m_vfabric->lineEdit(), &QLineEdit::returnPressed, this, &QueryForm::submit);
    connect(m_timeout, &QDoubleSpinBox::valueChanged, this, &QueryForm::check);
    connect(m_send, &QPushButton::clicked, this, &QueryForm::submit);
    connect(m_records, &QMenu::aboutToShow, this, &QueryForm::listRecords);
    check();
}

void QueryForm::refresh()
{
    const auto& topology = m_context.snapshot()->topology;
    if (std::exchange(m_named, topology).lock() != topology) {
        const auto list = [topology] {
            QStringList names;
            for (const Node& node : topology->nodes()) {
                if (node.isHostAdapter() && present::printable(node.name) == node.name)
                    names << node.name;
            }
            return names;
        };
        m_naming.run(list, [this](const QStringList& names) { m_names.setStringList(names); });
    }
    listVFabrics();
    m_prefixJob = worker::readSubnetPrefix(m_context.worker(), [this](std::uint64_t prefix) {
        m_prefix = prefix;
        findTypedTarget();
        check();
    });
}

std::optional<std::span<const PKey>> QueryForm::ownKeys() const
{
    const Snapshot& snapshot = *m_context.snapshot();
    const auto own = snapshot.keys->find(snapshot.localPort);
    return own == snapshot.keys->end() ? std::nullopt : std::optional<std::span<const PKey>>(own->second);
}

void QueryForm::listVFabrics()
{
    QStringList names{QString()};
    const auto keys = ownKeys();
    for (const VFabric& each : *m_context.snapshot()->vfabrics) {
        if (!keys || membershipIn(*keys, each.pkey) != Membership::None)
            names << (each.name.isEmpty() ? text(each.pkey) : present::printable(each.name));
    }
    if (m_vfabric->property("names") == names)
        return;
    m_vfabric->setProperty("names", names);
    const QString typed = m_vfabric->currentText();
    m_vfabric->clear();
    m_vfabric->addItems(names);
    m_vfabric->setCurrentText(typed);
}

void QueryForm::listRecords()
{
    m_records->clear();
    m_records->addAction(tr("Asking the SA…"))->setEnabled(false);
    m_recordsJob = worker::listServiceRecords(m_context.worker(), [this](const Result<std::vector<ServiceRecord>>&
                                                                             records) {
        const auto note = [this](const QString& words) {
            m_records->addAction(theme::plainMenuText(words))->setEnabled(false);
        };
        m_records->clear();
        if (!records || records->empty())
            return note(records ? tr("The SA lists no services for this port") : present::sentence(records.error()));
        const present::Table table = present::recordTable(m_context.snapshot(), *records);
        for (std::size_t row = 0; row < std::min(table.rows, mostRecordsListed); ++row) {
            const ServiceRecord& record = (*records)[row];
            const QString label =
                tr("%1: %2 on %3").arg(record.name, present::serviceText(record.id), table.columns[2].cell(row).text);
            m_records->addAction(theme::plainMenuText(present::printable(label)), [this, record] {
                m_target->edit()->setText(text(record.gid));
                m_id->edit()->setText(text(record.id));
                m_vfabric->setCurrentText(record.pkey.isValid() ? text(record.pkey.base()) : QString());
            });
        }
        if (table.rows > mostRecordsListed)
            note(tr("%1 more; heddlectl sidr records lists them all").arg(table.rows - mostRecordsListed));
    });
}

void QueryForm::findTypedTarget()
{
    m_found.reset();
    if (m_target->isBlank() || !m_prefix)
        return m_target->remark({});
    const Topology& topology = *m_context.snapshot()->topology;
    const auto target = findTarget(topology, m_target->edit()->text(), *m_prefix);
    if (!target)
        return m_target->complain(target.error());
    m_found = *target;
    const PortView view = topology.portByGuid(Guid(target->gid.low));
    if (target->address)
        m_target->remark(tr("An IP address: the kernel finds the path, over IPoIB."));
    else if (!view)
        m_target->remark(tr("A GID that is not in the topology."), Field::Tone::Warning);
    else if (!view.node->isHostAdapter())
        m_target->remark(tr("%1 is no host, and is unlikely to answer.").arg(view.name()), Field::Tone::Warning);
    else
        m_target->remark(tr("%1, LID %2").arg(view.name(), QString::number(view.port->lid.value)));
}

Result<std::optional<PKey>> QueryForm::typedKey() const
{
    const QString typed = m_vfabric->currentText().trimmed();
    if (typed.isEmpty())
        return std::nullopt;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const VFabric& each : *m_context.snapshot()->vfabrics) {
            if (present::printable(each.name).compare(typed, sensitivity) == 0)
                return each.pkey;
        }
    }
    if (const auto number = parseNumber(typed.toStdString()); number && *number <= UINT16_MAX)
        return PKey(*number);
    return fail(tr("That is neither a vFabric nor a P_Key such as 0x7fff."));
}

bool QueryForm::checkKey(ServiceQuery& query)
{
    const auto keys = ownKeys();
    const Result<> valid = typedKey().and_then([&](std::optional<PKey> key) {
        query.pkey = key;
        return checkQuery({.target = query.target, .id = anyId, .pkey = key}, keys);
    });
    if (!valid)
        m_vfabricField->complain(valid.error());
    else if (query.pkey && keys)
        m_vfabricField->remark(tr("P_Key %1; our membership is %2.")
                                   .arg(text(query.pkey->base()), present::word(membershipIn(*keys, *query.pkey))));
    else
        m_vfabricField->remark({});
    return valid.has_value();
}

bool QueryForm::checkData(ServiceQuery& query)
{
    const bool byIp = static_cast<bool>(query.target.address);
    const auto parsed = parseQueryData(m_data->edit()->text(), m_data->form(), query.target).and_then([&](Bytes bytes) {
        query.data = bytes;
        return checkQuery({.target = query.target, .id = anyId, .data = bytes}, {}).map([&] { return bytes; });
    });
    const bool prefixed = m_data->form() == DataForm::Text && !byIp;
    m_data->report(parsed, byIp ? sidr::ipQueryRoom : sidr::queryRoom,
                   prefixed ? tr("Two zero bytes go first, as Linux requires.") : QString());
    return parsed.has_value();
}

void QueryForm::check()
{
    ServiceQuery query{.target = m_found.value_or(ServiceTarget()),
                       .timeoutMs = static_cast<std::uint32_t>(qRound(m_timeout->value() * 1000))};
    const auto id = m_id->check();
    query.id = id.value_or(ServiceId());
    const Result<> idFits = id ? checkQuery(query, {}) : Result<>();
    if (!idFits)
        m_id->complain(idFits.error());
    const bool keyFits = checkKey(query);
    const bool dataFits = checkData(query);
    m_query = m_found && id && idFits && keyFits && dataFits ? std::optional(query) : std::nullopt;
    m_send->setEnabled(m_query.has_value());
}

void QueryForm::submit()
{
    if (m_query)
        emit submitted(*m_query);
}

} // namespace heddle::ui::services
