#include "content/files/game_pack.hpp"

#include <zlib.h>

#include "media/bytes.hpp"

namespace dogear {
namespace {

constexpr std::string_view index_signature = "Dogear pack 2\n";

// The index is its signature, its size and then its compressed fields. A number is written seven bits at a time, the
// lowest first, and a text or list begins with its length. These two classes go through the same list of fields.
struct IndexWriter {
    std::string bytes;

    void field(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
        bytes += static_cast<char>(number);
    }
    void field(const std::string& text) {
        field(text.size());
        bytes += text;
    }
    void list(const auto& entries, const auto& each) {
        field(entries.size());
        for (const auto& entry : entries) each(entry);
    }
};

struct IndexReader {
    std::string_view bytes;

    std::string_view take(std::size_t count) {
        const std::string_view taken = bytes_at(bytes, 0, count);
        bytes.remove_prefix(count);
        return taken;
    }
    std::uint64_t number() {
        std::uint64_t whole = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1)[0]);
            whole |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) break;
        }
        return whole;
    }
    template <std::unsigned_integral Number>
    void field(Number& into) {
        into = static_cast<Number>(number());
    }
    void field(std::string& text) { text = take(static_cast<std::size_t>(number())); }
    void list(auto& entries, const auto& each) {
        for (std::uint64_t left = number(); left > 0; --left) each(entries.emplace_back());
    }
};

void index_fields(auto& io, auto& index) {
    io.list(index.layers, [&](auto& layer) {
        io.field(layer.name);
        io.list(layer.files, [&](auto& file) {
            io.field(file.path);
            io.field(file.offset);
            io.field(file.hit_mask);
            for (auto* number :
                 {&file.bundle, &file.stored_size, &file.size, &file.width, &file.height, &file.milliseconds})
                io.field(*number);
        });
    });
    io.list(index.prefetch, [&](auto& plan) {
        io.field(plan.room);
        io.list(plan.bundles, [&](auto& bundle) { io.field(bundle); });
    });
}

// Undoes compressed_if_smaller.
std::string expanded(std::string stored, std::size_t size) {
    if (stored.size() == size) return stored;
    std::string bytes(std::min(size, limit::asset_file), '\0');
    uLongf made = bytes.size();
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &made, reinterpret_cast<const Bytef*>(stored.data()),
                   stored.size()) != Z_OK ||
        made != size)
        fail("the game's files are damaged or incomplete; download it again");
    return bytes;
}

}  // namespace

std::string compressed_if_smaller(std::string bytes) {
    std::string smaller(bytes.size() - bytes.size() / 16, '\0');  // a smaller gain is not worth the time to undo
    uLongf made = smaller.size();
    if (compress(reinterpret_cast<Bytef*>(smaller.data()), &made, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size()) != Z_OK ||
        made == bytes.size())
        return bytes;
    smaller.resize(made);
    return smaller;
}

std::string encode_pack_index(const PackIndex& index) {
    IndexWriter fields;
    index_fields(fields, index);
    IndexWriter whole{std::string(index_signature)};
    whole.field(fields.bytes.size());
    return whole.bytes + compressed_if_smaller(std::move(fields.bytes));
}

PackIndex decode_pack_index(std::string_view bytes) {
    if (!bytes.starts_with(index_signature)) fail("the game's files are damaged or incomplete; download it again");
    IndexReader whole{bytes.substr(index_signature.size())};
    const auto size = static_cast<std::size_t>(whole.number());
    const std::string plain = expanded(std::string(whole.bytes), size);
    IndexReader fields{plain};
    PackIndex index;
    index_fields(fields, index);
    return index;
}

std::vector<Layer> open_pack(const PackIndex& index, const BundleReader& bundles) {
    std::vector<Layer> layers;
    for (const PackIndex::PackedLayer& packed : index.layers) {
        Layer& layer = layers.emplace_back(Layer{.name = packed.name, .path = packed.name});
        if (layers.size() > 1) layer.prefix = packed.name + "/";
        const auto files = std::make_shared<std::map<std::string, PackedFile>>();
        layer.hit_masks.emplace();
        for (const PackedFile& file : packed.files) {
            if (!file.hit_mask.empty()) layer.hit_masks->emplace(file.path, file.hit_mask);
            files->emplace_hint(files->end(), file.path, file);
            layer.sizes.emplace_hint(layer.sizes.end(), file.path, file.size);
            if (file.width > 0) layer.picture_sizes[file.path] = {1.0 * file.width, 1.0 * file.height};
            if (file.milliseconds > 0) layer.sound_lengths[file.path] = file.milliseconds;
        }
        layer.fetch = [files, read = bundles.read](const std::string& path) {
            const PackedFile& file = files->at(path);
            return expanded(read(file), file.size);
        };
        if (!bundles.request) continue;
        layer.request = [files, request = bundles.request](const std::string& path) {
            return request(files->at(path).bundle);
        };
    }
    return layers;
}

}  // namespace dogear
