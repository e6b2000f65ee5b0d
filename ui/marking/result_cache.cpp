#include "ui/marking/result_cache.h"

#include <QDataStream>

namespace chalkgrid::ui {
namespace {

// Each binds all the members, so that a new one cannot be forgotten.
auto membersOf(check::Case& one) {
    auto& [a, b, c, d, e] = one;
    return std::tie(a, b, c, d, e);
}
auto membersOf(check::Answer& one) {
    auto& [a, b] = one;
    return std::tie(a, b);
}
auto membersOf(check::Run& one) {
    auto& [a, b, c, d, took, e, worked, f, peakBytes, lackedStack, untidied] = one;
    return std::tie(a, b, c, d, e, f);
}
auto membersOf(check::Call& one) {
    auto& [a, b, c, d] = one;
    return std::tie(a, b, c, d);
}
auto membersOf(check::Failure& one) {
    auto& [a, b, c, d, e, f, g] = one;
    return std::tie(a, b, c, d, e, f, g);
}
auto membersOf(check::GroupResult& one) {
    auto& [a, b, c, d] = one;
    return std::tie(a, b, c, d);
}
auto membersOf(check::Mistake& one) {
    auto& [a, b, c] = one;
    return std::tie(a, b, c);
}
auto membersOf(check::Misspelling& one) {
    auto& [a, b] = one;
    return std::tie(a, b);
}
auto membersOf(check::Finding& one) {
    auto& [a, b, c] = one;
    return std::tie(a, b, c);
}
auto membersOf(Phrase& one) {
    return one.members();
}
auto membersOf(check::SharedFeature& one) {
    auto& [a, b, c, d] = one;
    return std::tie(a, b, c, d);
}
auto membersOf(CheckError& one) {
    auto& [a, b, c, d, e, restsOnTime, input] = one;
    return std::tie(a, b, c, d, e);
}
auto membersOf(LineHints::Suspect& one) {
    auto& [a, b, c, d, e, f] = one;
    return std::tie(a, b, c, d, e, f);
}
auto membersOf(LineHints::Repair& one) {
    auto& [a, b, c, d] = one;
    return std::tie(a, b, c, d);
}
auto membersOf(LineHints& one) {
    auto& [a, b] = one;
    return std::tie(a, b);
}
auto membersOf(ProgramReport& one) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, isNearLimit, restsOnTime] =
        static_cast<check::Report&>(one);
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, one.program, one.passedOver,
                    one.confinement, one.wasRefused);
}

/// Writes a value to the stream or, if that is for reading, reads it.
template <class Value>
void transfer(QDataStream& stream, Value& value) {
    const auto plain = [&](auto& one) { stream.device()->isWritable() ? stream << one : stream >> one; };
    if constexpr (requires { membersOf(value); }) {
        std::apply([&](auto&... member) { (transfer(stream, member), ...); }, membersOf(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        QByteArray bytes = QByteArray::fromStdString(value);
        plain(bytes);
        value = bytes.toStdString();
    } else if constexpr (std::is_same_v<Value, std::vector<check::Said>>) {
        // There are tens of thousands, and most are the same.
        QByteArray bytes = qCompress(reinterpret_cast<const uchar*>(value.data()), std::ssize(value) * 2, 1);
        plain(bytes);
        bytes = qUncompress(bytes);
        value.resize(bytes.size() / 2);
        std::copy_n(bytes.constData(), value.size() * 2, reinterpret_cast<char*>(value.data()));
    } else if constexpr (std::is_same_v<Value, QString> || std::is_same_v<Value, QStringList>) {
        plain(value);
    } else if constexpr (requires { value.has_value(); }) {
        bool isThere = value.has_value();
        plain(isThere);
        if (isThere) {
            transfer(stream, value ? *value : value.emplace(typename Value::value_type{}));
        }
    } else if constexpr (requires { value.begin(); }) {
        std::size_t size = value.size();
        transfer(stream, size);
        value.resize(size);
        for (auto& item : value) {
            transfer(stream, item);
        }
    } else {
        auto number = static_cast<quint64>(value);
        plain(number);
        value = static_cast<Value>(number);
    }
}

void transferResult(QDataStream& stream, CheckResult& result) {
    std::size_t kind = result.index();
    transfer(stream, kind);
    if (kind != result.index()) {
        result = CheckError();
    }
    std::visit([&](auto& either) { transfer(stream, either); }, result);
}

} // namespace

std::optional<CheckResult> cachedResult(const DiskCache& cache, const QByteArray& key) {
    const std::optional<QByteArray> bytes = cache.load(key);
    if (!bytes) {
        return std::nullopt;
    }
    QDataStream stream(*bytes);
    CheckResult result;
    transferResult(stream, result);
    return result;
}

void cacheResult(const DiskCache& cache, const QByteArray& key, const CheckResult& result) {
    const auto* error = std::get_if<CheckError>(&result);
    if ((error != nullptr && error->isTeachers()) ||
        std::visit([](const auto& either) { return either.restsOnTime; }, result)) {
        return;
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    CheckResult copy = result;
    transferResult(stream, copy);
    cache.store(key, bytes);
}

LineHints rememberedHints(const DiskCache& cache, const QByteArray& key,
                          const std::function<LineHints()>& find) {
    QDataStream reading(cache.remembered(key, [&] {
        QByteArray bytes;
        QDataStream writing(&bytes, QIODevice::WriteOnly);
        LineHints found = find();
        transfer(writing, found);
        return bytes;
    }));
    LineHints hints;
    transfer(reading, hints);
    return hints;
}

} // namespace chalkgrid::ui
