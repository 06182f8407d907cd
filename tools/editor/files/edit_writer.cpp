#include "editor/files/edit_writer.hpp"

#include <algorithm>

#include "content/loader/documents.hpp"
#include "editor/files/reloader.hpp"

namespace dogear::editor {
namespace {

JsonPath joined(JsonPath path, const JsonPath& rest) {
    path.insert(path.end(), rest.begin(), rest.end());
    return path;
}

// Finds the topmost layer below `limit` whose copy of the file has a value at `path`.
std::optional<std::size_t> layer_with(const Content& content, const std::string& file, const JsonPath& path,
                                      std::size_t limit) {
    for (std::size_t layer = limit; layer-- > 0;) {
        const Source* source = loaded_file(content, layer, path_in_layer(content.files->layers()[layer], file));
        if (source != nullptr && value_at(*source, path)) return layer;
    }
    return std::nullopt;
}

bool agree_at(const std::string& file, const FileContents& one, const FileContents& other,
              const std::vector<JsonPath>& paths) {
    const Source first(file, one.value_or("{}"));
    const Source second(file, other.value_or("{}"));
    return std::ranges::all_of(paths,
                               [&](const JsonPath& path) { return value_at(first, path) == value_at(second, path); });
}

std::optional<Diagnostic> error_in_loading(const Content& content, std::vector<Layer> layers) {
    const LoadResult loaded = load_content(std::make_shared<GameFiles>(std::move(layers)), content.commands);
    const Diagnostic* error = first_error(loaded.diagnostics);
    return error == nullptr ? std::nullopt : std::optional(*error);
}

void replace_if_it_loads(const Content& content, std::size_t index, const std::string& file, const FileContents& now,
                         const FileContents& bytes) {
    const std::vector<Layer> layers = rescan_layers(*content.files);
    std::vector<Layer> trial = layers;
    trial[index].sizes.erase(file);
    if (bytes) trial[index].sizes[file] = bytes->size();
    trial[index].fetch = [&](const std::string& path) { return path == file ? *bytes : layers[index].fetch(path); };
    if (const auto error = error_in_loading(content, std::move(trial))) {
        if (const auto already = error_in_loading(content, layers)) fail("first mend {}", already->text());
        fail("the game would no longer load: {}", error->text());
    }
    replace_file(layers[index], file, now, bytes);
}

template <class Work>
std::string with_error_context(const std::string& what, Work work) {
    try {
        return work();
    } catch (const LocatedError& error) {
        fail("cannot {}: first mend {}", what, error.what());
    } catch (const Error& error) {
        fail("cannot {}: {}", what, error.what());
    }
}

}  // namespace

std::size_t EditWriter::layer_for(const Content& content, const Edit& edit) const {
    const std::vector<Layer>& layers = content.files->layers();
    const auto holder = [&](const JsonPath& path) { return layer_with(content, edit.file, path, layers.size()); };
    std::optional<std::size_t> source = holder(joined(edit.object, edit.changes.back().first));
    if (target && *target < layers.size()) {
        if (source > target) fail("the mod '{}' sets this too, and would hide it", layers[*source].name);
        return *target;
    }
    if (!source) source = holder(edit.object);
    if (!source) source = holder({});
    return source.value_or(0);
}

std::string EditWriter::write(const Content& content, const Edit& edit) {
    return with_error_context(edit.title, [&] {
        const std::size_t index = layer_for(content, edit);
        const Layer& layer = content.files->layers()[index];
        const std::string file = path_in_layer(layer, edit.file);
        const std::string name = layer.prefix + file;
        if (layer.folder.empty()) fail("{} is in a zip; unzip it, or write to a mod that is a folder", name);

        Change change{edit.title, layer.folder, file, {}, read_from_disk(layer, file)};
        change.after = change.before.value_or("{}\n");
        for (const auto& [rest, value] : edit.changes) {
            const JsonPath& path = change.paths.emplace_back(joined(edit.object, rest));
            // To remove an entry that a lower layer defines, a mod sets it to null.
            const bool masks = !value && layer_with(content, edit.file, path, index);
            change.after = edit_json(name, *change.after, path, masks ? Value() : value);
        }
        const Source* shown = loaded_file(content, index, file);
        if (!agree_at(name, change.before, shown != nullptr ? FileContents(shown->text()) : FileContents(),
                      change.paths))
            fail("another program has changed it in {} meanwhile", name);
        if (change.after == change.before.value_or("{}\n"))
            return fmt::format("{}: {} says so already", edit.title, name);

        replace_if_it_loads(content, index, file, change.before, change.after);
        done_.push_back(std::move(change));
        undone_.clear();
        return fmt::format("{}: wrote {}", edit.title, name);
    });
}

std::string EditWriter::revert_latest(const Content& content, std::vector<Change>& from, std::vector<Change>& to,
                                      std::string_view verb) {
    if (from.empty()) fail("there is nothing to {}", verb);
    Change change = from.back();
    const std::string what = fmt::format("{} '{}'", verb, change.title);
    return with_error_context(what, [&] {
        const std::vector<Layer>& layers = content.files->layers();
        const auto layer = std::ranges::find(layers, change.folder, &Layer::folder);
        if (layer == layers.end()) fail("its mod is switched off");
        const std::string name = layer->prefix + change.file;
        const FileContents now = read_from_disk(*layer, change.file);
        FileContents wanted = change.before;
        if (now != change.after) {
            const bool untouched = now && change.after && agree_at(name, now, change.after, change.paths);
            wanted = untouched ? reapply_change(*change.after, change.before.value_or("{}\n"), *now) : std::nullopt;
            Diagnostics garbled;
            bool fits = false;
            if (wanted) collect_errors(garbled, [&] { fits = agree_at(name, wanted, change.before, change.paths); });
            if (!fits) {
                from.pop_back();  // otherwise it would block every earlier entry
                fail("that part of {} has been edited since, so it stays as it is", name);
            }
        }
        replace_if_it_loads(content, static_cast<std::size_t>(layer - layers.begin()), change.file, now, wanted);
        from.pop_back();
        change.before = now;
        change.after = wanted;
        to.push_back(std::move(change));
        return fmt::format("{}: wrote {}", what, name);
    });
}

}  // namespace dogear::editor
