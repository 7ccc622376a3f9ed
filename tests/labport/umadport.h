// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lab/lab.h"
#include "tests/lab/labtest.h"
#include "wire/mad.h"

#include <QTest>
#include <infiniband/umad.h>
#include <netinet/in.h>

// A test that is itself a plain libibumad program on a lab.
namespace heddle::labtest {

struct Received {
    int result = 0; // the agent, or a negative errno
    int length = 0;
    int status = 0;
    int lid = 0;
    Bytes mad;
};

class UmadPort {
    Q_DISABLE_COPY_MOVE(UmadPort)

public:
    static constexpr int patience = 30'000;

    explicit UmadPort(const lab::Lab& lab, const QString& host = {})
    {
        qputenv("HEDDLE_LAB", lab.folder().toLocal8Bit());
        qputenv("HEDDLE_LAB_NODE", lab.environment(host).value("HEDDLE_LAB_NODE").toLatin1());
        umad_port_t port{};
        if (umad_get_port(nullptr, 0, &port) != 0)
            qFatal("No port");
        lid = static_cast<int>(port.base_lid);
        smLid = static_cast<int>(port.sm_lid);
        keys.assign(port.pkeys, port.pkeys + port.pkeys_size);
        umad_release_port(&port);
        fd = umad_open_port(nullptr, 0);
    }
    ~UmadPort() { umad_close_port(fd); }

    int add(int managementClass, int version, int rmpp = 0, int method = 0) const
    {
        long mask[16 / sizeof(long)] = {method ? 1L << method : 0};
        return umad_register(fd, managementClass, version, static_cast<std::uint8_t>(rmpp), mask);
    }

    int send(int agent, int to, const Bytes& mad, int timeout = patience, int retries = 0) const
    {
        Bytes buffer(umad_size());
        buffer.insert(buffer.end(), mad.begin(), mad.end());
        umad_set_addr(buffer.data(), to, wire::mad::isSmp(mad) ? 0 : 1, 0, static_cast<int>(0x80010000));
        umad_set_pkey(buffer.data(), keyIndex);
        return umad_send(fd, agent, buffer.data(), static_cast<int>(mad.size()), timeout, retries);
    }

    Received receive(int room = 256, int timeout = patience) const
    {
        Bytes buffer(umad_size() + room);
        Received received{.length = room};
        received.result = umad_recv(fd, buffer.data(), &received.length, timeout);
        if (received.result >= 0) {
            received.status = umad_status(buffer.data());
            received.lid = ntohs(umad_get_mad_addr(buffer.data())->lid);
            const ByteView mad = slice(buffer, umad_size(), received.length);
            received.mad.assign(mad.begin(), mad.end());
        }
        return received;
    }

    int fd = -1;
    int lid = 0;
    int smLid = 0;
    int keyIndex = 0;
    std::vector<std::uint16_t> keys;
};

// The loader takes a preload library only at the start, so the test runs itself again with it.
template <typename Test>
int runPreloaded(int argc, char** argv)
{
    const QByteArray library = lab::findCompanion("libheddle-labport.so").toLocal8Bit();
    if (library.isEmpty())
        return 1;
    if (qgetenv("LD_PRELOAD") != library) {
        qputenv("LD_PRELOAD", library);
        return execv("/proc/self/exe", argv);
    }
    const QCoreApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace heddle::labtest
