// Reports a language's own pictures that replace nothing, are broken, or do not fit the place of their originals.
#include "base/text.hpp"
#include "check/check_context.hpp"
#include "content/media/media_checks.hpp"
#include "content/text/catalogue.hpp"
#include "content/text/language_assets.hpp"

namespace dogear {
namespace {

std::string size_in_words(Point size) { return fmt::format("{}×{}", size.x, size.y); }

// Throws an Error or a LocatedError if the sheet cannot stand in for the original, whose frame numbers are used on it.
void require_fitting_sheet(const Content& content, const Sheet& own, const Sheet& original) {
    if (!content.files->has_asset(own.image)) fail("there is no file '{}' in assets/", own.image);
    const Point size = check_picture(content.files->read_asset(own.image)).size;
    if (own.frames.size() != original.frames.size())
        fail("it must have as many frames as its original, and be of the same kind: a grid, or Aseprite's");
    for (const auto& entry : original.animations) {
        for (const Animation::Step& step : entry.second.cycle) {
            if (!own.frame(step.frame, static_cast<int>(size.x)).lies_within(size))
                fail("frame {} lies outside '{}'", step.frame, own.image);
        }
    }
}

void compare_with_original(CheckContext& context, const std::string& path, const std::string& original) {
    const Content& content = context.content;
    if (const auto broken = content.broken_sheets.find(path); broken != content.broken_sheets.end()) {
        context.diagnostics.emplace_back(broken->second).severity = Severity::recoverable_error;
        return;
    }
    if (const Sheet* own = content.sheet(path)) {
        if (const Sheet* sheet = content.sheet(original)) require_fitting_sheet(content, *own, *sheet);
        return;
    }
    const Point size = check_picture(content.files->read_asset(path)).size;
    const Point wanted = content.files->picture_size(original).value_or(size);
    if (size == wanted) return;
    const auto cuts_it = [&](const auto& entry) { return entry.second.image == original; };
    if (std::ranges::any_of(content.sheets, cuts_it))
        fail("it is {}, but its sheet cuts up a picture of {}; put a sheet of its own beside it", size_in_words(size),
             size_in_words(wanted));
    context.report_asset(path,
                         fmt::format("this is {} and its original is {}; clicks go by the original's size",
                                     size_in_words(size), size_in_words(wanted)),
                         Severity::warning);
}

}  // namespace

void check_language_pictures(CheckContext& context, std::set<std::string>& used) {
    const Content& content = context.content;
    const std::vector<std::string> files = content.files->list(fmt::format("assets/{}", language_assets_folder));
    if (files.empty()) return;
    const std::vector<Language> languages = languages_in(*content.files);
    const std::vector<std::string> originals(used.begin(), used.end());
    const std::vector<std::string_view> known(originals.begin(), originals.end());
    std::set<std::string> judged_with_sheets;
    for (const auto& entry : content.sheets) judged_with_sheets.insert(entry.second.image);
    for (const std::string& full : files) {
        const std::string path = full.substr(full.find('/') + 1);
        const LanguageAsset asset = split_language(path);
        const std::string original(asset.original);
        if (asset.language.empty() || media_form(path) != Type::Form::picture || judged_with_sheets.contains(path) ||
            !used.insert(path).second)
            continue;
        if (std::ranges::count(languages, asset.language, &Language::code) == 0) {
            context.report_asset(
                path, fmt::format("this is never shown, because there is no game/languages/{}.po", asset.language),
                Severity::warning);
        } else if (!content.files->has_asset(original)) {
            const std::string_view meant = context.suggestion_for(original, known);
            context
                .report_asset(
                    path, fmt::format("this is never shown, because there is no assets/{} for it to replace", original),
                    Severity::warning)
                .suggest(meant.empty() ? "" : path_in_language(meant, asset.language));
        } else if (Diagnostics failure;
                   !collect_errors(failure, [&] { at({}, [&] { compare_with_original(context, path, original); }); })) {
            context.report_asset(path, "this cannot be used: " + failure[0].message, Severity::recoverable_error);
        }
    }
}

}  // namespace dogear
