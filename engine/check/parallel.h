#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace chalkgrid::check {

/// Starts work(0) to work(count - 1) in that order, on up to `workers` threads. The first exception stops
/// further starts and is thrown again here.
inline void forEachInParallel(std::size_t count, int workers, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::once_flag failing;
    std::exception_ptr failure;
    const auto serve = [&] {
        try {
            for (std::size_t i = next++; i < count; i = next++) {
                work(i);
            }
        } catch (...) {
            std::call_once(failing, [&] { failure = std::current_exception(); });
            next = count;
        }
    };
    std::vector<std::thread> helpers;
    for (std::size_t i = 1; i < std::min<std::size_t>(workers, count); ++i) {
        helpers.emplace_back(serve);
    }
    serve();
    for (std::thread& helper : helpers) {
        helper.join();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace chalkgrid::check
