// Reports pictures, sheets, videos, sounds and fonts that are missing, broken or unused.
#include <algorithm>

#include "base/text.hpp"
#include "check/check_context.hpp"
#include "check/in_parallel.hpp"
#include "content/media/font_pages.hpp"
#include "content/media/media_checks.hpp"
#include "content/media/subtitles.hpp"
#include "media/video/video_decoder.hpp"

namespace dogear {
namespace {

constexpr std::string_view assets_folder = "assets/";
constexpr std::pair<SymbolKind, Type::Form> asset_kinds[] = {{SymbolKind::picture, Type::Form::picture},
                                                             {SymbolKind::sound, Type::Form::sound},
                                                             {SymbolKind::font, Type::Form::font}};

class AssetCheck {
public:
    explicit AssetCheck(CheckContext& context) : context_(context), content_(context.content), files_(*content_.files) {
        for (const std::string& full : files_.list(assets_folder)) paths_.push_back(full.substr(assets_folder.size()));
        for (const std::string& path : paths_) by_lower_case_.emplace(lower_case(path), path);
        path_views_.assign(paths_.begin(), paths_.end());
    }

    void run() {
        judge_files_in_use();
        for (const auto& [kind, form] : asset_kinds) check_all(kind, form);
        check_voices(context_, used_);
        check_language_pictures(context_, used_);
        report_unused();
    }

private:
    void check(const Reference& use, Type::Form form) {
        const std::string& written = use.symbol.name.text();
        std::string path;
        try {
            path = tidy_path(written);
        } catch (const Error& error) {
            context_.error(use.where, error.what());
            return;
        }
        if (!files_.has_asset(path)) {
            const AssetStatus absent = missing(path);
            context_.error(use.where, absent.error).suggest(absent.meant, use.range);
            return;
        }
        // A suggestion here is for the image that a sheet names, so it replaces nothing in this file.
        if (const AssetStatus& found = status_of(path, form); !found.error.empty())
            context_.error(use.where, fmt::format("'{}' cannot be used: {}", path, found.error)).suggest(found.meant);
        if (content_.sheet(path) != nullptr && content_.sheet(written) == nullptr)
            context_.error(use.where, "a sheet's path must be written plainly").suggest(path, use.range);
    }

    struct AssetStatus {
        std::string error;      // empty if the file can be used
        std::string meant;      // the path that was probably meant, where a file is missing
        Point size;             // of a picture
        bool animated = false;  // it is a picture with frames that will not be shown
    };
    using AssetKey = std::pair<std::string, Type::Form>;

    AssetStatus missing(const std::string& path) {
        AssetStatus absent{fmt::format("there is no file '{}' in assets/", path)};
        const auto other_case = by_lower_case_.find(lower_case(path));
        if (other_case != by_lower_case_.end()) {
            absent.error += " in that letter case";
            absent.meant = *used_.emplace(other_case->second).first;
        } else if (path.starts_with(assets_folder) && files_.holder(path) != nullptr) {
            absent.meant = *used_.insert(path.substr(assets_folder.size())).first;
        } else {
            absent.meant = context_.suggestion_for(path, path_views_);
        }
        return absent;
    }

    template <class Work>
    static void note_error(AssetStatus& status, const Work& work) {
        try {
            work();
        } catch (const Error& error) {
            status.error = error.what();
        } catch (const LocatedError& error) {
            status.error = error.diagnostic.message;
        }
    }

    // For anything but a sheet. This runs on several threads at once.
    AssetStatus judge_file(const std::string& path, Type::Form form) const {
        AssetStatus status;
        note_error(status, [&] {
            if (form == Type::Form::picture && is_video_path(path)) {
                const std::string bytes = files_.read_asset(path);
                checked_video_seconds(bytes);
                status.size = check_picture(bytes).size;
            } else if (form == Type::Form::picture) {
                const PictureFacts facts = check_picture(files_.read_asset(path));
                status.size = facts.size;
                status.animated = facts.animated;
            } else if (form != Type::Form::font || !is_bitmap_font(path)) {
                (form == Type::Form::sound ? require_sound : require_font)(files_.read_asset(path));
            }
        });
        return status;
    }

    // Decoding is most of the cost of `check`, so the files that will be asked about are judged first, on all cores.
    void judge_files_in_use() {
        std::set<AssetKey> wanted;
        for (const auto& entry : asset_kinds) {
            const auto [kind, form] = entry;
            const auto want = [&](const std::string& named) {
                const Sheet* sheet = content_.sheet(named);
                const std::string& path = sheet != nullptr ? sheet->image : named;
                if (files_.has_asset(path) && !path.ends_with(".json")) wanted.emplace(path, entry.second);
            };
            for (const Reference& use : context_.index.all(kind)) want(use.symbol.name.text());
            for (const std::string& path : paths_starting_with(pattern_starts(kind), form)) want(path);
        }
        const std::vector<AssetKey> keys(wanted.begin(), wanted.end());
        std::vector<AssetStatus> found(keys.size());
        in_parallel(keys.size(), [&](std::size_t i) { found[i] = judge_file(keys[i].first, keys[i].second); });
        for (std::size_t i = 0; i < keys.size(); ++i) judged_ahead_.emplace(keys[i], std::move(found[i]));
    }

    // Marks the file as used. Each file is read only once.
    const AssetStatus& status_of(const std::string& path, Type::Form form) {
        const auto entry = statuses_.try_emplace({path, form});
        AssetStatus& status = entry.first->second;
        if (!entry.second) return status;
        used_.insert(path);
        if (form == Type::Form::picture && path.ends_with(".json")) {
            const Sheet* sheet = content_.sheet(path);
            if (sheet != nullptr && !files_.has_asset(sheet->image)) return status = missing(sheet->image);
            note_error(status, [&] { check_sheet(path); });
            return status;
        }
        if (form == Type::Form::font && is_bitmap_font(path)) check_bitmap_font(path);
        const auto judged = judged_ahead_.find({path, form});
        status = judged != judged_ahead_.end() ? judged->second : judge_file(path, form);
        if (status.animated)
            context_.report_asset(
                path, "only the first frame of this animation is shown; to animate it, export a sprite sheet",
                Severity::warning);
        return status;
    }

    // A fault is reported at its own line of the font's file, and not where the font is named.
    void check_bitmap_font(const std::string& path) {
        try {
            load_bitmap_font(files_, path);
        } catch (const LocatedError& error) {
            context_.diagnostics.emplace_back(error.diagnostic).severity = Severity::recoverable_error;
            // The file may not say what its pages are, but tools name them after it.
            for (const std::string& page : paths_starting_with({path.substr(0, path.rfind('.'))}, Type::Form::picture))
                font_pages_.insert(page);
        }
    }

    void check_sheet(const std::string& path) {
        const Sheet* sheet = content_.sheet(path);
        if (sheet == nullptr) {
            context_.diagnostics.emplace_back(content_.broken_sheets.at(path)).severity = Severity::recoverable_error;
            used_.insert(path.substr(0, path.rfind('.')) + ".png");
            return;
        }
        if (sheet->image.ends_with(".json")) fail("its image is another sheet");
        const AssetStatus& image = status_of(sheet->image, Type::Form::picture);
        if (!image.error.empty()) fail("its image is '{}', and {}", sheet->image, image.error);
        for (std::size_t i = 0; i < sheet->frames.size(); ++i) {
            if (!sheet->frames[i].lies_within(image.size)) fail("frame {} lies outside '{}'", i, sheet->image);
        }
        if (!sheet->frames.empty()) return;
        const double frames = std::floor(image.size.x / sheet->grid.x) * std::floor(image.size.y / sheet->grid.y);
        for (const auto& [name, animation] : sheet->animations) {
            const std::size_t last = std::ranges::max(animation.cycle, {}, &Animation::Step::frame).frame;
            if (static_cast<double>(last) >= frames)
                fail("'{}' has frame {}, but '{}' holds {} frames, counted from 0", name, last, sheet->image, frames);
        }
    }

    // A path that is put together as the script runs may be that of any file which starts in the same way.
    std::set<std::string> pattern_starts(SymbolKind kind) {
        std::set<std::string> starts;
        for (const TextPattern& pattern : context_.index.patterns(kind)) starts.insert(pattern.pieces[0]);
        return starts;
    }

    std::vector<std::string> paths_starting_with(const std::set<std::string>& starts, Type::Form form) const {
        std::vector<std::string> found;
        for (const std::string& start : starts) {
            for (auto path = std::ranges::lower_bound(paths_, start); path != paths_.end() && path->starts_with(start);
                 ++path) {
                if (media_form(*path) == form) found.push_back(*path);
            }
        }
        return found;
    }

    void check_all(SymbolKind kind, Type::Form form) {
        const std::set<std::string> starts = pattern_starts(kind);
        for (const Reference& use : context_.index.all(kind)) {
            const bool may_be_a_part = use.role == MentionRole::possible_use && starts.contains("");
            if (!may_be_a_part || files_.has_asset(use.symbol.name.text())) check(use, form);
        }
        for (const std::string& path : paths_starting_with(starts, form)) {
            if (used_.contains(path)) continue;
            if (const AssetStatus& found = status_of(path, form); !found.error.empty())
                context_.report_asset(path, "this cannot be used: " + found.error, Severity::recoverable_error)
                    .suggest(found.meant);
        }
    }

    void report_unused() {
        for (const auto& entry : content_.sheets) used_.insert(entry.second.image);  // only the sheet is reported
        used_.merge(font_pages_);
        for (const std::string& path : paths_) {
            for (const std::string& page : font_pages(files_, path)) used_.insert(page);  // only the font is reported
        }
        for (const std::string& path : paths_) {
            if (used_.contains(path) || !media_form(path) || !context_.may_report_unused(path)) continue;
            const std::string_view stem = std::string_view(path).substr(0, path.rfind('.'));
            const auto last_word = std::find_if_not(stem.rbegin(), stem.rend(), is_id_letter).base();
            if (!context_.is_in_broken_file({last_word, stem.end()}))
                context_.report_asset(path, "nothing uses this asset", Severity::warning);
        }
    }

    CheckContext& context_;
    const Content& content_;
    const GameFiles& files_;
    std::vector<std::string> paths_;  // under assets/, sorted
    std::vector<std::string_view> path_views_;
    ByName<std::string_view> by_lower_case_;
    std::map<AssetKey, AssetStatus> judged_ahead_;
    std::map<AssetKey, AssetStatus> statuses_;
    std::set<std::string> used_;
    std::set<std::string> font_pages_;  // the likely pages of broken fonts
};

}  // namespace

void check_assets(CheckContext& context) { AssetCheck(context).run(); }

}  // namespace dogear
