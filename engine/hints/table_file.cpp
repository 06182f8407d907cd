// Writes and reads a hint table. Both go through one list of fields, as one long JSON list.
#include "base/json_stream.hpp"
#include "hints/table.hpp"

namespace dogear::hints {
namespace {

constexpr std::string_view table_signature = "Dogear hints 1";
constexpr std::string_view reference_key = "@";  // an object is written as {"@": path}

void control_fields(auto& io, auto& control) {
    io.object(control.id);
    io.list(control.entries, [&](auto& entry) { io.number(entry); });
}

void input_fields(auto& io, auto& input) {
    io.template variant<input::Tick>(input, [](auto& /*until_something_happens*/) {});
    io.template variant<input::Act>(input, [&](auto& act) {
        io.text(act.verb);
        io.object(act.target);
        io.object(act.item);
    });
    io.template variant<input::WalkTo>(input, [&](auto& walk) {
        io.number(walk.where.x);
        io.number(walk.where.y);
    });
    io.template variant<input::Choose>(input, [&](auto& choose) { io.text(choose.id); });
    io.template variant<input::Answer>(input, [&](auto& answer) { io.text(answer.text); });
    io.template variant<input::SwitchHero>(input, [&](auto& change) { io.object(change.who); });
    io.template variant<input::Click>(input, [&](auto& click) {
        control_fields(io, click.control);
        io.object(click.item);
    });
    io.template variant<input::Drop>(input, [&](auto& drop) {
        control_fields(io, drop.dragged);
        control_fields(io, drop.onto);
    });
    io.template variant<input::Fill>(input, [&](auto& fill) {
        control_fields(io, fill.control);
        io.value(fill.value);
    });
    io.template variant<input::KeyPress>(input, [&](auto& press) { io.text(press.key); });
}

void table_fields(auto& io, auto& table) {
    const auto numbers = [&](auto& all) { io.list(all, [&](auto& one) { io.number(one); }); };
    io.text(table.fingerprint);
    io.list(table.variables, [&](auto& variable) {
        io.number(variable.form);
        io.property(variable.object, variable.key);
        io.value(variable.part);
        io.list(variable.values, [&](auto& value) { io.value(value); });
        numbers(variable.stages);
        for (auto* number : {&variable.direction, &variable.bound, &variable.period}) io.number(*number);
        numbers(variable.wrong_codes);
        io.number(variable.first);
    });
    io.number(table.facts);
    io.list(table.moves, [&](auto& move) {
        io.list(move.inputs, [&](auto& input) { input_fields(io, input); });
        io.number(move.by_chance);
        io.object(move.option);
        io.text(move.ending);
    });
    io.list(table.rules, [&](auto& rule) {
        io.number(rule.move);
        numbers(rule.needs);
        numbers(rule.gives);
    });
    for (auto* flag : {&table.has_waits, &table.facts_suffice, &table.proved}) io.number(*flag);
    numbers(table.nodes);
    for (auto* top : {&table.safe, &table.doubtful, &table.lost}) io.number(*top);
    io.list(table.constants, [&](auto& constant) { io.property(constant.first, constant.second); });
}

struct TableWriter {
    const Content& content;
    List fields{table_signature};

    void value(const Value& one) { fields.push_back(one); }
    void text(const std::string& one) { fields.emplace_back(one); }
    void number(auto one) { fields.emplace_back(static_cast<double>(one)); }
    void object(ObjectId id) { fields.emplace_back(id); }
    void property(ObjectId id, Key key) {
        object(id);
        if (id == ObjectId::none) return;
        number(is_custom(key));
        fields.emplace_back(content.name_of(key));
    }
    void list(const auto& entries, const auto& each) {
        number(entries.size());
        for (const auto& entry : entries) each(entry);
    }
    template <class Which>
    void variant(const Input& input, const auto& each) {
        const Which* which = std::get_if<Which>(&input);
        number(which != nullptr);
        if (which != nullptr) each(*which);
    }
};

struct TableReader {
    const Content& content;
    std::span<const Value> fields;

    const Value& next() {
        if (fields.empty()) fail("the table of hints is cut short");
        return std::exchange(fields, fields.subspan(1))[0];
    }
    Value resolved(Value one) const {
        if (one.is(Value::Type::list)) {
            for (std::size_t i = 0; i < one.list().size(); ++i) one.exchange(i, resolved(one.list()[i]));
        }
        if (!one.is(Value::Type::record)) return one;
        if (const Value* path = one.find(reference_key)) {
            const ObjectId id = content.at_path(path->text());
            if (id == ObjectId::none) fail("the game no longer has {}", path->text());
            return id;
        }
        Record record = one.record();
        for (auto& field : record) field.second.value = resolved(field.second.value);
        return record;
    }

    void value(Value& one) { one = resolved(next()); }
    void text(std::string& one) { one = next().text(); }
    void number(double& one) { one = next().number(); }
    template <class Whole>
    void number(Whole& one) {
        one = static_cast<Whole>(next().whole());
    }
    void object(ObjectId& id) { id = resolved(next()).object(); }
    void property(ObjectId& id, Key& key) {
        object(id);
        if (id == ObjectId::none) return;
        const bool custom = next().whole() != 0;
        const std::string& name = next().text();
        key = custom ? content.property_of(id, Key::none, content.custom_key(name)) : built_in_key(name);
        if (key == Key::none) fail("the game no longer has {}.{}", content.path(id), name);
    }
    void list(auto& entries, const auto& each) {
        entries.clear();
        for (std::int64_t left = next().whole(); left > 0; --left) each(entries.emplace_back());
    }
    template <class Which>
    void variant(Input& input, const auto& each) {
        if (next().whole() != 0) each(input.emplace<Which>());
    }
};

}  // namespace

std::string encode_table(const Content& content, const Table& table) {
    TableWriter writer{content};
    table_fields(writer, table);
    std::string text;
    append_json(text, std::move(writer.fields), [&](std::string& out, ObjectId id) {
        out += fmt::format(R"({{"{}":"{}"}})", reference_key, content.path(id));
    });
    return text;
}

Table decode_table(const Content& content, std::string text) {
    const Value all = read_json_value(Source(std::string(packed_table), std::move(text)));
    TableReader reader{content, all.list()};
    if (reader.next() != Value(table_signature)) fail("the table of hints is from another version of Dogear");
    Table table;
    table_fields(reader, table);
    table.index();
    return table;
}

}  // namespace dogear::hints
