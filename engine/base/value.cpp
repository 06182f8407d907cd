#include "base/value.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

const Value& value_of(const Value& entry) { return entry; }
const Value& value_of(const Record::value_type& entry) { return entry.second.value; }

template <class Entries>
int depth_of(const Entries& entries) {
    int deepest = 0;
    for (const auto& entry : entries) deepest = std::max(deepest, value_of(entry).depth());
    return deepest + 1;
}

// Updates a container's size and depth after the entry `removed` is replaced by `added`. The scan stops at the first
// entry that is as deep as the removed one, which in a list of similar values is at once.
template <class Measured>
void update_size_and_depth(Measured& whole, const Value& removed, const Value& added) {
    whole.count += added.size() - removed.size();
    const auto as_deep = [&](const auto& entry) { return value_of(entry).depth() == removed.depth(); };
    if (added.depth() >= removed.depth()) {
        whole.depth = std::max(whole.depth, added.depth() + 1);
    } else if (removed.depth() + 1 == whole.depth && std::ranges::none_of(whole.entries, as_deep)) {
        whole.depth = depth_of(whole.entries);
    }
}

// Writes what std::to_chars would, because saves hold hashes of such text. That function itself would add 100 KB of
// tables to the browser's player. It takes the shorter of the plain and scientific forms, where fmt goes by the size.
char* write_shortest(char* out, double number) {
    char* const end = fmt::format_to(out, "{}", number);
    const double size = std::abs(number);
    const auto length = static_cast<std::size_t>(end - out);
    if (size >= 1e-4 && size < 1e-3 && length <= (number < 0 ? 7U : 6U)) return fmt::format_to(out, "{:.0e}", number);
    if (size <= limit::whole_number || size >= 1e23) return end;
    const bool is_scientific = std::find(out, end, 'e') != end;
    if (is_scientific && fmt::formatted_size("{:.0f}", number) > length) return end;
    const std::string plain = fmt::format("{:.0f}", number);
    const std::size_t significant = plain.find_last_not_of('0') + (number < 0 ? 0 : 1);
    if (!is_scientific && significant <= 10) return fmt::format_to(out, "{:.{}e}", number, significant - 1);
    return std::copy(plain.begin(), plain.end(), out);
}

}  // namespace

Value::Value(ObjectId object)
    : type_(object == ObjectId::none ? Type::none : Type::object), number_(static_cast<std::uint32_t>(object)) {}

Value::Value(std::string text) : type_(Type::text), heap_(new Storage<std::string>(std::move(text))) {
    heap_->count = count_characters(this->text());
}

Value::Value(List list) : type_(Type::list), heap_(new Storage<List>(std::move(list))) {
    for (const Value& entry : this->list()) heap_->count += entry.size();
    heap_->depth = depth_of(this->list());
}

Value::Value(Record record) : type_(Type::record), heap_(new Storage<Record>(std::move(record))) {
    for (const auto& [name, field] : this->record()) heap_->count += size_of_text(name) + field.value.size();
    heap_->depth = depth_of(this->record());
}

void Value::release() noexcept {
    // A sole owner can skip the atomic decrement.
    if (heap_->shares.load(std::memory_order_acquire) > 1 && heap_->shares.fetch_sub(1, std::memory_order_acq_rel) > 1)
        return;
    if (is(Type::text)) {
        delete static_cast<Storage<std::string>*>(heap_);
    } else if (is(Type::list)) {
        delete static_cast<Storage<List>*>(heap_);
    } else {
        delete static_cast<Storage<Record>*>(heap_);
    }
}

Value::Value(Point point) : Value(List{point.x, point.y}) {}

Value::Value(const Polygon& polygon) : Value(List(polygon.begin(), polygon.end())) {}

bool Value::is_point() const {
    return is(Type::list) && list().size() == 2 && list()[0].is(Type::number) && list()[1].is(Type::number);
}

bool Value::is_whole() const {
    return is(Type::number) && std::trunc(number()) == number() && std::abs(number()) <= limit::whole_number;
}

std::int64_t Value::whole() const {
    const double held = number();
    if (!is_whole()) fail("expected a whole number, but found {}", held);
    return static_cast<std::int64_t>(held);
}

const Record& Value::record() const {
    return static_cast<const Storage<Record>*>(checked(Type::record).heap_)->entries;
}

Point Value::point() const {
    if (!is_point())
        fail("expected a point such as [10, 20], but found {}",
             is(Type::list) ? "a list that is not two numbers" : describe(type()));
    const Point p{list()[0].number(), list()[1].number()};
    if (std::max(std::abs(p.x), std::abs(p.y)) > limit::coordinate)
        fail("a point is past the limit of 10 million pixels");
    return p;
}

Polygon Value::polygon() const {
    Polygon points;
    points.reserve(list().size());
    for (const Value& entry : list()) points.push_back(entry.point());
    return points;
}

const Value* Value::find(std::string_view name) const {
    const auto found = record().find(name);
    return found == record().end() ? nullptr : &found->second.value;
}

template <class Held>
Value::Storage<Held>& Value::unshared(Type wanted) {
    if (checked(wanted).heap_->shares.load(std::memory_order_acquire) > 1) {
        auto* copy = new Storage<Held>(static_cast<Storage<Held>*>(heap_)->entries);
        copy->depth = heap_->depth;
        copy->count = heap_->count;
        release();
        heap_ = copy;
    }
    return *static_cast<Storage<Held>*>(heap_);
}

void Value::append(Value entry) {
    auto& whole = unshared<List>(Type::list);
    whole.count += entry.size();
    whole.depth = std::max(whole.depth, entry.depth() + 1);
    whole.entries.push_back(std::move(entry));
}

void Value::insert(std::size_t index, Value entry) {
    append(std::move(entry));
    List& entries = unshared<List>(Type::list).entries;
    std::rotate(entries.begin() + static_cast<std::ptrdiff_t>(index), entries.end() - 1, entries.end());
}

void Value::append_text(std::string_view more) {
    auto& whole = unshared<std::string>(Type::text);
    whole.count += count_characters(more);
    whole.entries += more;
}

void Value::erase(std::size_t index) {
    exchange(index, Value());
    auto& whole = unshared<List>(Type::list);
    whole.count -= Value().size();
    whole.entries.erase(whole.entries.begin() + static_cast<std::ptrdiff_t>(index));
}

Value Value::exchange(std::size_t index, Value entry) {
    auto& whole = unshared<List>(Type::list);
    Value removed = std::exchange(whole.entries.at(index), std::move(entry));
    update_size_and_depth(whole, removed, whole.entries[index]);
    return removed;
}

Value Value::exchange(std::string_view name, Value field) {
    auto& whole = unshared<Record>(Type::record);
    auto place = whole.entries.find(name);
    if (place == whole.entries.end()) {
        place = whole.entries.emplace(name, Field{}).first;
        whole.count += size_of_text(name) + Value().size();
    }
    Value removed = std::exchange(place->second.value, std::move(field));
    place->second.assigned = true;
    update_size_and_depth(whole, removed, place->second.value);
    return removed;
}

bool Value::operator==(const Value& other) const {
    if (type_ != other.type_) return false;
    if (!on_heap()) return is_none() || number_ == other.number_;
    if (heap_ == other.heap_) return true;
    if (is(Type::text)) return text() == other.text();
    if (is(Type::list)) return list() == other.list();
    return is(Type::record) && record() == other.record();
}

void Value::wrong_type(Type wanted) const { fail("expected {}, but found {}", describe(wanted), describe(type())); }

std::string_view describe(Value::Type type) {
    constexpr std::array<std::string_view, 7> names{"none", "true or false", "a number", "an object",
                                                    "text", "a list",        "a record"};
    return names.at(static_cast<std::size_t>(type));
}

void append_number(std::string& out, double number) {
    std::array<char, 32> digits;
    char* end = digits.data();
    // Whole numbers and halves, which are most of a game's, do not need the general algorithm.
    const double twice = 2 * std::abs(number);
    const auto halves = twice <= 2 * limit::whole_number ? static_cast<std::uint64_t>(twice) : 0;
    if (static_cast<double>(halves) == twice) {
        if (number < 0) *end++ = '-';
        end = std::to_chars(end, digits.data() + digits.size(), halves / 2).ptr;
        if (halves % 2 == 1) end = std::copy_n(".5", 2, end);
    } else {
        end = write_shortest(end, number);
    }
    out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

}  // namespace dogear
