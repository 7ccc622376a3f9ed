// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/services/serveform.h"

#include "fabric/text.h"

#include <QGridLayout>

namespace heddle::ui::services {
namespace {

using Cause = sidr::Refusal::Cause;

// A valid offer, in which one field at a time is tried.
sidr::Offer sample()
{
    return {.id = sidr::serviceId(sidr::PortSpace::Udp, 1), .qpn = 2};
}

std::optional<std::uint32_t> numberIn(const TextField& field)
{
    const auto number = parseNumber(field.edit()->text().trimmed().toStdString());
    return number && *number <= UINT32_MAX ? std::optional(static_cast<std::uint32_t>(*number)) : std::nullopt;
}

template <typename T>
Result<> tryField(T sidr::Offer::* member, T value)
{
    sidr::Offer offer = sample();
    offer.*member = std::move(value);
    return checkOffer(offer);
}

} // namespace

ServeForm::ServeForm(std::function<bool(ServiceId)> isRegistered)
    : m_isRegistered(std::move(isRegistered)), m_id(new ServiceIdField("serveId")),
      m_qpn(new TextField("qpn", tr("Q&PN"), tr("Such as 0x000042"))),
      m_qkey(new TextField("qkey", tr("Q_&Key"), hexText(sidr::defaultQKey, 8))), m_data(new DataField("serveData")),
      m_mode(new QComboBox), m_modeField(new Field("mode", tr("&On a request"), m_mode)),
      m_register(new QPushButton(tr("&Register")))
{
    m_mode->addItems({tr("Answer automatically"), tr("Hold for me to decide")}); // in the order of Offer::Mode
    m_register->setObjectName("register");
    m_register->setDefault(true);
    m_modeField->addBeside(m_register);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(6);
    grid->addWidget(m_id, 0, 0);
    grid->addWidget(m_qpn, 0, 1);
    grid->addWidget(m_qkey, 0, 2);
    grid->addWidget(m_data, 1, 0, 1, 2);
    grid->addWidget(m_modeField, 1, 2);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 3);
    setFocusProxy(m_id);

    for (const TextField* field : std::initializer_list<TextField*>{m_id, m_qpn, m_qkey, m_data}) {
        connect(field, &TextField::changed, this, &ServeForm::check);
        connect(field, &TextField::entered, this, &ServeForm::submit);
    }
    connect(m_mode, &QComboBox::currentIndexChanged, this, &ServeForm::check);
    connect(m_register, &QPushButton::clicked, this, &ServeForm::submit);
    check();
}

std::optional<ServiceId> ServeForm::checkId()
{
    const auto id = m_id->check();
    if (m_id->isBlank())
        m_id->remark(tr("Linux serves only udp:PORT, ib:PORT and tcp:PORT."));
    if (!id)
        return std::nullopt;
    const Result<> valid = m_isRegistered(*id) ? fail(errorOf({Cause::Taken})) : tryField(&sidr::Offer::id, *id);
    if (!valid)
        m_id->complain(valid.error());
    else if (sidr::portOf(*id) < 1024)
        m_id->remark(QString::fromStdString(errorOf({Cause::Privileged}).subject), Field::Tone::Warning);
    return valid ? id : std::nullopt;
}

std::optional<std::uint32_t> ServeForm::checkQpn()
{
    const auto qpn = numberIn(*m_qpn);
    const Result<> valid = tryField(&sidr::Offer::qpn, qpn.value_or(0));
    if (valid || m_qpn->isBlank())
        m_qpn->remark(valid ? hexText(*qpn, 6) : QString());
    else
        m_qpn->complain(valid.error());
    return valid ? qpn : std::nullopt;
}

std::optional<std::uint32_t> ServeForm::checkQKey()
{
    const auto qkey = m_qkey->isBlank() ? sidr::defaultQKey : numberIn(*m_qkey);
    const Result<> valid = qkey ? tryField(&sidr::Offer::qkey, *qkey) : fail(tr("A Q_Key is a number of 32 bits."));
    if (!valid)
        m_qkey->complain(valid.error());
    else if (qkey != sidr::defaultQKey)
        m_qkey->remark(tr("A librdmacm client that has a QP accepts only 0x01234567."), Field::Tone::Warning);
    else
        m_qkey->remark({});
    return valid ? qkey : std::nullopt;
}

void ServeForm::check()
{
    const auto id = checkId();
    const auto qpn = checkQpn();
    const auto qkey = checkQKey();
    const auto parsed = parseData(m_data->edit()->text(), m_data->form()).and_then([](const Bytes& bytes) {
        return tryField(&sidr::Offer::data, bytes).map([&] { return bytes; });
    });
    m_data->report(parsed, sidr::answerRoom);
    const auto mode = static_cast<sidr::Offer::Mode>(m_mode->currentIndex());
    m_modeField->remark(mode == sidr::Offer::Mode::Hold
                            ? tr("Up to %1 wait, and more are rejected.").arg(sidr::queueLength)
                            : QString());
    m_offer = id && qpn && qkey && parsed ? std::optional(sidr::Offer{*id, *qpn, *qkey, *parsed, mode}) : std::nullopt;
    m_register->setEnabled(m_offer.has_value());
}

void ServeForm::submit()
{
    if (!m_offer)
        return;
    const sidr::Offer offer = *m_offer;
    m_id->edit()->clear(); // or the form would at once complain that the ID is registered
    emit submitted(offer);
}

} // namespace heddle::ui::services
