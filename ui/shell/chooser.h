// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/background.h"
#include "ui/widgets/banner.h"
#include "worker/target.h"

#include <QComboBox>
#include <QDialog>
#include <QTreeWidget>

namespace heddle::ui {

// Chooses a fabric to open, and says what is wrong with a port that cannot be.
class Chooser : public QDialog {
    Q_OBJECT

public:
    using Offers = std::function<std::vector<worker::PortOffer>()>;

    Chooser(worker::Target current, QWidget* parent, Offers offers = worker::offerPorts);

signals:
    void chosen(const heddle::worker::Target& target);

private:
    QWidget* makePortTab();
    QWidget* makeLabTab();
    void scan();
    void explain();
    void choose(const worker::Target& target);

    worker::Target m_target;
    Offers m_offer;
    std::vector<worker::PortOffer> m_offers;
    Background m_background;
    QTreeWidget* m_ports = nullptr;
    Banner* m_remark = nullptr;
    QPushButton* m_open = nullptr;
};

} // namespace heddle::ui
