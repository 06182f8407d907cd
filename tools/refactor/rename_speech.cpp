// Keeps translations and voice clips attached to their lines through a rename. A translation is found by its wording,
// which holds the names in its {placeholders}; a clip is found by its speaker's id.
#include "analysis/script_lines.hpp"
#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "content/text/gettext.hpp"
#include "content/text/wording.hpp"
#include "refactor/json_edit.hpp"
#include "refactor/json_layout.hpp"
#include "refactor/rename_plan.hpp"

namespace dogear {
namespace {

std::vector<LayerFile> files_where(const GameIndex& index, const std::function<bool(const std::string&)>& wanted) {
    std::vector<LayerFile> files;
    for (std::size_t layer = 0; layer < index.layers().size(); ++layer) {
        for (const auto& file : index.layers()[layer].sizes) {
            if (wanted(file.first)) files.push_back({layer, file.first});
        }
    }
    return files;
}

bool is_catalogue(const std::string& file) { return file.starts_with("game/languages/") && file.ends_with(".po"); }

// The wordings that have placeholders, file by file, in the order in which they are written.
std::map<LayerFile, std::map<std::uint32_t, std::string>> wordings_by_file(const GameIndex& index) {
    const AttributePlaces places(index.content());
    std::map<LayerFile, std::map<std::uint32_t, std::string>> found;
    for (const Routine& routine : index.content().routines) {
        const auto add = [&](const Speech& speech) {
            if (speech.values.empty() || is_built_in(*routine.source)) return;
            const SourceRange place = places.in_file({routine.source.get(), speech.offset + 1, speech.offset + 2});
            if (const auto file = index.file_of(place.source->path()))
                found[*file][place.start] = speech.wording.text();
        };
        add(routine.offer);
        for (const Instruction& instruction : routine.code) {
            if (instruction.speech) add(*instruction.speech);
        }
    }
    return found;
}

std::string with_placeholders_of(std::string_view text, const std::string& old_wording, const std::string& wording) {
    const std::vector<std::string> from = placeholders_in(old_wording);
    const std::vector<std::string> to = placeholders_in(wording);
    Splices splices;
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        const auto starts_here = [&](const std::string& one) { return text.substr(at + 1).starts_with(one + "}"); };
        const auto which = static_cast<std::size_t>(std::ranges::find_if(from, starts_here) - from.begin());
        if (which < std::min(from.size(), to.size()))
            splices.push_back({at + 1, at + 1 + from[which].size(), to[which]});
    }
    return spliced(text, std::move(splices));
}

// Writes an entry's lines from its msgid on.
std::string po_entry(const Translation& entry, const std::function<std::string(const std::string&)>& mend,
                     std::string_view line_end) {
    const auto line = [&](std::string_view keyword, const std::string& text) {
        return fmt::format("{} {}{}", keyword, po_quoted(mend(text)), line_end);
    };
    if (!entry.plural) return line("msgid", entry.wording) + line("msgstr", entry.shown);
    std::string lines = line("msgid", entry.one) + line("msgid_plural", entry.many);
    for (std::size_t form = 0; form < entry.forms.size(); ++form)
        lines += line(fmt::format("msgstr[{}]", form), entry.forms[form]);
    return lines;
}

// `became` gives each wording's new forms. It has more than one where the same words meant different things.
void mend_catalogue(std::string& text, const std::map<std::string, std::set<std::string>>& became) {
    const Source source("", text);
    const std::size_t byte_order_mark = text.size() - source.text().size();
    const std::string_view line_end = contains_text(text, "\r\n") ? "\r\n" : "\n";
    Diagnostics ignored;
    std::map<std::size_t, Splice> splices;  // by where the entry starts, since a plural entry is listed twice
    for (const Translation& entry : read_translations(source, ignored)) {
        const auto forms = became.find(entry.wording);
        if (forms == became.end() || forms->second == std::set{entry.wording}) continue;
        const std::size_t at = byte_order_mark + entry.where.offset;
        Splice splice{text.rfind("msgid ", at), at};
        do {
            splice.to = std::min(text.find('\n', splice.to), text.size() - 1) + 1;
        } while (text.compare(splice.to, 1, "\"") == 0 || text.compare(splice.to, 6, "msgstr") == 0);
        for (const std::string& wording : forms->second) {
            if (!splice.text.empty()) {
                splice.text += line_end;
                if (entry.fuzzy) splice.text.append("#, fuzzy").append(line_end);
                if (!entry.context.empty())
                    splice.text += fmt::format("msgctxt {}{}", po_quoted(entry.context), line_end);
            }
            const auto mend = [&](const std::string& part) {
                return with_placeholders_of(part, entry.wording, wording);
            };
            splice.text += po_entry(entry, mend, line_end);
        }
        splices.try_emplace(splice.from, splice);
    }
    Splices in_order;
    for (const auto& splice : splices) in_order.push_back(splice.second);
    text = spliced(text, std::move(in_order));
}

bool speaks(const GameIndex& index, const std::string& speaker) {
    return std::ranges::count(script_lines(index.flow()), speaker, &ScriptLine::speaker) > 0;
}

}  // namespace

void mend_placeholders(RenamePlan& plan, const GameIndex& after) {
    const std::vector<LayerFile> catalogues = files_where(plan.before, is_catalogue);
    if (catalogues.empty()) return;
    auto now = wordings_by_file(after);
    std::map<std::string, std::set<std::string>> became;
    bool any_changed = false;
    for (const auto& [file, wordings] : wordings_by_file(plan.before)) {
        const auto& rewritten = now[plan.after_moves(file)];
        auto next = rewritten.begin();
        for (auto old = wordings.begin(); old != wordings.end() && next != rewritten.end(); ++old, ++next) {
            became[old->second].insert(next->second);
            any_changed = any_changed || old->second != next->second;
        }
    }
    if (!any_changed) return;
    for (const LayerFile& file : catalogues) mend_catalogue(*plan.text_of(file), became);
}

void mend_speakers(RenamePlan& plan, const GameIndex& after) {
    const Symbol& symbol = plan.symbols[0];
    if (symbol.kind != SymbolKind::object || !among(plan.before.content()[symbol.object].kind, kinds::thing) ||
        !speaks(after, plan.new_name))
        return;
    const std::vector<LayerFile> clips = files_where(plan.before, [&](const std::string& file) {
        const std::vector<std::string_view> parts = split(file, '/');
        const std::size_t folder = parts.size() > 5 && parts[1] == "languages" ? 3 : 1;
        return parts.size() > folder + 2 && parts[0] == "assets" && parts[folder] == "voices" &&
               lower_case(parts[folder + 1]) == lower_case(plan.old_name);
    });
    if (speaks(after, plan.old_name)) {
        if (!clips.empty())
            plan.result.notes.push_back(fmt::format(
                "something else speaks as '{}' too, so move this one's voice clips by hand", plan.old_name));
        return;
    }
    // A clip that a line names with `voice` is found by its path, and so stays.
    const auto is_named = [&](const std::string& file) {
        return std::ranges::any_of(after.content().asset_uses, [&](const AssetUse& use) {
            return file.starts_with("assets/" + use.path.substr(0, use.path.rfind('.') + 1));
        });
    };
    for (const LayerFile& clip : clips) {
        std::string to = clip.file;
        to.replace(to.find("/voices/") + std::string_view("/voices/").size(), plan.old_name.size(), plan.new_name);
        if (lower_case(to) != lower_case(clip.file) && !is_named(clip.file)) plan.result.moved.push_back({clip, to});
    }
    for (const LayerFile& file : files_where(plan.before, is_catalogue)) {
        std::string& text = *plan.text_of(file);
        const std::string context = "msgctxt " + po_quoted(plan.old_name);
        const std::string new_context = "msgctxt " + po_quoted(plan.new_name);
        for (std::size_t at = text.find(context); at != std::string::npos; at = text.find(context, at + 1))
            text.replace(at, context.size(), new_context);
    }
    for (const LayerFile& file : files_where(plan.before, [](const auto& path) { return path == "game/game.json"; })) {
        std::string& text = *plan.text_of(file);
        const std::optional<Value> voiced = value_at(Source(file.file, text), {"voiced"});
        if (!voiced || !voiced->is(Value::Type::list)) continue;
        List speakers = voiced->list();
        std::ranges::replace(speakers, Value(plan.old_name), Value(plan.new_name));
        text = edit_json(file.file, text, {"voiced"}, Value(std::move(speakers)));
    }
}

}  // namespace dogear
