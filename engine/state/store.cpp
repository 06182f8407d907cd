#include "state/store.hpp"

#include <algorithm>
#include <utility>

namespace dogear {
namespace {

// Copy-on-write: creates the node, or copies it if another store shares it.
template <class Node>
Node& unshare(std::shared_ptr<void>& node) {
    if (!node) {
        node = std::make_shared<Node>();
    } else if (node.use_count() > 1) {
        node = std::make_shared<Node>(*static_cast<const Node*>(node.get()));
    }
    return *static_cast<Node*>(node.get());
}

}  // namespace

const Store::Page* Store::page(std::uint32_t number) const {
    const void* node = root_.get();
    for (unsigned level = levels; level > 0 && node != nullptr; --level) {
        node = (*static_cast<const Branch*>(node))[digit(number, level - 1)].get();
    }
    return static_cast<const Page*>(node);
}

const Value* Store::find(std::uint32_t number, Key key) const {
    const Page* settings = page(number);
    return settings == nullptr ? nullptr : find_property_value(*settings, key);
}

Store::Page& Store::unshared(std::uint32_t number) {
    std::shared_ptr<void>* node = &root_;
    for (unsigned level = levels; level > 0; --level) node = &unshare<Branch>(*node)[digit(number, level - 1)];
    return unshare<Page>(*node);
}

Value Store::exchange(std::uint32_t number, Key key, Value value) {
    Page& settings = unshared(number);
    size_ += value.size();
    const auto place = std::ranges::lower_bound(settings, key, {}, &PropertyValue::key);
    if (place == settings.end() || place->key != key) {
        settings.insert(place, {key, std::move(value)});
        return {};
    }
    size_ -= place->value.size();
    return std::exchange(place->value, std::move(value));
}

void Store::erase(std::uint32_t number, Key key) {
    const Value* value = find(number, key);
    if (value == nullptr) return;
    size_ -= value->size();
    std::erase_if(unshared(number), [key](const PropertyValue& setting) { return setting.key == key; });
}

void Store::replace(std::uint32_t number, Page settings) {
    if (settings.empty() && page(number) == nullptr) return;
    Page& mine = unshared(number);
    for (const PropertyValue& setting : mine) size_ -= setting.value.size();
    for (const PropertyValue& setting : settings) size_ += setting.value.size();
    mine = std::move(settings);
}

void Store::compare(const Store& other, const Visit& visit) const {
    compare(root_.get(), other.root_.get(), levels, 0, visit);
}

void Store::compare(const void* mine, const void* theirs, unsigned level, std::uint32_t number, const Visit& visit) {
    if (level == 0) {
        const Page empty;
        const auto page_of = [&](const void* node) -> const Page& {
            return node == nullptr ? empty : *static_cast<const Page*>(node);
        };
        if (mine != theirs) visit(number, page_of(mine), page_of(theirs));
        return;
    }
    const auto child = [](const void* node, unsigned i) {
        return node == nullptr ? nullptr : (*static_cast<const Branch*>(node))[i].get();
    };
    for (unsigned i = 0; mine != theirs && i < 1U << bits; ++i) {
        if (child(mine, i) != child(theirs, i))
            compare(child(mine, i), child(theirs, i), level - 1, number << bits | i, visit);
    }
}

}  // namespace dogear
