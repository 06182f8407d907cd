#include "editor/files/edit_writer.hpp"

#include <algorithm>

#include "check/with_interface.hpp"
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
    LoadResult loaded = load_content(std::make_shared<GameFiles>(std::move(layers)), content.commands);
    add_interface_diagnostics(loaded);
    const Diagnostic* error = first_error(loaded.diagnostics);
    return error == nullptr ? std::nullopt : std::optional(*error);
}

// If one file cannot be written, those before it are put back.
void replace_files(const std::vector<Layer>& layers, const FileChanges& changes) {
    std::size_t written = 0;
    try {
        for (; written < changes.size(); ++written) {
            const FileChange& change = changes[written];
            replace_file(layers[change.layer], change.file, change.before, change.after);
        }
    } catch (const Error&) {
        while (written-- > 0) {
            const FileChange& change = changes[written];
            replace_file(layers[change.layer], change.file, change.after, change.before);
        }
        throw;
    }
}

const Layer& writable_layer(const Content& content, std::size_t index, const std::string& file) {
    const Layer& layer = content.files->layers()[index];
    if (layer.folder.empty())
        fail("{}{} is in a zip; unzip it, or write to a mod that is a folder", layer.prefix, file);
    return layer;
}

// Turns `change` into the change that takes it back, keeping what others have written since. Returns false if they have
// touched the same part.
bool revert(FileChange& change, const std::vector<JsonPath>& paths, const Layer& layer) {
    const std::string name = layer.prefix + change.file;
    const FileContents now = read_from_disk(layer, change.file);
    FileContents wanted = change.before;
    if (now != change.after) {
        const bool is_json = !paths.empty();
        if (!now || !change.after || (is_json ? !agree_at(name, now, change.after, paths) : !change.before))
            return false;
        wanted = reapply_change(*change.after, change.before.value_or("{}\n"), *now);
        Diagnostics garbled;
        bool fits = wanted && !is_json;
        if (wanted && is_json) collect_errors(garbled, [&] { fits = agree_at(name, wanted, change.before, paths); });
        if (!fits) return false;
    }
    change.before = now;
    change.after = wanted;
    return true;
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

void EditWriter::add_edit(const Content& content, const Edit& edit, std::vector<Written>& files) const {
    const std::size_t index = layer_for(content, edit);
    const std::string file = path_in_layer(content.files->layers()[index], edit.file);
    const Layer& layer = writable_layer(content, index, file);
    const std::string name = layer.prefix + file;
    auto written = std::ranges::find_if(
        files, [&](const Written& other) { return other.change.layer == index && other.change.file == file; });
    if (written == files.end()) {
        const FileContents now = read_from_disk(layer, file);
        written = files.insert(files.end(), {layer.folder, {index, file, now, now}});
    }
    FileChange& change = written->change;
    std::string text = change.after.value_or("{}\n");
    for (const auto& [rest, value] : edit.changes) {
        const JsonPath& path = written->paths.emplace_back(joined(edit.object, rest));
        // To remove an entry that a lower layer defines, a mod sets it to null.
        const bool masks = !value && layer_with(content, edit.file, path, index);
        text = edit_json(name, text, path, masks ? Value() : value);
    }
    if (text != change.after.value_or("{}\n")) change.after = text;
    const Source* shown = loaded_file(content, index, file);
    if (!agree_at(name, change.before, shown != nullptr ? FileContents(shown->text()) : FileContents(), written->paths))
        fail("another program has changed it in {} meanwhile", name);
}

// Returns the names of the files, for the log.
std::string EditWriter::write_step(const Content& content, const Step& step) {
    const std::vector<Layer> layers = rescan_layers(*content.files);
    FileChanges changes;
    for (const Written& file : step.files) changes.push_back(file.change);
    if (const auto error = error_in_loading(content, with_changes(layers, changes))) {
        if (const auto already = error_in_loading(content, layers)) fail("first mend {}", already->text());
        fail("the game would no longer load: {}", error->text());
    }
    // Files are removed last, so that a crash half-way loses nothing.
    std::stable_partition(changes.begin(), changes.end(),
                          [](const FileChange& change) { return change.after.has_value(); });
    replace_files(layers, changes);
    const std::string first = layers[changes[0].layer].prefix + changes[0].file;
    return changes.size() == 1 ? first : fmt::format("{} and {} more", first, changes.size() - 1);
}

std::string EditWriter::write(const Content& content, const std::string& title, const std::vector<Edit>& edits,
                              FileChanges changes) {
    return with_error_context(title, [&] {
        Step step{title};
        for (FileChange& change : changes) {
            const Layer& layer = writable_layer(content, change.layer, change.file);
            if (read_from_disk(layer, change.file) != change.before) {
                fail("{}{} {}", layer.prefix, change.file,
                     change.before ? "has been changed by another program meanwhile" : "exists already");
            }
            step.files.push_back({layer.folder, std::move(change)});
        }
        for (const Edit& edit : edits) add_edit(content, edit, step.files);
        if (step.files.empty()) fail("there is nothing to change");
        const std::string first =
            content.files->layers()[step.files[0].change.layer].prefix + step.files[0].change.file;
        std::erase_if(step.files, [](const Written& file) { return file.change.after == file.change.before; });
        if (step.files.empty()) return fmt::format("{}: {} says so already", title, first);

        const std::string names = write_step(content, step);
        done_.push_back(std::move(step));
        undone_.clear();
        return fmt::format("{}: wrote {}", title, names);
    });
}

std::string EditWriter::revert_latest(const Content& content, std::vector<Step>& from, std::vector<Step>& to,
                                      std::string_view verb) {
    if (from.empty()) fail("there is nothing to {}", verb);
    Step step = from.back();
    const std::string what = fmt::format("{} '{}'", verb, step.title);
    return with_error_context(what, [&] {
        const std::vector<Layer>& layers = content.files->layers();
        for (Written& file : step.files) {
            const auto layer = std::ranges::find(layers, file.folder, &Layer::folder);
            if (layer == layers.end()) fail("its mod is switched off");
            file.change.layer = static_cast<std::size_t>(layer - layers.begin());
            if (revert(file.change, file.paths, *layer)) continue;
            from.pop_back();  // otherwise it would block every earlier entry
            fail("that part of {}{} has been edited since, so it stays as it is", layer->prefix, file.change.file);
        }
        const std::string names = write_step(content, step);
        from.pop_back();
        to.push_back(std::move(step));
        return fmt::format("{}: wrote {}", what, names);
    });
}

}  // namespace dogear::editor
