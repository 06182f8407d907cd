#include "export/bundles.hpp"

#include <numeric>

#include "analysis/references.hpp"
#include "analysis/script_lines.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "content/media/font_pages.hpp"
#include "content/media/media_checks.hpp"
#include "content/media/subtitles.hpp"
#include "content/screens/screen_files.hpp"
#include "content/text/language_assets.hpp"
#include "content/voices/mouth_cues.hpp"
#include "hints/table.hpp"
#include "shell/ui/theme.hpp"
#include "sim/step.hpp"

namespace dogear {
namespace {

// What the files of one room, character, item, dialog or screen name, or those of the game itself or its interface.
struct Uses {
    std::vector<std::size_t> pictures;  // indices into the list of files
    std::vector<std::size_t> sounds;
    std::vector<std::size_t> voices;  // apart, because a line can wait for its voice, but a late effect is not played
    std::set<ObjectId> objects;
};

// The object with files of its own that this one is part of.
ObjectId top_level(const Content& content, ObjectId id) {
    while (content[id].parent != ObjectId::game && content[id].parent != ObjectId::none) id = content[id].parent;
    return id;
}

// These stand for owners that are not objects.
constexpr ObjectId styles_and_title = ObjectId::globals;
constexpr ObjectId other_menus = ObjectId::profile;

// The object whose data or script this is. Any file but the interface's and game/KIND/**/ID.* is the game's.
ObjectId owner_of(const Content& content, const Source& source) {
    if (source.path().ends_with(styles_file)) return styles_and_title;
    if (contains_text(source.path(), interface_folder)) {
        const std::string id = std::filesystem::path(source.path()).stem().string();
        const auto is_on_title = [&](ObjectId screen) {
            return content[screen].id == id && content.control(screen).fixed(Attr::during) == Value("title");
        };
        return id == "title" || std::ranges::any_of(content.all(Kind::screen), is_on_title) ? styles_and_title
                                                                                            : other_menus;
    }
    for (const Kind kind : file_kinds) {
        if (!contains_text(source.path(), fmt::format("game/{}/", group_name(kind)))) continue;
        const ObjectId id = content.find(kind, std::filesystem::path(source.path()).stem().string());
        if (id != ObjectId::none) return id;
    }
    return ObjectId::game;
}

class BundlePlanner {
public:
    BundlePlanner(const Content& content, const std::vector<ShippedFile>& files) : content_(content), files_(files) {
        for (std::size_t file = 0; file < files.size(); ++file) by_path_[files[file].path] = file;
        const ValueFlow flow(content_, start_);
        find_uses(flow);
        for (const ObjectId id : content.all(Kind::screen)) {
            if (content.default_value(id, Key::shown).truth()) uses_[ObjectId::game].objects.insert(id);
        }
        add_languages(flow);
        for (const ObjectId id : cast_of(ObjectId::game)) {
            if (content[id].kind == Kind::screen) screens_of_the_game_.push_back(id);
        }
    }

    BundlePlan plan(std::size_t most_bundles) {
        // Small bundles waste the least, so they grow only as far as the limit on their number demands.
        std::uintmax_t least = 0;
        while (!fill_bundles(least, most_bundles)) least += least / 4 + 32 * 1024;
        in_each_language([&](const std::string& code) {
            add_prefetch("", code, content_.default_value(ObjectId::game, Key::start_room).object());
            for (const ObjectId room : content_.all(Kind::room)) add_prefetch(content_[room].id, code, room);
        });
        return std::move(plan_);
    }

private:
    // For a sheet, this is its picture.
    std::optional<std::size_t> file_of(std::string_view asset) const {
        if (!content_.files->has_asset(asset)) return std::nullopt;
        const Sheet* sheet = content_.sheet(asset);
        const auto found = by_path_.find("assets/" + tidy_path(sheet != nullptr ? sheet->image : asset));
        return found == by_path_.end() ? std::nullopt : std::optional(found->second);
    }

    void find_uses(const ValueFlow& flow) {
        const ReferenceIndex index(flow);
        std::map<const Source*, std::vector<const Reference*>> by_source;
        for (const SymbolKind kind : {SymbolKind::object, SymbolKind::picture, SymbolKind::sound}) {
            for (const Reference& reference : index.all(kind)) by_source[reference.where.source].push_back(&reference);
        }
        std::set<std::string_view> voices;
        for (const Routine& routine : content_.routines) {
            for (const Instruction& instruction : routine.code) {
                if (instruction.speech) voices.insert(instruction.speech->voice.text());
            }
        }
        std::vector<std::shared_ptr<const Source>> sources = content_.sources;
        sources.insert(sources.end(), content_.attribute_sources.begin(), content_.attribute_sources.end());
        for (const auto& source : sources) {
            std::vector<const Reference*>& references = by_source[source.get()];
            if (references.empty()) continue;
            std::ranges::stable_sort(references, {}, [](const Reference* one) { return one->where.offset; });
            Uses& uses = uses_[owner_of(content_, *source)];
            for (const Reference* reference : references) {
                const Symbol& symbol = reference->symbol;
                if (symbol.kind == SymbolKind::object) {
                    uses.objects.insert(top_level(content_, symbol.object));
                } else if (const std::optional<std::size_t> file = file_of(symbol.text())) {
                    if (is_video_path(symbol.text())) {
                        uses.voices.push_back(*file);  // it is large, and play waits for it
                    } else if (symbol.kind == SymbolKind::picture) {
                        uses.pictures.push_back(*file);
                    } else if (!voices.contains(symbol.text())) {
                        uses.sounds.push_back(*file);
                    }
                }
            }
        }
        add_built_pictures(index);
        for (const ObjectId character : content_.all(Kind::character)) {
            const Value& room = content_.default_value(character, Key::room);
            if (!room.is_none()) uses_[room.object()].objects.insert(character);
        }
    }

    // Adds each line's clip and cues, and makes a copy of all the uses for each language that has files of its own.
    void add_languages(const ValueFlow& flow) {
        const std::vector<ScriptLine> lines = script_lines(flow);
        const auto add_voices = [&](std::map<ObjectId, Uses>& uses, const std::string& code,
                                    const Catalogue& language) {
            for (const ScriptLine& line : lines) {
                const std::string clip = content_.voices->find(line.to_voice(), code, language);
                if (clip.empty()) continue;
                for (const std::string& path : {clip, cue_file_of(content_, clip)}) {
                    if (const auto file = file_of(path))
                        uses[owner_of(content_, *line.routine->source)].voices.push_back(*file);
                }
            }
        };
        for (const Language& language : languages_in(*content_.files)) {
            if (content_.files->list("assets/" + path_in_language("", language.code)).empty()) continue;
            std::map<ObjectId, Uses>& uses = uses_by_language_[language.code] = uses_;
            for (auto& owner : uses) {
                for (std::size_t& file : owner.second.pictures) {
                    const std::string& path = files_[file].path;
                    file = file_of(path_in_language(path.substr(path.find('/') + 1), language.code)).value_or(file);
                }
            }
            Diagnostics reported_by_check;
            add_voices(uses, language.code, Catalogue(*content_.files, language.code, reported_by_check));
        }
        add_voices(uses_, "", {});
    }

    // While `work` runs, `uses_` is that of the language whose code it is given. The author's own comes first.
    void in_each_language(const std::function<void(const std::string& code)>& work) {
        work("");
        for (auto& [code, uses] : uses_by_language_) {
            uses_.swap(uses);
            work(code);
            uses_.swap(uses);
        }
    }

    // A screen that shows "cards/{value}.png" is likely to want all the pictures that start so.
    void add_built_pictures(const ReferenceIndex& index) {
        for (const TextPattern& pattern : index.patterns(SymbolKind::picture)) {
            const ObjectId owner = owner_of(content_, *pattern.where.source);
            const bool is_screen =
                owner == other_menus || owner == styles_and_title || content_[owner].kind == Kind::screen;
            if (!is_screen || pattern.pieces[0].empty()) continue;
            for (const std::string& path : content_.files->list("assets/" + pattern.pieces[0])) {
                const std::optional<std::size_t> file = file_of(path.substr(path.find('/') + 1));
                if (file && media_form(path) == Type::Form::picture)
                    uses_[owner == styles_and_title ? other_menus : owner].pictures.push_back(*file);
            }
        }
    }

    std::set<std::size_t> needed_at_start() {
        std::set<std::size_t> needed;
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (files_[file].path.ends_with(hints::packed_table)) continue;  // it is fetched when a menu first opens
            const std::optional<Type::Form> form = media_form(files_[file].path);
            if ((form != Type::Form::picture && form != Type::Form::sound) || files_[file].path.ends_with(".json"))
                needed.insert(file);
        }
        // Cues come with their clips. But loading reads a .json that it cannot tell from a sheet by its name.
        for (const std::string& clip : voice_clips_in(content_)) {
            const std::string cues = cue_file_of(content_, clip);
            const bool is_loaded = cues.ends_with(".json") && !content_.voices->lies_beside_clip(cues);
            if (const auto file = file_of(cues); file && !is_loaded) needed.erase(*file);
        }
        const auto need = [&](std::string_view asset) {
            if (const std::optional<std::size_t> file = file_of(asset)) needed.insert(*file);
        };
        for (const std::string& path : content_.files->list("assets/")) {
            for (const std::string& page : font_pages(*content_.files, path.substr(path.find('/') + 1))) need(page);
        }
        for (const Key key : {Key::title_picture, Key::icon}) need(content_.default_value(ObjectId::game, key).text());
        for (const auto& cursor : content_.default_value(ObjectId::game, Key::cursors).record())
            need(shell::text_field(&cursor.second.value, "picture"));
        needed.insert(uses_[styles_and_title].pictures.begin(), uses_[styles_and_title].pictures.end());
        return needed;
    }

    // A bundle ends where its owner's files do, or at a comfortable size, but not before it has `least` bytes.
    // Returns false if that makes too many.
    bool fill_bundles(std::uintmax_t least, std::size_t most_bundles) {
        constexpr std::uintmax_t comfortable = 400 * 1024;
        plan_.bundles = {{}};
        bundle_of_.clear();
        std::uintmax_t filled = 0;
        const auto place = [&](std::size_t file) {
            bundle_of_[file] = static_cast<std::uint32_t>(plan_.bundles.size() - 1);
            plan_.bundles.back().push_back(file);
        };
        for (const std::size_t file : needed_at_start()) place(file);
        const auto place_group = [&](const std::vector<std::size_t>& group) {
            bool is_first = true;
            for (const std::size_t file : group) {
                if (bundle_of_.contains(file)) continue;
                const bool is_break = std::exchange(is_first, false) || filled + files_[file].size > comfortable;
                if (plan_.bundles.size() == 1 || (is_break && filled >= least)) {
                    plan_.bundles.emplace_back();
                    filled = 0;
                }
                place(file);
                filled += files_[file].size;
            }
        };
        in_each_language([&](const std::string& /*code*/) {
            // Items' icons and effects are small, and go wherever the player does.
            place_group(pictures_of(content_.all(Kind::item)));
            place_group(files_of(content_.all(Kind::item), &Uses::sounds));
            for (const auto& owner : uses_) place_group(owner.second.pictures);
            for (const auto& owner : uses_) place_group(owner.second.sounds);
            for (const auto& owner : uses_) place_group(owner.second.voices);
        });
        std::vector<std::size_t> all(files_.size());
        std::iota(all.begin(), all.end(), 0);
        place_group(all);  // those whose names scripts put together
        return plan_.bundles.size() <= most_bundles;
    }

    std::vector<std::size_t> files_of(const std::vector<ObjectId>& owners, std::vector<std::size_t> Uses::*kind) {
        std::vector<std::size_t> files;
        for (const ObjectId owner : owners) std::ranges::copy(uses_[owner].*kind, std::back_inserter(files));
        return files;
    }
    std::vector<std::size_t> pictures_of(const std::vector<ObjectId>& owners) {
        return files_of(owners, &Uses::pictures);
    }

    // The room, the characters and items that it names, and the dialogs and screens that any of those lead to.
    std::vector<ObjectId> cast_of(ObjectId room) {
        std::vector<ObjectId> cast{room};
        std::set<ObjectId> seen{room};
        for (std::size_t next = 0; next < cast.size(); ++next) {
            for (const ObjectId id : uses_[cast[next]].objects) {
                const Kind kind = content_[id].kind;
                const bool belongs = kind == Kind::dialog || (kind == Kind::screen && !content_.in_interface(id)) ||
                                     (next == 0 && (kind == Kind::character || kind == Kind::item));
                if (belongs && seen.insert(id).second) cast.push_back(id);
            }
        }
        return cast;
    }

    void add_prefetch(const std::string& name, const std::string& language, ObjectId room) {
        constexpr std::size_t most_neighbours = 8;  // a map may lead everywhere
        const std::vector<ObjectId> here = cast_of(room);
        std::vector<ObjectId> next;
        std::set<ObjectId> neighbours{room};
        for (const ObjectId id : uses_[room].objects) {
            if (content_[id].kind == Kind::room && neighbours.size() <= most_neighbours && neighbours.insert(id).second)
                std::ranges::copy(cast_of(id), std::back_inserter(next));
        }
        const std::vector<ObjectId> always{World{content_, start_}.player(), ObjectId::game};
        PackIndex::Prefetch& prefetch = plan_.prefetch.emplace_back(PackIndex::Prefetch{prefetch_name(name, language)});
        std::set<std::uint32_t> listed{0};
        const auto list = [&](const std::vector<std::size_t>& files) {
            for (const std::size_t file : files) {
                if (listed.insert(bundle_of_.at(file)).second) prefetch.bundles.push_back(bundle_of_.at(file));
            }
        };
        list(pictures_of(here));
        list(pictures_of({always[0]}));
        list(pictures_of(content_.all(Kind::item)));
        list(pictures_of({other_menus}));
        list(pictures_of(screens_of_the_game_));
        list(files_of({styles_and_title, other_menus}, &Uses::sounds));
        // A visitor who goes no further than the title should download little.
        if (name.empty()) return;
        for (const auto& owners : {here, always, screens_of_the_game_, content_.all(Kind::item)})
            list(files_of(owners, &Uses::sounds));
        list(pictures_of(next));
        list(files_of(here, &Uses::voices));
        list(files_of(next, &Uses::sounds));
        list(pictures_of(always));
        list(files_of(always, &Uses::voices));
        list(files_of(next, &Uses::voices));
    }

    const Content& content_;
    const State start_ = new_state(content_, 0);
    const std::vector<ShippedFile>& files_;
    ByName<std::size_t> by_path_;
    std::map<ObjectId, Uses> uses_;
    std::map<std::string, std::map<ObjectId, Uses>> uses_by_language_;
    std::vector<ObjectId> screens_of_the_game_;  // those that game.script leads to, which may be wanted in any room
    std::map<std::size_t, std::uint32_t> bundle_of_;
    BundlePlan plan_;
};

}  // namespace

BundlePlan plan_bundles(const Content& content, const std::vector<ShippedFile>& files, std::size_t most_bundles) {
    return BundlePlanner(*with_own_interface(content).content, files).plan(most_bundles);
}

}  // namespace dogear
