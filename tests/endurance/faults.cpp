// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/endurance/faults.h"

#include <QLoggingCategory>

namespace heddle::endurance {
namespace {

Q_LOGGING_CATEGORY(faultLog, "endurance", QtWarningMsg)

constexpr double lostShare = 0.1;
constexpr std::size_t mostUnplugged = 4;

void must(const Result<>& result)
{
    if (!result)
        qFatal("The lab says: %s", result.error().subject.c_str());
}

void waitUntil(const char* what, const std::function<bool()>& holds)
{
    for (const QDeadlineTimer end(180'000); !holds(); QThread::msleep(50)) {
        if (end.hasExpired())
            qFatal("Waited in vain until %s", what);
    }
}

} // namespace

Faults::Faults(const lab::Lab& lab, const testing::Sshd& sshd, const std::atomic<bool>& lost, unsigned seed)
    : m_lab(lab), m_sshd(sshd), m_lost(lost), m_random(seed)
{
}

void Faults::run(QDeadlineTimer end)
{
    must(m_lab.loseMads(lostShare));
    while (!end.hasExpired() || (m_decks == 1 && !m_deck.empty()) || m_decks == 0) {
        if (m_deck.empty()) {
            m_deck = {&Faults::flapLink,   &Faults::pullCable,   &Faults::removeSwitch,
                      &Faults::renameHost, &Faults::changeGroup, &Faults::failOver};
            // The slow ones take turns.
            m_deck.push_back(m_decks % 3 == 2 ? &Faults::stallSsh : &Faults::dropSsh);
            m_deck.push_back(m_decks++ % 2 == 1 ? &Faults::killManagers : &Faults::removeSwitch);
            m_deck.insert(m_deck.end(), 4, &Faults::smallFault);
            std::ranges::shuffle(m_deck, m_random);
        }
        (this->*m_deck.back())();
        m_deck.pop_back();
        pause(1000);
    }
    // A lost link or manager ends in a full read, which would hide whatever following has missed.
    for (int left = 4; left > 0; --left) {
        smallFault();
        pause(1000);
    }
    must(m_lab.loseMads(0));
}

void Faults::smallFault()
{
    constexpr std::array faults{&Faults::flapLink,     &Faults::pullCable,  &Faults::pullCable,
                                &Faults::removeSwitch, &Faults::renameHost, &Faults::changeGroup};
    (this->*faults[below(faults.size())])();
}

void Faults::flapLink()
{
    const auto [node, port] = below(10) == 0 ? std::pair(m_lab.host(), 1) : anyCable();
    note("flapping links", node + u':' + QString::number(port));
    must(m_lab.flap(node, port, 1 + below(3)));
}

void Faults::pullCable()
{
    const auto [node, port] = anyCable();
    note("cables pulled", node + u':' + QString::number(port));
    unplug(node, port);
}

void Faults::removeSwitch()
{
    const QString node = below(2) ? anyOf("leaf", 6, 2) : anyOf("spine", 3, 2);
    note("switches removed", node);
    unplug(node, 0);
}

void Faults::unplug(const QString& node, int port)
{
    must(m_lab.unplug(node, port));
    m_unplugged.emplace_back(node, port);
    for (; m_unplugged.size() > 1U + below(mostUnplugged); m_unplugged.pop_front()) {
        const auto& [oldNode, oldPort] = m_unplugged.front();
        note("put back", oldNode + u':' + QString::number(oldPort));
        must(m_lab.replug(oldNode, oldPort));
    }
}

void Faults::renameHost()
{
    const QString node = anyOf("storage", 8, 2);
    note("hosts renamed", node);
    must(m_lab.setDescription(node, node.toUtf8() + " mlx5_" + QByteArray::number(below(100))));
}

// The SA may refuse, or be dead.
void Faults::changeGroup()
{
    note("groups made or ended");
    if (const auto joined = std::exchange(m_joined, {})) {
        (void)m_lab.leave(joined->first, joined->second);
        return;
    }
    m_joined = {anyOf("storage", 8, 2), Gid{0xff12401bffff0000, 0x0f090900U + below(8)}};
    (void)m_lab.join(m_joined->first, m_joined->second);
}

void Faults::failOver()
{
    note("failovers");
    const auto hasMaster = [this] { return m_lab.managerPid() != 0; };
    waitUntil("there is a master to kill", [this] { return m_lab.killManager().has_value(); });
    pullCable();
    waitUntil("the standby takes over", hasMaster);
    pause(3000);
    must(m_lab.restartManager());
}

void Faults::killManagers()
{
    note("both managers killed");
    for (int left = 2; left > 0; --left)
        waitUntil("there is a master to kill", [this] { return m_lab.killManager().has_value(); });
    pullCable();
    pause(4000);
    must(m_lab.restartManager());
}

void Faults::dropSsh()
{
    note("ssh dropped");
    m_sshd.setLink("mgmt", "down");
    waitUntil("the window notices that ssh has ended", [this] { return m_lost.load(); });
    pullCable();
    pause(1500);
    m_sshd.setLink("mgmt", "");
}

void Faults::stallSsh()
{
    note("ssh stalled");
    m_sshd.setLink("mgmt", "silent");
    pullCable();
    waitUntil("the window gives up on a silent link", [this] { return m_lost.load(); });
    m_sshd.setLink("mgmt", "");
}

std::pair<QString, int> Faults::anyCable()
{
    if (below(2))
        return {anyOf("gpu", 96, 3), 1};
    return {anyOf("leaf", 7, 2), 25 + below(8)};
}

QString Faults::anyOf(const char* stem, int count, int digits)
{
    return stem + QString::number(1 + below(count)).rightJustified(digits, u'0');
}

void Faults::pause(int mostMs)
{
    QThread::msleep(below(mostMs));
}

void Faults::note(const QString& kind, const QString& detail)
{
    ++m_counts[kind];
    qCDebug(faultLog).noquote() << kind << detail;
}

} // namespace heddle::endurance
