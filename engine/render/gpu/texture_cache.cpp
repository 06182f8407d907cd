#include "render/gpu/texture_cache.hpp"

#include "base/diagnostic.hpp"

namespace dogear {
namespace {

TiledTexture tiles_for(Rect whole, int largest_side) {
    const auto step_for = [&](int side) { return side <= largest_side ? side : largest_side - 2; };
    const int across = step_for(whole.w);
    const int down = step_for(whole.h);
    TiledTexture picture{whole};
    for (int y = 0; y < whole.h; y += down) {
        for (int x = 0; x < whole.w; x += across)
            picture.tiles.push_back(
                {whole.intersection({x, y, across, down}), whole.intersection({x - 1, y - 1, across + 2, down + 2})});
    }
    return picture;
}

bool is_uploaded(const TiledTexture::Tile& tile) { return tile.rows_uploaded == tile.held.h; }

}  // namespace

void check_sdl(int status) {
    if (status != 0) throw Error(SDL_GetError());
}

Texture make_texture(SDL_Renderer* renderer, SDL_TextureAccess access, int width, int height, bool smooth) {
    Texture texture(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, access, width, height));
    if (!texture) throw Error(SDL_GetError());
    check_sdl(SDL_SetTextureScaleMode(texture.get(), smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest));
    return texture;
}

TextureCache::Version& TextureCache::version_for(const DrawCommand& command) {
    Entry& entry = entries_[command.image.get()];
    if (entry.image.expired()) entry = {command.image};  // it is new, or a dead image had this address
    const BoxFilter filter = BoxFilter::of(command);
    std::list<Version>& versions = entry.versions;
    const auto found = std::find_if(versions.begin(), versions.end(), [&](const Version& one) {
        return one.from == command.from && one.filter == filter && one.smooth == command.smooth;
    });
    if (found == versions.end()) {
        versions.push_front(
            {command.from, filter, command.smooth, tiles_for(filter.result_of(command.from), largest_side_)});
    } else {
        versions.splice(versions.begin(), versions, found);
    }
    versions.front().used = frame_;
    return versions.front();
}

bool TextureCache::upload_band(const Image& image, Version& version) {
    constexpr int pixels_in_band = 512 * 1024;  // of the image, before it is filtered
    std::vector<TiledTexture::Tile>& tiles = version.picture.tiles;
    const auto tile = std::find_if_not(tiles.begin(), tiles.end(), is_uploaded);
    if (tile == tiles.end()) return false;
    const Rect held = tile->held;
    if (!tile->texture)
        tile->texture = make_texture(renderer_, SDL_TEXTUREACCESS_STATIC, held.w, held.h, version.smooth);
    const int rows = std::clamp(pixels_in_band / (held.w * version.filter.across) / version.filter.down, 1,
                                held.h - tile->rows_uploaded);
    const Rect band{held.x, held.y + tile->rows_uploaded, held.w, rows};
    const SDL_Rect to{0, tile->rows_uploaded, held.w, rows};
    if (version.filter == BoxFilter{}) {
        const std::uint32_t* pixels = image.row(version.from.y + band.y) + version.from.x + band.x;
        check_sdl(SDL_UpdateTexture(tile->texture.get(), &to, pixels, image.pitch()));
    } else {
        const Image filtered = version.filter.apply(image, version.from, band);
        check_sdl(SDL_UpdateTexture(tile->texture.get(), &to, filtered.row(0), filtered.pitch()));
    }
    tile->rows_uploaded += rows;
    return true;
}

const TiledTexture& TextureCache::get(const DrawCommand& command) {
    Version& version = version_for(command);
    while (upload_band(*command.image, version)) {
    }
    return version.picture;
}

bool TextureCache::prepare(const DrawCommand& command) {
    Version& version = version_for(command);
    upload_band(*command.image, version);
    return is_uploaded(version.picture.tiles.back());
}

void TextureCache::trim() {
    constexpr std::uint64_t frames_kept = 300;
    std::erase_if(entries_, [](const auto& entry) { return entry.second.image.expired(); });
    for (auto& [image, entry] : entries_) {
        while (entry.versions.size() > 1 && entry.versions.back().used + frames_kept < frame_)
            entry.versions.pop_back();
    }
}

std::size_t TextureCache::bytes() const {
    std::size_t total = 0;
    for (const auto& [image, entry] : entries_) {
        for (const Version& version : entry.versions) {
            for (const TiledTexture::Tile& tile : version.picture.tiles)
                total += static_cast<std::size_t>(tile.held.w) * static_cast<std::size_t>(tile.rows_uploaded) * 4;
        }
    }
    return total;
}

}  // namespace dogear
