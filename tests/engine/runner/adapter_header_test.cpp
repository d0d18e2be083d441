#include "resources/adapters/pathwise_adapter.h"
#include "tests/support/test_registry.h"

#include <array>
#include <iterator>

namespace pathwise::test {
namespace {

struct FirstTwo {
    std::array<int, 3> numbers{4, 5, 6};

    [[nodiscard]] auto begin() const { return std::counted_iterator(numbers.begin(), 2); }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
};

} // namespace

class AdapterHeaderTest : public QObject {
    Q_OBJECT

private slots:
    void observesARangeThatEndsInASentinel()
    {
        QCOMPARE(QString::fromStdString(pathwise_adapter::detail::toJson(FirstTwo())), "[4,5]");
    }
};

PATHWISE_TEST(AdapterHeaderTest)

} // namespace pathwise::test

#include "adapter_header_test.moc"
