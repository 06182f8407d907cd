// A script value: JSON's types, and references to the game's objects.
// Copies share their storage until one of them changes, so copying a value, or a whole State, is cheap.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/geometry.hpp"

namespace dogear {

// An object's place in one Content. It never reaches a file: saves use paths.
enum class ObjectId : std::uint32_t { game, globals, profile, none = UINT32_MAX };

class Value;
struct Field;
using List = std::vector<Value>;
using Record = std::map<std::string, Field, std::less<>>;

class Value {
public:
    enum class Type : std::uint8_t { none, boolean, number, object, text, list, record };

    Value() = default;
    Value(bool truth) : data_(truth) {}
    Value(double number) : data_(number) {}
    Value(int number) : data_(static_cast<double>(number)) {}
    Value(std::int64_t number) : data_(static_cast<double>(number)) {}
    Value(std::size_t number) : data_(static_cast<double>(number)) {}
    Value(ObjectId object);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List list);
    Value(Record record);
    Value(Point point);
    explicit Value(const Polygon& polygon);

    Type type() const { return static_cast<Type>(data_.index()); }
    bool is(Type wanted) const { return type() == wanted; }
    bool is_none() const { return is(Type::none); }
    bool is_point() const;
    bool is_whole() const;

    // Each throws a Problem if the value is of another type.
    bool truth() const { return as<bool>(Type::boolean); }
    double number() const { return as<double>(Type::number); }
    std::int64_t whole() const;
    ObjectId object() const { return is_none() ? ObjectId::none : as<ObjectId>(Type::object); }
    const std::string& text() const { return *as<SharedText>(Type::text); }
    const List& list() const;
    const Record& record() const;
    Point point() const;
    Polygon polygon() const;

    // A record's field, or null.
    const Value* find(std::string_view name) const;

    // Bytes, as if nothing were shared, and levels of nesting. Both are kept current, so limits cost nothing to check.
    std::size_t weight() const;
    int depth() const;

    void append(Value entry);
    void append_text(std::string_view more);
    void erase(std::size_t index);
    // Both return what was there, so that a nested value can be taken out, changed in place, and put back.
    Value exchange(std::size_t index, Value entry);
    Value exchange(std::string_view name, Value field);

    bool operator==(const Value& other) const;

private:
    struct MeasuredList;
    struct MeasuredRecord;
    using SharedText = std::shared_ptr<std::string>;
    using SharedList = std::shared_ptr<MeasuredList>;
    using SharedRecord = std::shared_ptr<MeasuredRecord>;

    template <class T>
    const T& as(Type wanted) const {
        const T* held = std::get_if<T>(&data_);
        if (held == nullptr) wrong_type(wanted);
        return *held;
    }
    template <class Shared>
    auto& unshared(Type wanted);
    [[noreturn]] void wrong_type(Type wanted) const;

    std::variant<std::monostate, bool, double, ObjectId, SharedText, SharedList, SharedRecord> data_;
};

struct Field {
    Value value;
    bool assigned = false;  // by play; a save leaves out the other fields, so that they follow the data files
    bool operator==(const Field& other) const { return value == other.value; }
};

struct Value::MeasuredList {
    List entries;
    std::size_t weight = 0;
    int depth = 1;
};

struct Value::MeasuredRecord {
    Record entries;
    std::size_t weight = 0;
    int depth = 1;
};

inline Value::Value(std::string_view text) : data_(std::make_shared<std::string>(text)) {}
inline Value::Value(const char* text) : Value(std::string_view(text)) {}
inline const List& Value::list() const { return as<SharedList>(Type::list)->entries; }

// "a number", "text" and so on, for messages.
std::string_view describe(Value::Type type);

// The shortest digits that read back exactly; whole numbers have no fraction.
void append_number(std::string& out, double number);

}  // namespace dogear
