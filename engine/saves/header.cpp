#include "saves/header.hpp"

#include <algorithm>

#include "base/json_stream.hpp"

namespace dogear {
namespace {

void take(const Value& value, std::int64_t& number) { number = value.whole(); }
void take(const Value& value, std::string& text) { text = value.text(); }
void take(const Value& value, std::vector<std::string>& texts) {
    for (const Value& entry : value.list()) texts.push_back(entry.text());
}

Value as_value(std::int64_t number) { return number; }
Value as_value(const std::string& text) { return text; }
Value as_value(const std::vector<std::string>& texts) { return List(texts.begin(), texts.end()); }

class HeaderReader final : public JsonListener {
public:
    void scalar(Value value, std::size_t offset) override {
        if (depth_ == 0) fail("a save is a record, in {{ and }}");
        if (wanted_) builder_.scalar(std::move(value), offset);
        finish_value();
    }
    void key(std::string_view name, std::size_t offset) override {
        if (depth_ > 1) return wanted_ ? builder_.key(name, offset) : void();
        key_ = name;
        wanted_ = is_header_key(name);
        stop_early = missing_ == 0 || (header.format > save_format && !header.game.empty() && !wanted_);
    }
    void open(Value::Type type, std::size_t offset) override {
        if (depth_++ == 0 && type != Value::Type::record) fail("a save is a record, in {{ and }}");
        if (wanted_) builder_.open(type, offset);
    }
    void close(std::size_t offset) override {
        if (--depth_ == 0) return;
        if (wanted_) builder_.close(offset);
        finish_value();
    }

    SaveHeader header;

private:
    void finish_value() {
        if (!wanted_ || depth_ != 1) return;
        const Value value = builder_.take();
        --missing_;
        SaveHeader::optional_fields(header, [&](std::string_view name, auto& /*field*/) { missing_ += name == key_; });
        try {
            SaveHeader::fields(header, [&](std::string_view name, auto& field) {
                if (name == key_) take(value, field);
            });
        } catch (const Error& error) {
            // The other keys only describe the save, and a newer format may have changed them.
            if (key_ == "format" || key_ == "game") fail("'{}': {}", key_, error.what());
        }
    }

    ValueBuilder builder_;
    std::string key_;
    bool wanted_ = false;
    int depth_ = 0;
    int missing_ = [this] {
        int keys = 0;
        SaveHeader::fields(header, [&](std::string_view /*name*/, auto& /*field*/) { ++keys; });
        SaveHeader::optional_fields(header, [&](std::string_view /*name*/, auto& /*field*/) { --keys; });
        return keys;
    }();
};

}  // namespace

bool is_header_key(std::string_view key) {
    static const SaveHeader any;
    bool found = false;
    SaveHeader::fields(any, [&](std::string_view name, const auto& /*field*/) { found = found || name == key; });
    return found;
}

void append_header(std::string& out, const SaveHeader& header) {
    const char* before = "{\n  \"";
    SaveHeader::fields(header, [&](std::string_view name, const auto& field) {
        out.append(before).append(name).append("\": ");
        append_json(out, as_value(field));
        before = ",\n  \"";
    });
}

SaveHeader read_header(const Source& source) {
    HeaderReader reader;
    read_json(source, reader);
    if (reader.header.format < 1) fail_at({&source, 0}, "'format' must be there, and be a whole number from 1");
    if (reader.header.game.empty() && reader.header.format <= save_format)
        fail_at({&source, 0}, "the key 'game' is missing");
    SaveHeader& header = reader.header;
    if (header.sequence < 1) {
        // It does not say how much play it holds. Guess from the time played, and never take it for an empty game.
        constexpr std::int64_t seconds_an_action = 5;
        constexpr std::int64_t least_actions = 10;
        header.actions = header.new_actions = std::max(least_actions, header.play_seconds / seconds_an_action);
    }
    SaveHeader::optional_fields(header, [](std::string_view /*name*/, std::int64_t& count) {
        count = std::clamp<std::int64_t>(count, 0, most_count);
    });
    return header;
}

std::string why_foreign(const SaveHeader& header, std::string_view game) {
    if (header.format > save_format) {
        return fmt::format("this file is in format {}, which is newer than this version of Dogear reads (format {})",
                           header.format, save_format);
    }
    return header.game == game ? ""
                               : fmt::format("this file is from another game, '{}', not from '{}'", header.game, game);
}

SaveHeader read_own_header(const Source& source, std::string_view game) {
    SaveHeader header = read_header(source);
    if (const std::string why = why_foreign(header, game); !why.empty())
        throw ForeignSaveError(Diagnostic(source.path(), why));
    return header;
}

}  // namespace dogear
