// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/services/field.h"
#include "ui/widgets/background.h"
#include "ui/widgets/context.h"

#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStringListModel>

namespace heddle::ui::services {

// The fields of a query, checked as they are typed.
class QueryForm : public QWidget {
    Q_OBJECT

public:
    explicit QueryForm(Context& context);

    void refresh();

signals:
    void submitted(const heddle::ServiceQuery& query);

private:
    void listVFabrics();
    void listRecords();
    void findTypedTarget();
    std::optional<std::span<const PKey>> ownKeys() const;
    Result<std::optional<PKey>> typedKey() const;
    bool checkKey(ServiceQuery& query);
    bool checkData(ServiceQuery& query);
    void check();
    void submit();

    Context& m_context;
    TextField* m_target;
    ServiceIdField* m_id;
    QComboBox* m_vfabric;
    Field* m_vfabricField;
    DataField* m_data;
    QDoubleSpinBox* m_timeout;
    QPushButton* m_send;
    QMenu* m_records;
    QStringListModel m_names;
    Background m_naming;
    std::weak_ptr<const Topology> m_named;
    std::optional<std::uint64_t> m_prefix;
    std::optional<ServiceTarget> m_found;
    std::optional<ServiceQuery> m_query; // while every field is right
    worker::Job m_prefixJob;
    worker::Job m_recordsJob;
};

} // namespace heddle::ui::services
