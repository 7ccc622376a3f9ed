// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/services/field.h"

#include <QPushButton>

namespace heddle::ui::services {

// The fields of a service, checked as they are typed against what the kernel allows.
class ServeForm : public QWidget {
    Q_OBJECT

public:
    explicit ServeForm(std::function<bool(ServiceId)> isRegistered);

    void check();

signals:
    void submitted(const heddle::sidr::Offer& offer);

private:
    std::optional<ServiceId> checkId();
    std::optional<std::uint32_t> checkQpn();
    std::optional<std::uint32_t> checkQKey();
    void submit();

    std::function<bool(ServiceId)> m_isRegistered;
    ServiceIdField* m_id;
    TextField* m_qpn;
    TextField* m_qkey;
    DataField* m_data;
    QComboBox* m_mode;
    Field* m_modeField;
    QPushButton* m_register;
    std::optional<sidr::Offer> m_offer; // while every field is right
};

} // namespace heddle::ui::services
