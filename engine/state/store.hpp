// The values that play has assigned, laid over the content's defaults.
//
// A tree of fixed depth whose copies share every branch that neither has changed. So a copy (a checkpoint, a save
// on another thread) costs one pointer, a change costs one path, and a comparison costs what differs: none of them
// depends on the size of the world.
#pragma once

#include <array>
#include <functional>
#include <memory>

#include "content/content.hpp"

namespace dogear {

class Store {
public:
    using Page = std::vector<PropertyValue>;

    // A page holds some of one object's properties; see Object::page_of. Null if nothing on it is assigned.
    const Page* page(std::uint32_t number) const;
    const Value* find(std::uint32_t number, Key key) const;
    // Sets a property and returns its old value, or none.
    Value exchange(std::uint32_t number, Key key, Value value);
    void erase(std::uint32_t number, Key key);
    void replace(std::uint32_t number, Page settings);

    // Visits, in order, each page that the two do not share. Against an empty store, that is every page.
    using Visit = std::function<void(std::uint32_t number, const Page& mine, const Page& theirs)>;
    void compare(const Store& other, const Visit& visit) const;

    // The sum of Value::size over all that is assigned.
    std::uint64_t size() const { return size_; }

private:
    static constexpr unsigned bits = 3;  // wider branches read faster, but cost more to copy in a full world
    static constexpr unsigned levels = 8;
    static_assert(limit::objects * 2 <= std::size_t{1} << (bits * levels));
    using Branch = std::array<std::shared_ptr<void>, 1U << bits>;  // of branches, or at the last level of pages

    static unsigned digit(std::uint32_t number, unsigned level) { return (number >> (bits * level)) % (1U << bits); }
    static void compare(const void* mine, const void* theirs, unsigned level, std::uint32_t number, const Visit& visit);
    Page& unshared(std::uint32_t number);

    std::shared_ptr<void> root_;
    std::uint64_t size_ = 0;
};

}  // namespace dogear
