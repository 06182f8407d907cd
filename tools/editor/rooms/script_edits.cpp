#include "editor/rooms/script_edits.hpp"

#include "base/text.hpp"
#include "content/loader/documents.hpp"
#include "session/play_recorder.hpp"

namespace dogear::editor {
namespace {

// The indented lines that follow a handler's first line.
struct HandlerBody {
    std::size_t start = 0;
    std::size_t end = 0;
    std::string indent;  // empty if there are none
};

HandlerBody body_after(std::string_view text, std::size_t heading) {
    const auto next_line = [&](std::size_t at) { return std::min(text.find('\n', at), text.size() - 1) + 1; };
    HandlerBody body{next_line(heading), next_line(heading), ""};
    for (std::size_t line = body.start; line < text.size(); line = next_line(line)) {
        const std::size_t first = text.find_first_not_of(" \t", line);
        if (first == std::string_view::npos || text[first] == '\r' || text[first] == '\n') continue;
        if (first == line && text[first] == '#') continue;
        if (first == line) break;
        if (body.indent.empty() && text[first] != '#') body.indent = text.substr(line, first - line);
        body.end = next_line(line);
    }
    return body;
}

std::string_view line_ending_of(std::string_view text) { return contains_text(text, "\r\n") ? "\r\n" : "\n"; }

std::string indented_lines(const ScriptLines& lines, const std::string& indent, std::string_view ending) {
    std::string text;
    for (const std::string& line : lines) {
        const std::size_t depth = line.find_first_not_of('\t');
        for (std::size_t level = 0; level <= depth; ++level) text += indent;
        text.append(line, depth).append(ending);
    }
    return text;
}

}  // namespace

RoutineId own_handler(const Content& content, ObjectId thing, std::string_view verb, ObjectId item) {
    const std::vector<Handler>& handlers = content[thing].handlers;
    const auto found = std::ranges::find_if(handlers, [&](const Handler& handler) {
        return handler.trigger == verb && handler.item == item && handler.room == ObjectId::none;
    });
    return found == handlers.end() ? RoutineId::none : found->routine;
}

std::string name_in_script(const std::string& id, const std::string& path) {
    const std::string_view taken = "any game item narrator none nowalk on player room target this true false value";
    return std::ranges::count(split(taken, ' '), std::string_view(id)) > 0 ? path : id;
}

std::string name_in_script(const Content& content, ObjectId owner, ObjectId id) {
    return id == owner ? "this" : name_in_script(content[id].id, content.path(id));
}

ObjectId script_owner(const Content& content, ObjectId thing) {
    return content[thing].parent == ObjectId::none ? thing : content[thing].parent;
}

std::string handler_heading(const Content& content, ObjectId thing, std::string_view verb, ObjectId item) {
    const ObjectId owner = script_owner(content, thing);
    const std::string target = name_in_script(content, owner, thing);
    if (item != ObjectId::none)
        return fmt::format("on {} {} on {}", verb, name_in_script(content, owner, item), target);
    return owner == thing ? fmt::format("on {}", verb) : fmt::format("on {} {}", verb, target);
}

const Command* first_call(const Content& content, RoutineId routine, bool (*is_wanted)(const Command&)) {
    const Command* found = nullptr;
    for (const Instruction& instruction : content[routine].code) {
        for_each_expr(instruction, [&](const Expr& expr) {
            if (found == nullptr && expr.op == Expr::Op::command && is_wanted(content.commands[expr.index]))
                found = &content.commands[expr.index];
        });
    }
    return found;
}

ScriptEdits::File& ScriptEdits::file(std::size_t layer, const std::string& name) {
    const auto found =
        std::ranges::find_if(files_, [&](const File& other) { return other.layer == layer && other.name == name; });
    if (found != files_.end()) return *found;
    const Layer& holder = content_.files->layers()[layer];
    if (holder.folder.empty())
        fail("{}{} is in a zip; unzip it, or write to a mod that is a folder", holder.prefix, name);
    const FileContents on_disk = read_from_disk(holder, name);
    files_.push_back({layer, name, on_disk, Source(name, on_disk.value_or("")).text(), {}});
    return files_.back();
}

void ScriptEdits::add_handler(ObjectId owner, const std::string& heading, const ScriptLines& body) {
    const std::size_t layer = layer_for_new_files(model_);
    const Layer& holder = content_.files->layers()[layer];
    const std::string stem = fmt::format("game/{}/{}", group_name(content_[owner].kind), content_[owner].id);
    std::string name = path_in_layer(holder, stem + ".script");
    if (!holder.sizes.contains(name)) {
        name = path_in_layer(holder, stem + ".json");
        name.replace(name.rfind('.'), std::string::npos, ".script");
    }
    File& script = file(layer, name);
    const std::string& text = script.text;
    const std::string ending(line_ending_of(text));
    const bool added_to = std::ranges::count(script.splices, text.size(), &Splice::to) > 0;
    std::string gap = added_to ? ending : "";
    if (!added_to && !text.empty() && !text.ends_with('\n' + ending))
        gap = text.ends_with('\n') ? ending : ending + ending;
    const std::string indent = contains_text(text, "\n\t") ? "\t" : "    ";
    script.splices.push_back(
        {text.size(), text.size(), gap + heading + ":" + ending + indented_lines(body, indent, ending)});
}

ScriptEdits::File& ScriptEdits::file_of(const Routine& handler) {
    const Source& source = *handler.source;
    const std::string where = fmt::format("the handler at {}:{}", source.path(), source.line_of(handler.offset));
    const auto shares_body = [&](const Routine& other) {
        return other.source == handler.source && other.offset == handler.offset;
    };
    if (std::ranges::count_if(content_.routines, shares_body) > 1)
        fail("{} serves several verbs, so change it in a text editor", where);
    if (model_.writer.target.value_or(handler.layer) != handler.layer)
        fail("{} is not where \"Write to\" says that changes go", where);
    File& script = file(handler.layer, source.path().substr(content_.files->layers()[handler.layer].prefix.size()));
    if (script.text != source.text()) fail("{} has been changed by another program meanwhile", source.path());
    return script;
}

void ScriptEdits::reword(RoutineId routine, std::size_t offset, const std::string& words) {
    File& script = file_of(content_[routine]);
    const std::size_t start = script.text.find('"', offset);
    std::size_t end = start + 1;
    while (script.text.at(end) != '"') end += script.text[end] == '\\' ? 2 : 1;
    script.splices.push_back({start, end + 1, script_text(words)});
}

void ScriptEdits::put_in_handler(RoutineId routine, Place place, const ScriptLines& lines) {
    const Routine& handler = content_[routine];
    File& script = file_of(handler);
    const std::string& text = script.text;
    const HandlerBody body = body_after(text, handler.offset);
    if (body.indent.empty()) fail("'{}' has no indented block, so change it in a text editor", handler.name);

    const std::string ending(line_ending_of(text));
    const std::string added = indented_lines(lines, body.indent, ending);
    const std::string_view old = std::string_view(text).substr(body.start, body.end - body.start);
    if (old == body.indent + "pass" + ending) {
        script.splices.push_back({body.start, body.end, added});
    } else if (place == Place::start) {
        script.splices.push_back({body.start, body.start, added});
    } else {
        script.splices.push_back({body.end, body.end, old.ends_with('\n') ? added : ending + added});
    }
}

FileChanges ScriptEdits::changes() const {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    FileChanges all;
    for (const File& script : files_) {
        const std::string start(script.on_disk.value_or("").starts_with(mark) ? mark : "");
        all.push_back({script.layer, script.name, script.on_disk, start + spliced(script.text, script.splices)});
    }
    return all;
}

}  // namespace dogear::editor
