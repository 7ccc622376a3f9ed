// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/ssh/sshd.h"

#include <QDeadlineTimer>
#include <deque>
#include <random>

namespace heddle::endurance {

// Does harm to the demo lab and to the link to it, in an order that follows from the seed. One thread at a time.
class Faults {
public:
    // `lost` tells whether the window knows that its link is gone.
    Faults(const lab::Lab& lab, const testing::Sshd& sshd, const std::atomic<bool>& lost, unsigned seed);

    // Goes on until the time is up and each kind has had a turn. Some cables stay out, and all else is mended.
    void run(QDeadlineTimer end);
    const QMap<QString, int>& counts() const { return m_counts; }

private:
    using Fault = void (Faults::*)();

    void flapLink();
    void pullCable();
    void removeSwitch();
    void renameHost();
    void changeGroup();
    void failOver();
    void killManagers();
    void dropSsh();
    void stallSsh();

    void smallFault();
    void unplug(const QString& node, int port);
    std::pair<QString, int> anyCable();
    QString anyOf(const char* stem, int count, int digits);
    int below(int limit) { return static_cast<int>(m_random() % limit); }
    void pause(int mostMs);
    void note(const QString& kind, const QString& detail = {});

    const lab::Lab& m_lab;
    const testing::Sshd& m_sshd;
    const std::atomic<bool>& m_lost;
    std::mt19937 m_random;
    std::vector<Fault> m_deck;
    std::deque<std::pair<QString, int>> m_unplugged;
    std::optional<std::pair<QString, Gid>> m_joined;
    QMap<QString, int> m_counts;
    int m_decks = 0;
};

} // namespace heddle::endurance
