// A script value: JSON's types, and references to the game's objects.
// Copies share their storage until one of them changes, so copying a value, or a whole State, is cheap.
#pragma once

#include <atomic>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/geometry.hpp"

namespace dogear {

// An object's index in one Content. It is never written to a file: saves name objects by their paths.
enum class ObjectId : std::uint32_t { game, globals, profile, none = UINT32_MAX };

class Value;
struct Field;
using List = std::vector<Value>;
using Record = std::map<std::string, Field, std::less<>>;

class Value {
public:
    enum class Type : std::uint8_t { none, boolean, number, object, text, list, record };

    Value() = default;
    Value(bool truth) : type_(Type::boolean), number_(truth ? 1 : 0) {}
    Value(double number) : type_(Type::number), number_(number) {}
    Value(std::integral auto number) : Value(static_cast<double>(number)) {}
    Value(ObjectId object);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List list);
    Value(Record record);
    Value(Point point);
    explicit Value(const Polygon& polygon);

    Value(const Value& other) : type_(other.type_) {
        if (on_heap()) {
            heap_ = other.heap_;
            heap_->shares.fetch_add(1, std::memory_order_relaxed);
        } else {
            number_ = other.number_;
        }
    }
    Value(Value&& other) noexcept { take(other); }
    Value& operator=(const Value& other) { return *this = Value(other); }
    Value& operator=(Value&& other) noexcept {
        Value incoming(std::move(other));  // `other` may be an entry of this value
        if (on_heap()) release();
        take(incoming);
        return *this;
    }
    ~Value() {
        if (on_heap()) release();
    }

    Type type() const { return type_; }
    bool is(Type wanted) const { return type() == wanted; }
    bool is_none() const { return is(Type::none); }
    bool is_point() const;
    bool is_whole() const;

    // Each throws an Error if the value is of another type.
    bool truth() const { return checked(Type::boolean).number_ != 0; }
    double number() const { return checked(Type::number).number_; }
    std::int64_t whole() const;
    ObjectId object() const {
        return is_none() ? ObjectId::none
                         : static_cast<ObjectId>(static_cast<std::uint32_t>(checked(Type::object).number_));
    }
    const std::string& text() const;
    const List& list() const;
    const Record& record() const;
    Point point() const;
    Polygon polygon() const;

    std::size_t characters() const { return static_cast<std::size_t>(checked(Type::text).heap_->count); }

    // A record's field, or null.
    const Value* find(std::string_view name) const;

    // How many values this is, with all that it holds and as if no copies were shared. Text counts one more for every
    // 16 bytes, and a field's name counts as text. A few statements can nest copies of copies until saving or
    // comparing them would never end, so this and the depth of nesting are kept current for the limits to check.
    std::uint64_t size() const;
    int depth() const { return on_heap() ? heap_->depth : 0; }
    // Whether the next change must first make a copy.
    bool is_shared() const { return on_heap() && heap_->shares.load(std::memory_order_relaxed) > 1; }

    void append(Value entry);
    void insert(std::size_t index, Value entry);
    void append_text(std::string_view more);
    void erase(std::size_t index);
    // Both return the old entry, so that a nested value can be taken out, changed in place, and put back.
    Value exchange(std::size_t index, Value entry);
    Value exchange(std::string_view name, Value field);

    bool operator==(const Value& other) const;

private:
    // A tagged union, not std::variant over shared_ptr: a large save is little else than moving and freeing these, and
    // this is two thirds of the size, with moves that compile to two stores.
    struct Heap {
        std::atomic<std::uint32_t> shares = 1;
        int depth = 0;
        std::uint64_t count = 0;  // the size of a list's or record's entries; for text, its characters
    };
    template <class Held>
    struct Storage : Heap {
        explicit Storage(Held held) : entries(std::move(held)) {}
        Held entries;
    };

    bool on_heap() const { return type_ >= Type::text; }
    const Value& checked(Type wanted) const {
        if (type_ != wanted) wrong_type(wanted);
        return *this;
    }
    // Moves `other` into this value, which must not own any storage.
    void take(Value& other) noexcept {
        type_ = std::exchange(other.type_, Type::none);
        std::memcpy(&number_, &other.number_, sizeof number_);
    }
    void release() noexcept;
    template <class Held>
    Storage<Held>& unshared(Type wanted);
    [[noreturn]] void wrong_type(Type wanted) const;

    Type type_ = Type::none;
    union {
        double number_ = 0;  // also a truth, or an object's id
        Heap* heap_;
    };
};

// One field of a record.
struct Field {
    Value value;
    bool assigned = false;  // true once play has set it; saves omit other fields, so those follow the data files
    bool operator==(const Field& other) const { return value == other.value; }
};

inline Value::Value(std::string_view text) : Value(std::string(text)) {}
inline Value::Value(const char* text) : Value(std::string(text)) {}
inline const std::string& Value::text() const {
    return static_cast<const Storage<std::string>*>(checked(Type::text).heap_)->entries;
}
inline const List& Value::list() const { return static_cast<const Storage<List>*>(checked(Type::list).heap_)->entries; }
inline std::uint64_t size_of_text(std::string_view text) { return 1 + text.size() / 16; }
inline std::uint64_t Value::size() const {
    return is(Type::text) ? size_of_text(text()) : 1 + (on_heap() ? heap_->count : 0);
}

// "a number", "text" and so on, for messages.
std::string_view describe(Value::Type type);

// The shortest digits that read back exactly; whole numbers have no fraction.
void append_number(std::string& out, double number);

}  // namespace dogear
