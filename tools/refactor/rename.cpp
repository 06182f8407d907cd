#include "refactor/rename.hpp"

#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "refactor/data_references.hpp"
#include "refactor/rename_plan.hpp"
#include "testing/check_play.hpp"

namespace dogear {
namespace {

bool is_among(const std::vector<Symbol>& symbols, const Symbol& symbol) {
    return std::ranges::any_of(symbols, [&](const Symbol& one) { return is_same_symbol(one, symbol); });
}

// In `target.open`, one word stands for the property of every door. So they can only be renamed together.
std::vector<Symbol> with_those_sharing_a_word(const GameIndex& index, const Symbol& symbol) {
    std::map<std::pair<const Source*, std::uint32_t>, std::vector<Symbol>> meanings;
    for (const Reference& one : index.named(symbol_name(index.content(), symbol))) {
        if (!one.range.empty()) meanings[{one.range.source, one.range.start}].push_back(one.symbol);
    }
    std::vector<Symbol> symbols{symbol};
    for (std::size_t known = 0; std::exchange(known, symbols.size()) < symbols.size();) {
        for (const auto& word : meanings) {
            if (std::ranges::none_of(word.second, [&](const Symbol& one) { return is_among(symbols, one); })) continue;
            for (const Symbol& one : word.second) {
                if (!is_among(symbols, one)) symbols.push_back(one);
            }
        }
    }
    return symbols;
}

void require_unused(const Content& content, const Symbol& symbol, const std::string& name) {
    const Object& object = content[symbol.object];
    if (symbol.kind == SymbolKind::function) {
        if (std::ranges::count(content.commands, name, &Command::name) > 0) fail("'{}' is a built-in command", name);
    } else if (symbol.kind == SymbolKind::property) {
        if (content.property_of(symbol.object, name) != Key::none)
            fail("{} has a property '{}' already", content.path(symbol.object), name);
    } else {
        const ObjectId other =
            object.parent == ObjectId::none ? content.find(object.kind, name) : content.child(object.parent, name);
        if (other != ObjectId::none && content.in_interface(other) == content.in_interface(symbol.object))
            fail("there is {} already", content.path(other));
    }
}

void move_own_files(RenamePlan& plan) {
    for (const auto& source : plan.before.content().sources) {
        const ObjectId owner = owner_of_file(plan.before.content(), source->path());
        if (is_built_in(*source) || !is_among(plan.symbols, Symbol::of(owner))) continue;
        const LayerFile file = plan.before.file_of(source->path()).value();
        std::string to = file.file;
        plan.result.moved.push_back({file, to.replace(to.rfind('/') + 1, plan.old_name.size(), plan.new_name)});
    }
}

// A transcript that matched its play is written again. A play that no longer passes is only reported, because the name
// may rightly show in what is said.
void mend_transcripts(RenamePlan& plan, const GameIndex& after) {
    for (const LayerFile& file : plan.before.plays()) {
        const LayerFile transcript{file.layer, file.file.substr(0, file.file.rfind('.')) + ".transcript"};
        std::string* kept = plan.text_of(transcript);
        const Source* play = plan.before.source(file);
        if (play == nullptr || (kept == nullptr && !contains_word(play->text(), plan.old_name))) continue;
        const PlayResult now = check_play(after.playable(), *after.source(file), {}, {});
        if (now.passed && kept == nullptr) continue;
        const PlayResult was = check_play(plan.before.playable(), *play, {}, {});
        if (!was.passed) {
            plan.note({play, 0}, "this play was failing already, so look through it for the old name");
        } else if (!now.passed) {
            plan.result.notes.push_back("a play no longer passes: " + now.first_error().text());
        } else if (first_difference(Source("", *kept).text(), was.transcript).line == 0 &&
                   was.transcript != now.transcript) {
            const std::string_view line_end = contains_text(*kept, "\r\n") ? "\r\n" : "\n";
            kept->clear();
            for (const char c : now.transcript) kept->append(c == '\n' ? line_end : std::string_view(&c, 1));
        }
    }
}

// A text can be put to any use, so one that is still the old name is left for the author to judge.
void note_leftover_texts(RenamePlan& plan, const GameIndex& after) {
    const bool is_still_a_name = !objects_named(after.content(), plan.old_name).empty();
    if (plan.symbols[0].kind != SymbolKind::object || is_still_a_name) return;
    for (const auto& source : after.content().sources) {
        const std::size_t at = source->text().find('"' + plan.old_name + '"');
        if (at != std::string::npos && source->path().ends_with(".script") && !is_built_in(*source))
            plan.note({source.get(), static_cast<std::uint32_t>(at)},
                      "this text is the old name, and was left as it is");
    }
}

FileChanges with_moves_made(const GameIndex& index, FileChanges changes, std::span<const FileMove> moves) {
    for (const FileMove& move : moves) {
        auto old = std::ranges::find_if(changes, [&](const FileChange& one) {
            return LayerFile{one.layer, one.file} == move.from;
        });
        if (old == changes.end()) {
            const FileContents bytes = index.bytes(move.from);
            old = changes.insert(old, {move.from.layer, move.from.file, bytes, bytes});
        }
        changes.push_back({move.from.layer, move.to, std::nullopt, std::exchange(old->after, std::nullopt)});
    }
    return changes;
}

}  // namespace

std::string* RenamePlan::text_of(const LayerFile& file) {
    for (FileChange& change : result.rewritten) {
        if (LayerFile{change.layer, change.file} == file) return change.after ? &*change.after : nullptr;
    }
    const FileContents bytes = before.bytes(file);
    if (!bytes) return nullptr;
    return &*result.rewritten.emplace_back(FileChange{file.layer, file.file, bytes, bytes}).after;
}

LayerFile RenamePlan::after_moves(const LayerFile& file) const {
    const auto move = std::ranges::find(result.moved, file, &FileMove::from);
    return move == result.moved.end() ? file : LayerFile{file.layer, move->to};
}

std::string RenamePlan::new_path(const Symbol& symbol) const {
    const Content& content = before.content();
    const std::string name(is_among(symbols, symbol) ? new_name : symbol_name(content, symbol));
    if (symbol.object == ObjectId::none) return name;
    if (symbol.kind != SymbolKind::object) return new_path(Symbol::of(symbol.object)) + "." + name;
    const Object& object = content[symbol.object];
    if (!among(object.kind, kinds::named)) return content.path(symbol.object);
    const std::string parent = object.parent == ObjectId::none ? "" : new_path(Symbol::of(object.parent)) + ".";
    return fmt::format("{}{}.{}", parent, group_name(object.kind), name);
}

std::unique_ptr<GameIndex> RenamePlan::load() const {
    return std::make_unique<GameIndex>(
        with_changes(before.layers(), with_moves_made(before, result.rewritten, result.moved)));
}

void RenamePlan::note(SourceLocation where, const std::string& text) {
    result.notes.push_back(fmt::format("{}:{}: {}", where.source->path(), where.source->line_of(where.offset), text));
}

void require_renamable(const GameIndex& index, const Symbol& symbol) {
    const Content& content = index.content();
    const std::string_view name = symbol_name(content, symbol);
    if (symbol.kind > SymbolKind::function)
        fail("only an object, a function, a property of your own or a local can be renamed");
    const auto is_definition = [](const Reference& one) { return one.role == MentionRole::definition; };
    const bool is_built_in_screen_id = symbol.kind == SymbolKind::object && content.in_interface(symbol.object) &&
                                       content[symbol.object].kind == Kind::screen && is_built_in_screen(name);
    const auto in_engine = [](const Reference& one) {
        return is_built_in(*one.range.source) && one.role != MentionRole::possible_use;
    };
    if (is_built_in_screen_id || std::ranges::any_of(index.scripts_and_data().to(symbol), in_engine) ||
        std::ranges::none_of(index.scripts_and_data().to(symbol), is_definition) ||
        (symbol.kind == SymbolKind::object && !among(content[symbol.object].kind, kinds::named)))
        fail("'{}' is the engine's own name", name);
}

Renaming rename_symbol(const GameIndex& index, const Symbol& symbol, const std::string& name) {
    const Content& content = index.content();
    if (const Diagnostic* error = first_error(index.diagnostics())) fail("first mend {}", error->text());
    if (!is_id(name)) fail("'{}' cannot be a name: use letters, digits and _, with no digit first", name);
    require_renamable(index, symbol);
    if (symbol_name(content, symbol) == name) return {};
    RenamePlan plan{index, with_those_sharing_a_word(index, symbol), std::string(symbol_name(content, symbol)), name};
    for (const Symbol& one : plan.symbols) {
        require_renamable(index, one);
        require_unused(content, one, name);
        if (is_same_symbol(one, symbol)) continue;
        plan.result.notes.push_back(
            fmt::format("{} was renamed too, because a script uses one word for both", symbol_path(content, one)));
    }
    move_own_files(plan);
    const std::unique_ptr<GameIndex> after = rewrite_references(plan);
    extend_renamed_table(plan);
    mend_placeholders(plan, *after);
    mend_speakers(plan, *after);
    mend_transcripts(plan, *after);
    note_leftover_texts(plan, *after);

    Renaming result = std::move(plan.result);
    std::erase_if(result.rewritten, [](const FileChange& change) { return change.after == change.before; });
    const auto require_folder = [&](std::size_t layer, const std::string& file) {
        const Layer& holder = index.layers()[layer];
        if (holder.folder.empty() && !holder.path.empty()) fail("{}{} is in a zip", holder.prefix, file);
    };
    for (const FileChange& change : result.rewritten) require_folder(change.layer, change.file);
    for (const FileMove& move : result.moved) {
        require_folder(move.from.layer, move.from.file);
        if (index.layers()[move.from.layer].sizes.contains(move.to)) fail("there is a file {} already", move.to);
    }
    return result;
}

FileChanges rename_object(const Content& content, ObjectId object, const std::string& id,
                          std::vector<std::string>* notes) {
    const GameIndex index(content.files->layers());
    const ObjectId same = index.content().at_path(content.path(object));
    if (same == ObjectId::none) fail("{} is no longer in the game's files", content.path(object));
    Renaming renaming = rename_symbol(index, Symbol::of(same), id);
    if (notes != nullptr) *notes = std::move(renaming.notes);
    return with_moves_made(index, std::move(renaming.rewritten), renaming.moved);
}

}  // namespace dogear
