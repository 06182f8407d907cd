// An ordered set whose copies share their storage until one of them changes (copy on write).
// A set such as "every thing in the game" is held by many variables at once, and is copied at every read.
#pragma once

#include <functional>
#include <iterator>
#include <memory>
#include <set>
#include <utility>

namespace dogear {

template <class T, class Less = std::less<T>>
class SharedSet {
public:
    SharedSet() = default;
    SharedSet(std::initializer_list<T> members) : members_(std::make_shared<Members>(members)) {}
    template <std::input_iterator Iterator>
    SharedSet(Iterator first, Iterator last) : members_(std::make_shared<Members>(first, last)) {}

    auto begin() const { return members().begin(); }
    auto end() const { return members().end(); }
    auto rbegin() const { return members().rbegin(); }
    std::size_t size() const { return members().size(); }
    bool empty() const { return members().empty(); }
    bool contains(const T& member) const { return members().contains(member); }
    bool operator==(const SharedSet& other) const { return members_ == other.members_ || members() == other.members(); }

    void insert(const T& member) {
        if (contains(member)) return;
        if (members_.use_count() != 1) members_ = std::make_shared<Members>(members());
        members_->insert(member);
    }

    // Adds the other set's members. This takes time in proportion to the smaller of the two.
    void merge(SharedSet other) {
        if (members_ == other.members_) return;
        if (other.size() > size()) std::swap(members_, other.members_);
        for (const T& member : other) insert(member);
    }

private:
    using Members = std::set<T, Less>;

    const Members& members() const {
        static const Members none;
        return members_ ? *members_ : none;
    }

    std::shared_ptr<Members> members_;
};

}  // namespace dogear
