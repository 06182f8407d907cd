#include "content/loader/load.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/compiler/compiler.hpp"
#include "content/files/mods.hpp"
#include "content/loader/data_reader.hpp"
#include "content/loader/documents.hpp"
#include "content/loader/file_warnings.hpp"
#include "content/screens/json_diagnostics.hpp"
#include "content/screens/screen_loader.hpp"
#include "content/text/all_catalogues.hpp"
#include "content/voices/voice_clips.hpp"
#include "script/parser.hpp"

namespace dogear {
namespace {

struct ParsedScript {
    ObjectId owner = ObjectId::none;
    Document::File file;
    std::vector<syntax::Definition> definitions;
};

void note_record_fields(Content& content, const syntax::Node& node) {
    const auto parts = node.parts();
    for (std::size_t i = 0; node.form == syntax::Form::record && i < parts.size(); i += 2)
        content.field_names.emplace(parts[i].written());
    for (const syntax::Node& part : parts) note_record_fields(content, part);
}

// Goes by the sizes in the list of files, so that nothing need be read or unzipped.
void require_total_size(const GameFiles& files) {
    std::uintmax_t total = 0;
    for (const Layer& layer : files.layers()) {
        for (const auto& [path, size] : layer.sizes) {
            // A file that is too large on its own gets its own error later.
            if ((path.ends_with(".json") || path.ends_with(".script")) && size <= limit::data_file) total += size;
            if (total <= limit::game_files) continue;
            throw LocatedError(
                Diagnostic(layer.prefix + path,
                           "with this file, the game's data files and scripts are past the limit of 64 MiB in all"));
        }
    }
}

class Loader {
public:
    Loader(Content& content, Diagnostics& diagnostics)
        : content_(content), diagnostics_(diagnostics), data_(content, diagnostics) {}

    void load() {
        for (const Document& document : gather_documents(*content_.files, diagnostics_)) read(document);
        read_sheets();
        data_.finish();
        read_interface_rules(content_, diagnostics_);
        check_needs(*content_.files, content_.game_id(), diagnostics_);
        compile_scripts();
        attach_catalogues(content_);
        warn_of_garbled_names(content_, diagnostics_);
    }

    void load_interface(const InterfaceOptions& options) {
        const GameFiles* files = options.built_in_only ? nullptr : content_.files.get();
        const std::size_t first = content_.objects.size();
        content_.first_interface_object = static_cast<ObjectId>(first);
        std::vector<ObjectId>& screens = content_.by_kind.at(static_cast<std::size_t>(Kind::screen));
        const std::vector<ObjectId> of_the_game = std::exchange(screens, {});
        settings_ = options.settings;
        for (const Document& document : interface_documents(files, diagnostics_)) read(document);
        data_.finish_objects(first);

        // The game's screens can still be named, but for those whose ids the interface has taken.
        std::vector<ObjectId> all = screens;
        std::ranges::copy_if(of_the_game, std::back_inserter(all), [&](ObjectId id) {
            return content_.find(Kind::screen, content_[id].id) == ObjectId::none;
        });
        std::ranges::sort(all, {}, [&](ObjectId id) -> const std::string& { return content_[id].id; });
        screens = std::move(all);

        const Document styles = styles_document(files, diagnostics_);
        keep_sources(styles);
        collect_errors(diagnostics_, [&] { screens_.read_styles(merged_screen(styles)); });
        compile_scripts();
        check_interface(content_, diagnostics_);
    }

private:
    void keep_sources(const Document& document) {
        for (const auto* files : {&document.data, &document.scripts}) {
            for (const Document::File& file : *files) {
                content_.sources.push_back(file.source);
                content_.fingerprint = content_.fingerprint * 31 + stable_hash(file.source->text());
            }
        }
    }

    void read(const Document& document) {
        keep_sources(document);
        if (document.data.empty() && document.scripts.empty()) {
            if (!has_errors(diagnostics_)) diagnostics_.emplace_back("game/game.json", "this file is missing");
            return;
        }
        const SourceLocation top{(document.data.empty() ? document.scripts : document.data)[0].source.get(), 0};
        if (document.data.empty() && document.kind != Kind::dialog) {
            diagnostics_.emplace_back(top, fmt::format("this script has no {}.json beside it",
                                                       document.kind == Kind::game ? "game" : document.id));
        }
        if (document.kind == Kind::screen) return read_screen(document, top);
        Json json{.type = Value::Type::record};
        if (!collect_errors(diagnostics_, [&] { json = merged_data(document, diagnostics_); })) unreadable_ = true;
        if (json.type == Value::Type::none) return;  // a mod has removed it
        const ObjectId id =
            document.kind == Kind::game ? ObjectId::game : data_.add(document.kind, document.id, ObjectId::none, top);
        content_.edit(id).where = top;
        for (const Document::File& file : document.scripts)
            scripts_.push_back({id, file, parse_script(*file.source, diagnostics_)});
        if (document.kind == Kind::dialog) add_options(id, std::span(scripts_).last(document.scripts.size()));
        collect_errors(diagnostics_, [&] { data_.read(id, json); });
    }

    void read_screen(const Document& document, SourceLocation top) {
        MergedScreen merged;
        if (!collect_errors(diagnostics_, [&] { merged = merged_screen(document); })) unreadable_ = true;
        if (merged.json.type == Value::Type::none) return;  // a mod has removed it
        if (settings_ && document.id == "settings") {
            content_.sources.push_back(settings_);
            merge_patch(merged.json, read_json_tree(*settings_));
        }
        const ObjectId id = data_.add(Kind::screen, document.id, ObjectId::none, top);
        collect_errors(diagnostics_, [&] { screens_.read_screen(id, merged); });
        for (const Document::File& file : document.scripts) {
            if (file.layer < merged.first_layer) continue;
            ParsedScript script{id, file, parse_script(*file.source, diagnostics_)};
            // A control that a later layer removes takes its handlers with it.
            const auto is_removed = [&](const std::optional<syntax::Node>& name) {
                return name && content_.child(id, name->written()) == ObjectId::none &&
                       std::ranges::count(merged.removed, name->written()) > 0;
            };
            std::erase_if(script.definitions, [&](const syntax::Definition& definition) {
                return file.layer < merged.last_removing_layer &&
                       (is_removed(definition.target) || is_removed(definition.item));
            });
            scripts_.push_back(std::move(script));
        }
    }

    void add_options(ObjectId dialog, std::span<const ParsedScript> scripts) {
        ByName<ObjectId> options;
        for (const ParsedScript& script : scripts) {
            for (const syntax::Definition& definition : script.definitions) {
                if (definition.form != syntax::Definition::Form::option) continue;
                const auto [place, is_new] = options.try_emplace(std::string(definition.name.written()));
                if (is_new)
                    place->second = data_.add(Kind::option, definition.name.written(), dialog,
                                              {script.file.source.get(), definition.name.offset});
                put_property_value(content_.edit(place->second).defaults, Key::enabled, !definition.off);
            }
        }
    }

    // Reads every sheet, named or not, since a script can work out a picture's path as it runs.
    void read_sheets() {
        for (const std::string& full : content_.files->list("assets/")) {
            if (!full.ends_with(".json")) continue;
            const std::string path = full.substr(full.find('/') + 1);
            if (content_.voices->lies_beside_clip(path)) continue;  // it holds mouth cues
            try {
                content_.sheets.emplace(path,
                                        read_sheet(*content_.files->holder(full)->source(full), path, *content_.files));
            } catch (const LocatedError& error) {
                content_.broken_sheets.emplace(path, error.diagnostic);
            }
        }
    }

    void compile_scripts() {
        // With a whole data file unread, every use of its names would be reported too, and bury the real error.
        Diagnostics discarded;
        Diagnostics& diagnostics = unreadable_ ? discarded : diagnostics_;
        std::ranges::stable_sort(scripts_, {}, [](const ParsedScript& script) { return script.file.layer; });
        const std::size_t first = content_.routines.size();
        std::vector<const syntax::Definition*> definitions;
        for (const ParsedScript& script : scripts_) {
            for (const syntax::Definition& definition : script.definitions) {
                note_record_fields(content_, definition.body);
                collect_errors(diagnostics, [&] {
                    declare_routine(content_, script.owner, script.file.layer, script.file.source, definition);
                    definitions.push_back(&definition);
                });
            }
        }
        screens_.for_each_record_holder([this](const syntax::Node& written) { note_record_fields(content_, written); });
        for (std::size_t i = 0; i < definitions.size(); ++i) {
            Compiler(content_, content_.routines[first + i], {diagnostics, content_.asset_uses, content_.mentions})
                .compile(*definitions[i]);
        }
        screens_.finish(diagnostics);
        for (const Object& object : content_.objects) {
            for (const Handler& handler : object.handlers) {
                if (!handler.is_verb && handler.trigger == "save") content_.save_hooks.push_back(handler.routine);
                if (!handler.is_verb && handler.trigger == "load") content_.load_hooks.push_back(handler.routine);
                if (!handler.is_verb && (is_hover_event(handler.trigger) || is_pointer_event(handler.trigger)))
                    content_.pointer_hooks.push_back(handler.routine);
            }
        }
        find_waits(content_, diagnostics);
        restate_for_json(content_, diagnostics);
        content_.verbs.insert({"click", "look", "use", "middle_click", "double_click"});
        content_.verbs.insert(content_.listed_verbs.begin(), content_.listed_verbs.end());
    }

    Content& content_;
    Diagnostics& diagnostics_;
    DataReader data_;
    ScreenLoader screens_{content_, data_, diagnostics_};
    std::shared_ptr<const Source> settings_;
    std::vector<ParsedScript> scripts_;
    bool unreadable_ = false;
};

std::shared_ptr<const Routine> compile_line(const Content& content, std::shared_ptr<const Source> source,
                                            std::uint32_t offset, bool as_expression) {
    require_utf8(*source);
    Cursor cursor(*source);
    cursor.go_to(offset);
    auto routine = std::make_shared<Routine>();
    routine->offset = cursor.offset();
    const syntax::Node statement = as_expression
                                       ? syntax::Node(syntax::Form::return_, routine->offset, parse_expression(cursor))
                                       : parse_simple_statement(cursor);
    cursor.expect_line_end();
    routine->name = fmt::format("do {}", cursor.since(routine->offset));
    routine->form = syntax::Definition::Form::function;
    routine->source = std::move(source);

    Diagnostics diagnostics;
    std::vector<AssetUse> assets;
    std::deque<Mention> mentions;
    Compiler(content, *routine, {diagnostics, assets, mentions}).compile_alone(statement);
    check_waits(content, *routine, diagnostics);
    throw_first_error(diagnostics);
    return routine;
}

void sort_diagnostics(Diagnostics& diagnostics) {
    if (too_many_errors(diagnostics))
        diagnostics.emplace_back("game/game.json",
                                 fmt::format("reading stopped at the limit of {} errors", limit::errors));
    std::ranges::stable_sort(diagnostics, {},
                             [](const Diagnostic& one) { return std::tie(one.file, one.line, one.column); });
    // A handler for several verbs is compiled for each, and so would report its errors for each.
    const auto same = [](const Diagnostic& a, const Diagnostic& b) { return a.line == b.line && a.text() == b.text(); };
    diagnostics.erase(std::unique(diagnostics.begin(), diagnostics.end(), same), diagnostics.end());
}

}  // namespace

LoadResult load_content(std::shared_ptr<const GameFiles> files, Commands commands) {
    auto content = std::make_shared<Content>();
    content->files = std::move(files);
    content->commands = commands;
    content->voices = std::make_shared<VoiceClips>(content->files);
    Diagnostics diagnostics;
    warn_of_ignored_files(*content->files, diagnostics);
    if (!collect_errors(diagnostics, [&] { require_total_size(*content->files); })) return {nullptr, diagnostics};
    Loader(*content, diagnostics).load();
    sort_diagnostics(diagnostics);
    return {std::move(content), std::move(diagnostics)};
}

LoadResult load_interface(const Content& game, const InterfaceOptions& options) {
    auto content = std::make_shared<Content>(game);
    content->commands = options.commands;
    for (const std::string_view name : options.record_fields) content->field_names.emplace(name);
    content->mentions.clear();
    content->asset_uses.clear();
    // The interface can call the game's functions, and runs none of its handlers.
    for (Routine& routine : content->routines) {
        if (routine.form != syntax::Definition::Form::function) routine.code = std::vector<Instruction>(1);
        if (game[routine.owner].kind == Kind::screen) content->routines_by_name.erase(routine.name);
    }
    Diagnostics diagnostics;
    Loader(*content, diagnostics).load_interface(options);
    sort_diagnostics(diagnostics);
    return {std::move(content), std::move(diagnostics)};
}

std::shared_ptr<const Routine> compile_statement(const Content& content, std::shared_ptr<const Source> source,
                                                 std::uint32_t offset) {
    return compile_line(content, std::move(source), offset, false);
}

std::shared_ptr<const Routine> compile_expression(const Content& content, std::shared_ptr<const Source> source,
                                                  std::uint32_t offset) {
    return compile_line(content, std::move(source), offset, true);
}

}  // namespace dogear
