#include "refactor/game_index.hpp"

#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "content/files/layer_root.hpp"
#include "content/screens/built_in_files.hpp"
#include "refactor/data_references.hpp"
#include "refactor/play_references.hpp"
#include "refactor/text_references.hpp"
#include "sim/step.hpp"

namespace dogear {
namespace {

namespace fs = std::filesystem;

constexpr std::array renamable_kinds{SymbolKind::object, SymbolKind::property, SymbolKind::function};

// A folder that holds a game or mod of its own is left out, with its plays.
void list_plays(const fs::path& root, const std::string& folder, std::set<std::string>& found) {
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(root / folder, unreadable)) {
        const std::string name = entry.path().filename().string();
        if (is_system_file(name) || entry.is_symlink(unreadable)) continue;
        if (name.ends_with(".play")) {
            found.insert(folder + name);
        } else if (entry.is_directory(unreadable) && folder + name != "assets" &&
                   !fs::exists(entry.path() / "game", unreadable)) {
            list_plays(root, folder + name + "/", found);
        }
    }
}

}  // namespace

bool is_same_symbol(const Symbol& one, const Symbol& other) {
    return one.kind == other.kind && one.object == other.object && one.key == other.key && one.text() == other.text();
}

std::string_view symbol_name(const Content& content, const Symbol& symbol) {
    if (symbol.kind == SymbolKind::object) return content[symbol.object].id;
    return symbol.kind == SymbolKind::property ? content.name_of(symbol.key) : symbol.text();
}

std::string symbol_path(const Content& content, const Symbol& symbol) {
    if (symbol.object == ObjectId::none) return std::string(symbol_name(content, symbol));
    if (symbol.kind == SymbolKind::object) return content.path(symbol.object);
    return fmt::format("{}.{}", content.path(symbol.object), symbol_name(content, symbol));
}

bool contains_word(std::string_view text, std::string_view word) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !is_id_letter(text[at - 1])) && (end == text.size() || !is_id_letter(text[end]))) return true;
    }
    return false;
}

GameIndex::Analysis::Analysis(const Content& content)
    : start(new_state(content, 0)), flow(content, start), index(flow) {}

GameIndex::GameIndex(std::vector<Layer> layers)
    : game_(load_content(std::make_shared<GameFiles>(std::move(layers)), commands())) {
    if (!game_.content) throw_first_error(game_.diagnostics);
    whole_ = with_own_interface(*game_.content);
    whole_.diagnostics.insert(whole_.diagnostics.begin(), game_.diagnostics.begin(), game_.diagnostics.end());
}

const GameIndex::Analysis& GameIndex::analysis() const {
    if (!analysis_) analysis_.emplace(content());
    return *analysis_;
}

const References& GameIndex::extras() const {
    if (extras_) return *extras_;
    References found = references_in_data(content());
    const AttributePlaces places(content());
    for (std::size_t index = 0; index < content().routines.size(); ++index) {
        const Routine& routine = content().routines[index];
        for (Reference& one : references_in_texts(flow(), routine, static_cast<RoutineId>(index), routine.owner)) {
            one.range = places.in_file(one.range);
            found.push_back(std::move(one));
        }
    }
    return extras_.emplace(std::move(found));
}

const References& GameIndex::in_play(const Source& play) const {
    auto known = play_references_.find(&play);
    if (known == play_references_.end()) known = play_references_.emplace(&play, references_in_play(*this, play)).first;
    return known->second;
}

std::optional<LayerFile> GameIndex::file_of(std::string_view source_path) const {
    for (std::size_t index = layers().size(); index-- > 0;) {
        const Layer& layer = layers()[index];
        if (!source_path.starts_with(layer.prefix)) continue;
        const std::string_view file = source_path.substr(layer.prefix.size());
        if (layer.sizes.contains(file) || file.ends_with(".play")) return LayerFile{index, std::string(file)};
    }
    return std::nullopt;
}

std::optional<std::string> GameIndex::bytes(const LayerFile& file) const {
    const Layer& layer = layers()[file.layer];
    if (layer.sizes.contains(file.file)) return layer.read(file.file, limit::asset_file);
    const std::string path = layer.folder + "/" + file.file;
    std::error_code absent;
    if (layer.folder.empty() || !fs::is_regular_file(path, absent)) return std::nullopt;
    return dogear::at(layer.prefix + file.file, [&] { return read_file(path, limit::data_file); });
}

const Source* GameIndex::source(const LayerFile& file) const {
    const std::string path = layers()[file.layer].prefix + file.file;
    if (file.file.ends_with(".play")) {
        const auto [known, is_new] = play_sources_.try_emplace(file);
        if (std::optional<std::string> text = is_new ? bytes(file) : std::nullopt)
            known->second.emplace(path, std::move(*text));
        return known->second ? &*known->second : nullptr;
    }
    const auto found = std::ranges::find(content().sources, path, &Source::path);
    return found == content().sources.end() ? nullptr : found->get();
}

const std::vector<LayerFile>& GameIndex::plays() const {
    if (plays_) return *plays_;
    plays_.emplace();
    for (std::size_t index = 0; index < layers().size(); ++index) {
        std::set<std::string> found;
        if (!layers()[index].folder.empty()) list_plays(layers()[index].folder, "", found);
        for (const auto& file : layers()[index].sizes) {
            if (file.first.ends_with(".play")) found.insert(file.first);
        }
        for (const std::string& file : found) plays_->push_back({index, file});
    }
    return *plays_;
}

References GameIndex::named(std::string_view name) const {
    References found;
    const auto add = [&](std::span<const Reference> references) {
        std::ranges::copy_if(references, std::back_inserter(found), [&](const Reference& one) {
            return symbol_name(content(), one.symbol) == name && !is_built_in(*one.range.source);
        });
    };
    for (const SymbolKind kind : renamable_kinds) add(scripts_and_data().all(kind));
    add(extras());
    for (const LayerFile& file : plays()) {
        const Source* play = source(file);
        if (play != nullptr && contains_word(play->text(), name)) add(in_play(*play));
    }
    return found;
}

References GameIndex::to(const Symbol& symbol, bool with_plays) const {
    References found;
    const auto add = [&](std::span<const Reference> references) {
        std::ranges::copy_if(references, std::back_inserter(found), [&](const Reference& one) {
            return is_same_symbol(one.symbol, symbol) && !is_built_in(*one.range.source);
        });
    };
    add(scripts_and_data().to(symbol));
    add(extras());
    if (!with_plays) return found;
    for (const LayerFile& file : plays()) {
        const Source* play = source(file);
        if (play != nullptr && contains_word(play->text(), symbol_name(content(), symbol))) add(in_play(*play));
    }
    return found;
}

References GameIndex::at(const Source& source, std::uint32_t offset) const {
    References found;
    const auto add = [&](std::span<const Reference> references) {
        std::ranges::copy_if(references, std::back_inserter(found), [&](const Reference& one) {
            return one.range.source == &source && !one.range.empty() && one.range.start <= offset &&
                   offset <= one.range.end;
        });
    };
    if (source.path().ends_with(".play")) {
        add(references_in_play(*this, source, offset));
        return found;
    }
    for (auto kind = static_cast<int>(SymbolKind::object); kind <= static_cast<int>(SymbolKind::font); ++kind) {
        if (static_cast<SymbolKind>(kind) != SymbolKind::text && found.empty())
            add(scripts_and_data().all(static_cast<SymbolKind>(kind)));
    }
    if (found.empty()) add(extras());
    return found;
}

}  // namespace dogear
