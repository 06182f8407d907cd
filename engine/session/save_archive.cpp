#include "session/save_archive.hpp"

#include <zip.h>

#include "base/json_stream.hpp"
#include "base/owned.hpp"
#include "session/storage.hpp"
#include "session/zip_entries.hpp"

namespace dogear {
namespace {

using ZipSource = Owned<zip_source_t, zip_source_free>;
using Zip = Owned<zip_t, zip_discard>;
using NamedFiles = std::map<std::string, std::string>;

// Finds the text of a save's top-level keys, other than those of its header.
class BodyFinder final : public JsonListener {
public:
    explicit BodyFinder(std::string_view text) : text_(text) {}
    void scalar(Value /*value*/, std::size_t /*offset*/) override {}
    void key(std::string_view name, std::size_t offset) override {
        if (depth_ != 1) return;
        take_until(offset);
        if (!is_header_key(name)) from_ = offset;
    }
    void open(Value::Type /*type*/, std::size_t /*offset*/) override { ++depth_; }
    void close(std::size_t offset) override {
        if (--depth_ > 0) return;
        // If an editor has moved a header key to the end, the comma before it needs another key to follow it.
        if (!from_) body += "\"end\": null\n";
        take_until(offset);
    }

    std::string body;

private:
    void take_until(std::size_t offset) {
        if (from_) body += text_.substr(*from_, offset - *from_);
        from_.reset();
    }

    std::string_view text_;
    std::optional<std::size_t> from_;
    int depth_ = 0;
};

// The source outlives the zip, which holds a reference of its own.
Zip open_zip(const ZipSource& source, int flags) {
    Zip zip(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr);
    if (zip) zip_source_keep(source.get());
    return zip;
}

std::string zipped(const NamedFiles& files) {
    const ZipSource source(zip_source_buffer_create(nullptr, 0, 0, nullptr));
    Zip zip = open_zip(source, ZIP_TRUNCATE);
    if (!zip) fail("there is not enough memory");
    for (const auto& [name, bytes] : files)
        add_to_zip(zip.get(), name, zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0));
    if (zip_close(zip.get()) != 0) fail("{}", zip_strerror(zip.get()));
    [[maybe_unused]] const zip_t* freed_by_closing = zip.release();
    zip_stat_t stat{};
    if (zip_source_stat(source.get(), &stat) != 0 || zip_source_open(source.get()) != 0)
        fail("the zip cannot be read back");
    std::string bytes(static_cast<std::size_t>(stat.size), '\0');
    const zip_int64_t read = zip_source_read(source.get(), bytes.data(), bytes.size());
    zip_source_close(source.get());
    if (read != static_cast<zip_int64_t>(bytes.size())) fail("the zip cannot be read back");
    return bytes;
}

// Takes only saves, their pictures and the profile. Folders are ignored, so a zipped saves folder will do.
NamedFiles unzipped(const std::string& bytes) {
    constexpr zip_int64_t most_files = 20'000;
    const ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
    const Zip zip = open_zip(source, ZIP_RDONLY);
    if (!zip) fail("the zip is incomplete");
    if (zip_get_num_entries(zip.get(), 0) > most_files) throw ArchiveTooLarge();
    std::map<std::string, zip_stat_t> wanted;
    zip_uint64_t room_left = limit::save_file;
    for (zip_stat_t entry{}; zip_stat_index(zip.get(), entry.index, 0, &entry) == 0; ++entry.index) {
        std::string name = entry.name;
        name.erase(0, name.find_last_of("/\\") + 1);
        const bool is_picture = name.ends_with(".png") && entry.size <= limit::mebibyte;
        if (name != profile_file && !(name.starts_with("save_") && (name.ends_with(".json") || is_picture))) continue;
        if (entry.size > room_left) throw ArchiveTooLarge();
        room_left -= entry.size;
        if (!wanted.emplace(name, entry).second) fail("it holds two files called {}", name);
    }
    NamedFiles files;
    for (const auto& [name, entry] : wanted) {
        const Owned<zip_file_t, zip_fclose> file(zip_fopen_index(zip.get(), entry.index, 0));
        std::string& text = files[name] = std::string(static_cast<std::size_t>(entry.size), '\0');
        char beyond = 0;  // reading past the end is what checks the checksum
        if (!file || zip_fread(file.get(), text.data(), entry.size) != static_cast<zip_int64_t>(entry.size) ||
            zip_fread(file.get(), &beyond, 1) != 0) {
            fail("{} cannot be unzipped", name);
        }
    }
    return files;
}

}  // namespace

ArchivedSave ArchivedSave::of(std::string slot, const Source& source, std::string picture) {
    BodyFinder finder(source.text());
    read_json(source, finder);
    return {std::move(slot), read_header(source), std::move(finder.body), std::move(picture)};
}

std::string ArchivedSave::text() const {
    std::string out;
    append_header(out, header);
    return out.append(",\n  ").append(body).append("}\n");
}

std::string write_archive(const Content& content, const SaveArchive& archive) {
    NamedFiles files;
    for (const ArchivedSave& save : archive.saves) {
        files[slot_file(save.slot)] = save.text();
        if (!save.picture.empty()) files[thumbnail_file(save.slot)] = save.picture;
    }
    if (archive.profile) files[profile_file] = encode_profile(content, *archive.profile);
    return zipped(files);
}

SaveArchive read_archive(const Content& content, const std::string& name, const std::string& bytes) {
    if (bytes.size() > limit::save_file) throw ArchiveTooLarge();
    const bool is_zip = bytes.starts_with("PK");
    NamedFiles files = is_zip ? unzipped(bytes) : NamedFiles{{name, bytes}};
    SaveArchive archive;
    for (auto& [file, text] : files) {
        if (is_zip && file.ends_with(".png")) continue;
        const Source source(file, std::move(text));
        if (file == profile_file) {
            Diagnostics unused_values;
            archive.profile = decode_profile(content, source, unused_values);
            continue;
        }
        decode_save(content, source);
        const std::string slot = slot_of_file(file);
        const auto picture = is_zip ? files.find(thumbnail_file(slot)) : files.end();
        archive.saves.push_back(ArchivedSave::of(slot, source, picture != files.end() ? picture->second : ""));
    }
    if (archive.saves.empty() && !archive.profile) fail("it holds no saves");
    return archive;
}

}  // namespace dogear
