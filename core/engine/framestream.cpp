// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/framestream.h"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <sys/socket.h>

namespace heddle::engine {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers cross the pipe as they lie in memory");

constexpr std::string_view greeting = "\nheddle-agent\n";
constexpr std::uint32_t largestFrame = 1U << 30;
constexpr std::size_t longestBanner = 1U << 20;

template <typename T>
concept Tied = requires(T value) { value.tie(); };
template <typename T>
concept Sequence = requires(T value) { value.resize(0); };

// Walks a message's members, to write them or to read them.
template <bool writing>
struct Codec {
    std::conditional_t<writing, Bytes&, ByteView> bytes;
    bool ok = true;

    void raw(void* data, std::size_t size)
    {
        if constexpr (writing) {
            bytes.insert(bytes.end(), static_cast<std::uint8_t*>(data), static_cast<std::uint8_t*>(data) + size);
        } else {
            ok = ok && size <= bytes.size();
            if (ok && size > 0)
                std::memcpy(data, bytes.data(), size);
            bytes = slice(bytes, size);
        }
    }

    template <typename T>
    void operator()(T& value)
    {
        if constexpr (Tied<T>) {
            std::apply([this](auto&... members) { ((*this)(members), ...); }, value.tie());
        } else if constexpr (Sequence<T>) {
            auto count = static_cast<std::uint32_t>(value.size());
            (*this)(count);
            if constexpr (!writing) {
                ok = ok && count <= bytes.size();
                value.resize(ok ? count : 0);
            }
            if constexpr (Tied<typename T::value_type>)
                std::ranges::for_each(value, std::ref(*this));
            else
                raw(value.data(), value.size() * sizeof(typename T::value_type));
        } else {
            static_assert(std::has_unique_object_representations_v<T> && !std::is_same_v<T, bool>);
            raw(&value, sizeof value);
        }
    }

    template <typename T>
    void operator()(std::optional<T>& value)
    {
        std::uint8_t present = value.has_value();
        (*this)(present);
        if (present)
            (*this)(value ? *value : value.emplace());
    }

    template <typename... Kinds>
    void operator()(std::variant<Kinds...>& value)
    {
        auto index = static_cast<std::uint8_t>(value.index());
        (*this)(index);
        if constexpr (!writing) {
            std::uint8_t each = 0;
            ok = ok && ((each++ == index && (value = Kinds(), true)) || ...);
        }
        std::visit(std::ref(*this), value);
    }
};

} // namespace

FrameStream::FrameStream(int in, int out, Poller& poller)
    : m_in(in), m_out(out), m_poller(poller), m_pending(greeting.begin(), greeting.end())
{
    for (const int fd : {in, out})
        fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
    m_poller.watch(in, true, false);
    std::uint32_t version = agentProtocol;
    Codec<true>{m_pending}(version);
    flush();
}

void FrameStream::write(Command command)
{
    append(command);
}

void FrameStream::write(Event event)
{
    append(event);
}

template <typename Message>
void FrameStream::append(Message& message)
{
    std::uint32_t size = 0;
    const std::size_t start = m_pending.size();
    Codec<true> codec{m_pending};
    codec(size);
    codec(message);
    size = static_cast<std::uint32_t>(m_pending.size() - start - sizeof size);
    std::memcpy(&m_pending[start], &size, sizeof size);
}

void FrameStream::flush()
{
    while (m_written < m_pending.size()) {
        const ByteView rest = slice(m_pending, m_written);
        // send() spares the console a SIGPIPE. The agent may be on a pipe, and ignores that signal.
        ssize_t count = ::send(m_out, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (count < 0 && errno == ENOTSOCK)
            count = ::write(m_out, rest.data(), rest.size());
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            break;
        m_written += count < 0 ? rest.size() : count; // the reading side reports a broken stream
    }
    if (m_written == m_pending.size()) {
        m_pending = Bytes();
        m_written = 0;
    }
    if (std::exchange(m_awaitsRoom, !m_pending.empty()) != m_awaitsRoom)
        m_poller.watch(m_out, m_out == m_in, m_awaitsRoom);
}

void FrameStream::fill()
{
    std::array<std::uint8_t, 1 << 16> chunk; // not zeroed, as this runs for each MAD
    for (int turn = 0; turn < 64 && !m_ended; ++turn) {
        const ssize_t count = ::read(m_in, chunk.data(), chunk.size());
        m_ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
        if (count <= 0)
            return;
        m_bytesRead += count;
        m_received.insert(m_received.end(), chunk.begin(), chunk.begin() + count);
    }
}

Result<> FrameStream::passGreeting()
{
    const auto found = std::ranges::search(m_received, greeting);
    Codec<false> codec{ByteView(found.end(), m_received.end())};
    std::uint32_t version = 0;
    codec(version);
    if (!codec.ok)
        return m_received.size() > longestBanner ? fail(Error::Kind::Malformed, "heddle-agent") : Result<>();
    if (version != agentProtocol)
        return fail(Error::Kind::AgentVersion, {}, static_cast<int>(version));
    m_received.erase(m_received.begin(), found.end() + sizeof version);
    m_greeted = true;
    return {};
}

template <typename Message>
Result<std::vector<Message>> FrameStream::read()
{
    fill();
    if (const auto passed = m_greeted ? Result<>() : passGreeting(); !passed)
        return fail(passed.error());
    std::vector<Message> messages;
    std::size_t used = 0;
    for (std::uint32_t size = 0; m_greeted; used += sizeof size + size) {
        Codec<false> codec{slice(m_received, used)};
        codec(size);
        if (codec.ok && size > largestFrame)
            return fail(Error::Kind::Malformed, "heddle-agent");
        if (!codec.ok || codec.bytes.size() < size)
            break;
        codec.bytes = codec.bytes.first(size);
        codec(messages.emplace_back());
        if (!codec.ok)
            return fail(Error::Kind::Malformed, "heddle-agent");
    }
    if (used > 0)
        m_received = Bytes(m_received.begin() + static_cast<std::ptrdiff_t>(used), m_received.end());
    if (m_ended && messages.empty())
        return fail(Error::Kind::AgentGone);
    return messages;
}

template Result<std::vector<Command>> FrameStream::read();
template Result<std::vector<Event>> FrameStream::read();

} // namespace heddle::engine
