// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/fuzz/harness.h"

#include <QCryptographicHash>
#include <QFile>

namespace heddle::fuzz {

constexpr const char* seedsVariable = "HEDDLE_FUZZ_SEEDS";

void addSeed(const QByteArray& input)
{
    const QByteArray name = QCryptographicHash::hash(input, QCryptographicHash::Sha1).toHex();
    QFile file(qEnvironmentVariable(seedsVariable) + u'/' + name);
    require(file.open(QIODevice::WriteOnly) && file.write(input) == input.size(), "the seed is written");
}

QByteArrayList partsOf(const QByteArray& input, qsizetype count)
{
    QByteArrayList parts;
    for (qsizetype start = 0; start <= input.size();) {
        const qsizetype mark = input.indexOf(partMark, start);
        const qsizetype end = mark < 0 ? input.size() : mark;
        parts << input.sliced(start, end - start);
        start = end + partMark.size();
    }
    if (count > 0)
        parts.resize(count);
    return parts;
}

void require(bool holds, const char* what)
{
    if (!holds)
        qFatal("It does not hold that %s", what);
}

} // namespace heddle::fuzz

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    [[maybe_unused]] static const auto* application = new QCoreApplication(*argc, *argv);
    if (qEnvironmentVariableIsSet(heddle::fuzz::seedsVariable)) {
        heddle::fuzz::makeSeeds();
        std::_Exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    heddle::fuzz::tryInput(QByteArray(data, static_cast<qsizetype>(size)));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return 0;
}
