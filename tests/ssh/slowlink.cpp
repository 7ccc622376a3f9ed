// SPDX-License-Identifier: GPL-3.0-or-later
// A ProxyCommand to a port on loopback. usage: slowlink PORT FILE
// FILE, which is read again as it changes, holds "delay MS" (the round trip), "cut BYTES" (after so many more toward
// the server), "down" or "silent" (nothing passes, and the server does not hear that the client has left).
#include <arpa/inet.h>
#include <array>
#include <chrono>
#include <csignal>
#include <deque>
#include <fstream>
#include <netinet/tcp.h>
#include <poll.h>
#include <thread>
#include <unistd.h>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Orders {
    std::string word;
    long number = 0;

    explicit Orders(const char* path) { std::ifstream(path) >> word >> number; }
    std::chrono::microseconds oneWay() const { return word == "delay" ? number * 500us : 0us; }
};

// Carries one direction until its source ends.
void carry(int from, int to, const char* path, bool mayCut)
{
    std::deque<std::pair<Clock::time_point, std::string>> underWay;
    std::array<char, 1 << 16> chunk{};
    long passed = 0;
    for (bool open = true; open || !underWay.empty();) {
        const auto pause = underWay.empty()
                               ? 50ms
                               : std::chrono::ceil<std::chrono::milliseconds>(underWay.front().first - Clock::now());
        pollfd source{open ? from : -1, POLLIN};
        const bool readable = poll(&source, 1, static_cast<int>(std::max(pause, 0ms).count())) > 0;
        const Orders orders(path);
        if (orders.word == "silent") {
            // ssh hangs up on its proxy when it leaves.
            std::signal(SIGHUP, SIG_IGN);
            std::this_thread::sleep_for(60s);
        }
        const ssize_t count = readable ? read(from, chunk.data(), chunk.size()) : 0;
        open = open && (!readable || count > 0);
        if (count > 0)
            underWay.emplace_back(Clock::now() + orders.oneWay(), std::string(chunk.data(), count));
        passed = orders.word == "cut" && mayCut ? passed + count : 0;
        if (orders.word == "down" || orders.word == "silent" || passed > orders.number)
            _exit(1);
        for (; !underWay.empty() && underWay.front().first <= Clock::now(); underWay.pop_front()) {
            if (write(to, underWay.front().second.data(), underWay.front().second.size()) < 0)
                return;
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(std::stoi(argv[1]))), {htonl(INADDR_LOOPBACK)}};
    const int on = 1;
    std::this_thread::sleep_for(2 * Orders(argv[2]).oneWay()); // TCP's handshake
    if (server < 0 || setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) < 0 ||
        connect(server, reinterpret_cast<const sockaddr*>(&address), sizeof address) < 0)
        return 1;
    std::thread([&] {
        carry(STDIN_FILENO, server, argv[2], true);
        shutdown(server, SHUT_WR);
    }).detach();
    carry(server, STDOUT_FILENO, argv[2], false);
    _exit(0);
}
