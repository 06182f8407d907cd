#include "content/text/language_assets.hpp"

#include "content/files/game_files.hpp"

namespace dogear {

std::string path_in_language(std::string_view path, std::string_view language) {
    return language.empty() ? std::string(path) : fmt::format("{}{}/{}", language_assets_folder, language, path);
}

std::string asset_in_language(const GameFiles& files, const std::string& path, std::string_view language) {
    if (language.empty() || path.empty()) return path;
    const std::string own = path_in_language(path, language);
    return files.has_asset(own) ? tidy_path(own) : path;
}

LanguageAsset split_language(std::string_view path) {
    const std::size_t start = language_assets_folder.size();
    const std::size_t end = path.find('/', start);
    if (!path.starts_with(language_assets_folder) || end == std::string_view::npos) return {"", path};
    return {path.substr(start, end - start), path.substr(end + 1)};
}

PictureFiles picture_in_language(const Content& content, const std::string& path, std::string_view language) {
    const std::string own = asset_in_language(*content.files, path, language);
    const Sheet* original = content.sheet(path);
    if (original == nullptr) return {own, nullptr, own};
    const Sheet* sheet = content.sheet(own);
    if (sheet == nullptr || sheet == original)
        return {path, original, asset_in_language(*content.files, original->image, language)};
    return {own, sheet, sheet->image};
}

}  // namespace dogear
