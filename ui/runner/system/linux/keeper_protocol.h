#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <utility>

// What Chalkgrid and chalkgrid-keeper say to each other, over a socket that is the keeper's standard input.
namespace chalkgrid::keeper {

// Versions of Landlock. Debian 12's headers stop at 2.
inline constexpr int abiWithRefer = 2;
inline constexpr int abiWithTruncate = 3;
inline constexpr int abiWithPorts = 4;
inline constexpr int abiWithScopes = 6;

/// Starts a packet. Then come the folder, the arguments, the environment and the readable paths, each ended
/// by a NUL. The program's three standard streams travel with it.
struct Request {
    int megabytes = 0;
    bool freesStack = false; ///< Of its limit, which Chalkgrid then watches over.
    int arguments = 0;
    int variables = 0;
    int port = 0; ///< The one that it may use, if the keeper allows TCP at all.
};

/// Sent once the program and all that it started have ended.
struct Reply {
    enum class Step : int { Ran, Start, Confine };

    Step step = Step::Ran; ///< The one that failed, if any did.
    int value = 0;         ///< The wait status, or else errno.
    std::chrono::microseconds worked{};
    std::size_t peakBytes = 0;
};

using Streams = std::array<int, 3>;

/// A packet, and room for the streams beside it.
struct Packet {
    Packet(char* bytes, std::size_t size) : data{bytes, size} {
        header.msg_iov = &data;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = control.size();
    }
    Packet(const Packet&) = delete;

    iovec data;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Streams))> control{};
    msghdr header{};
};

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    [[nodiscard]] int get() const { return number_; }
    [[nodiscard]] bool isOpen() const { return number_ >= 0; }
    void close() {
        if (isOpen()) {
            ::close(std::exchange(number_, -1));
        }
    }

private:
    int number_ = -1;
};

} // namespace chalkgrid::keeper
