// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace heddle::protocol {

template <typename T>
struct TaskValue {
    std::optional<T> value;

    void return_value(T result) { value.emplace(std::move(result)); }
    T take() { return std::move(*value); }
};

template <>
struct TaskValue<void> {
    void return_void() {}
    void take() {}
};

// A conversation. It starts when called, so two calls run side by side until they are awaited. Destroying it cancels
// it, with every request that it waits for; it must not destroy itself.
//
// g++ 12 destroys an aggregate or a lambda built inside a co_await expression twice: name it first.
template <typename T = void>
class [[nodiscard]] Task {
public:
    struct promise_type;
    using Handle = std::coroutine_handle<promise_type>;

    struct Return : std::suspend_always {
        std::coroutine_handle<> await_suspend(Handle done) noexcept { return done.promise().waiting; }
    };

    struct promise_type : TaskValue<T> {
        std::coroutine_handle<> waiting = std::noop_coroutine();

        Task get_return_object() { return Task(Handle::from_promise(*this)); }
        std::suspend_never initial_suspend() noexcept { return {}; }
        Return final_suspend() noexcept { return {}; }
        void unhandled_exception() { std::terminate(); }
    };

    Task() = default;
    Task(Task&& other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    Task& operator=(Task&& other) noexcept
    {
        Task old(std::exchange(m_handle, std::exchange(other.m_handle, {})));
        return *this;
    }
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    bool isRunning() const { return m_handle && !m_handle.done(); }

    // A separate awaiter, since g++ 12 copies a named one.
    struct Awaiter {
        Handle handle;

        bool await_ready() const noexcept { return handle.done(); }
        void await_suspend(std::coroutine_handle<> caller) noexcept { handle.promise().waiting = caller; }
        T await_resume() { return handle.promise().take(); }
    };
    Awaiter operator co_await() const noexcept { return {m_handle}; }

private:
    explicit Task(Handle handle) : m_handle(handle) {}

    Handle m_handle;
};

} // namespace heddle::protocol
