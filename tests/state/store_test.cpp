// Copies of the property store are independent, and cheap to compare.
#include "state/store.hpp"

#include "support/games.hpp"

namespace dogear {
namespace {

TEST(Store, EveryCopyKeepsWhatItHad) {
    using Model = std::map<std::pair<std::uint32_t, Key>, double>;
    Rng dice{3};
    std::vector<std::pair<Store, Model>> copies(1);
    for (int round = 0; round < 1500; ++round) {
        if (round % 50 == 0) copies.push_back(dice.pick(copies));
        auto& [store, model] = copies[dice.next() % copies.size()];
        const auto page = static_cast<std::uint32_t>(dice.roll(0, 30) * (round % 3 == 0 ? 40'000 : 1));
        const auto key = static_cast<Key>(dice.roll(0, 4));
        if (dice.roll(0, 3) == 0) {
            store.erase(page, key);
            model.erase({page, key});
        } else {
            store.exchange(page, key, round);
            model[{page, key}] = round;
        }
    }
    for (const auto& [store, model] : copies) {
        Model found;
        store.compare(Store(), [&](std::uint32_t number, const Store::Page& page, const Store::Page& /*none*/) {
            for (const PropertyValue& setting : page) found[{number, setting.key}] = setting.value.number();
        });
        EXPECT_EQ(found, model);
        EXPECT_EQ(store.size(), model.size());
    }
}

TEST(Store, ComparingACheckpointVisitsOnlyWhatChanged) {
    Store store;
    for (std::uint32_t page = 0; page < 5000; ++page) store.exchange(page, Key::visible, false);
    const Store checkpoint = store;
    store.exchange(1234, Key::visible, true);
    std::vector<std::uint32_t> visited;
    store.compare(checkpoint, [&](std::uint32_t number, const Store::Page& /*mine*/, const Store::Page& /*theirs*/) {
        visited.push_back(number);
    });
    EXPECT_THAT(visited, testing::ElementsAre(1234));
}

}  // namespace
}  // namespace dogear
