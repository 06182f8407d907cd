#include "editor/files/reloader.hpp"

#include <algorithm>

#include "check/with_interface.hpp"
#include "content/media/font_pages.hpp"
#include "content/media/media_checks.hpp"
#include "content/text/catalogue.hpp"

namespace dogear::editor {
namespace {

// Adds a note for each edited property whose new value will not show, because play has assigned another.
void note_hidden_edits(const Content& old, const Session& session, std::vector<std::string>& notes) {
    const Content& content = session.content();
    session.state().store.compare({}, [&](std::uint32_t page, const Store::Page& assigned, const Store::Page&) {
        const ObjectId id = content.page_owners[page];
        const ObjectId was = id <= ObjectId::profile ? id : old.at_path(content.path(id));
        if (was == ObjectId::none) return;
        for (const PropertyValue& setting : assigned) {
            const Key old_key = old.property_of(was, content.name_of(setting.key));
            if (old_key == Key::none || setting.value.is(Value::Type::record)) continue;
            const std::string written = content.json(content.default_value(id, setting.key));
            const std::string shown = content.json(setting.value);
            if (written != shown && written != old.json(old.default_value(was, old_key))) {
                notes.push_back(fmt::format("{} is now {} in its file, but play has set it to {}",
                                            content.path(id, setting.key), written, shown));
            }
        }
    });
}

void note_missing_assets(const Content& content, std::vector<std::string>& notes) {
    std::set<std::string_view> seen;
    for (const AssetUse& use : content.asset_uses) {
        if (seen.insert(use.path).second && !content.files->has_asset(use.path))
            notes.push_back(Diagnostic(use.where, "there is no assets/" + use.path, Severity::warning).text());
    }
}

void validate_asset(const Layer& layer, const std::string& path) {
    const std::optional<Type::Form> form = media_form(path);
    if (!form || path.ends_with(".json")) return;
    const std::string bytes = layer.read(path, limit::asset_file);
    if (form == Type::Form::picture) check_picture(bytes);
    if (form == Type::Form::sound) require_sound(bytes);
    if (is_bitmap_font(path)) {
        [[maybe_unused]] const BitmapFont read(layer.prefix + path, bytes);
    } else if (form == Type::Form::font) {
        require_font(bytes);
    }
}

// Checks a file that has just changed. A game can run with a broken asset or catalogue, but an edit that breaks one is
// reported as an error.
void validate_changed_file(const Content& content, std::size_t layer, const std::string& path, Diagnostics& errors) {
    const Layer& holder = content.files->layers()[layer];
    if (!holder.sizes.contains(path)) return;
    const std::size_t name = path.rfind('/') + 1;
    if (path.starts_with("game/languages/") && path.ends_with(".po")) {
        [[maybe_unused]] const Catalogue read(*content.files, path.substr(name, path.rfind('.') - name), errors);
    }
    if (!path.starts_with("assets/")) return;
    const std::string asset = path.substr(path.find('/') + 1);
    const bool used = std::ranges::count(content.asset_uses, asset, &AssetUse::path) > 0;
    const auto sheet = content.broken_sheets.find(asset);
    if (used && sheet != content.broken_sheets.end()) errors.push_back(sheet->second);
    try {
        collect_errors(errors, [&] { validate_asset(holder, path); });
    } catch (const Error& error) {
        errors.emplace_back(holder.prefix + path, fmt::format("cannot be used: {}", error.what()));
    }
}

}  // namespace

std::vector<Layer> rescan_layers(const GameFiles& files) {
    std::vector<Layer> layers = files.layers();
    for (Layer& layer : layers) {
        if (layer.folder.empty()) continue;
        Layer fresh = open_layer(layer.folder);
        layer.sizes = std::move(fresh.sizes);
        layer.fetch = std::move(fresh.fetch);
    }
    if (!layers[0].sizes.contains("game/game.json"))
        throw LocatedError(Diagnostic("game/game.json", "this file is missing"));
    return layers;
}

Reloader::Reloader(const Content& content)
    : folders_(folders_of(*content.files)), seen_(stamp_files(folders_)), good_(seen_) {}

std::optional<ReloadResult> Reloader::poll(Session& session) {
    const std::shared_ptr<const Content> old = session.shared_content();
    if (folders_of(*old->files) != folders_) {  // the Mods screen has just loaded other layers
        *this = Reloader(*old);
        return ReloadResult{};
    }
    FileStamps now = stamp_files(folders_);
    if (now == seen_) return std::nullopt;

    ReloadResult reload;
    LoadResult loaded;
    collect_errors(loaded.diagnostics, [&] {
        loaded = load_content(std::make_shared<GameFiles>(rescan_layers(*old->files)), old->commands);
    });
    // The window loads the interface for itself. This copy is for its errors, and for the assets that it names.
    LoadResult whole;
    if (!has_errors(loaded.diagnostics)) whole = with_own_interface(*loaded.content);
    loaded.diagnostics.insert(loaded.diagnostics.end(), whole.diagnostics.begin(), whole.diagnostics.end());
    // A file that changed during the load may have been read half written. The watcher will report it again.
    const auto is_text = [](const auto& file) { return file.second.starts_with("game/"); };
    if (std::ranges::any_of(changed_files(now, stamp_files(folders_)), is_text)) return std::nullopt;
    seen_ = std::move(now);

    std::ranges::copy_if(loaded.diagnostics, std::back_inserter(reload.errors),
                         [](const Diagnostic& one) { return one.severity == Severity::error; });
    const bool loads = reload.errors.empty();
    for (const auto& [layer, path] : changed_files(good_, seen_)) {
        reload.files.push_back(old->files->layers()[layer].prefix + path);
        if (loads) validate_changed_file(*whole.content, layer, path, reload.errors);
    }
    std::erase_if(reload.errors, [](const Diagnostic& one) { return one.severity == Severity::warning; });
    if (!reload.errors.empty()) return reload;

    session.reload(loaded.content);
    if (session.shared_content() == old) {
        reload.errors = session.take_events().diagnostics;
        return reload;
    }
    good_ = seen_;
    note_hidden_edits(*old, session, reload.notes);
    note_missing_assets(*whole.content, reload.notes);
    return reload;
}

}  // namespace dogear::editor
