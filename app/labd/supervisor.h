// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/labd/driver.h"
#include "app/labd/files.h"
#include "app/labd/groups.h"
#include "app/labd/manager.h"

#include <set>

namespace heddle::labd {

// One lab: its fabric, its managers and the requests of lab::Lab.
class Supervisor {
public:
    using Answer = Result<QJsonObject>;
    using Respond = std::function<void(const Answer&)>;

    Supervisor(Loop& loop, QString folder) : m_loop(loop), m_folder(std::move(folder)) {}

    void start(const lab::Options& options, const Respond& respond);
    void reapChildren();

private:
    Result<> prepare(const lab::Options& options);
    Result<> listenForClients();
    Result<QJsonObject> environmentOf(Node& node);
    void managerChanged(Manager& manager);
    void portChanged(Port& port);
    Manager* master();
    Node* proxy();
    Result<> startManagers();
    void whenSettled(bool needsMaster, Respond respond, int calmChecks = 0);
    bool isCalm();
    QJsonObject status();

    // In actions.cpp.
    void perform(const QJsonObject& request, const Respond& respond);
    Answer performOnLab(const QString& action, const QJsonObject& request);
    Answer performOnNode(const QString& action, Node& node, const QJsonObject& request);
    Answer performOnPort(const QString& action, Port& port, const QJsonObject& request);
    void changeMembership(Node& node, const QJsonObject& request, const Respond& respond);
    Answer plug(Node& node, int number, bool plugged);
    Answer sendReports(Node& node, const QJsonObject& request);
    void inject(Node& node, Bytes mad);

    Loop& m_loop;
    QString m_folder;
    QString m_library;
    Scenario m_scenario;
    std::optional<Sysfs> m_sysfs;
    std::unique_ptr<Medium> m_medium;
    std::optional<Driver> m_driver;
    std::optional<Groups> m_groups;
    std::deque<Manager> m_managers;
    Manager* m_master = nullptr;
    std::optional<Error> m_failure; // why the managers will not come up
    std::set<Port*> m_replugged;    // their hosts join again once they are active
    std::uint32_t m_lastReport = 0;
    Descriptor m_deviceSocket;
    Descriptor m_controlSocket;
};

// Reads one line of JSON at a time from `stream`, and sends the answer to each.
void serveJson(const std::shared_ptr<Stream>& stream,
               std::function<void(const QJsonObject&, const Supervisor::Respond&)> handler,
               std::function<void()> closed);

} // namespace heddle::labd
