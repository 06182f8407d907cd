#include "authoring/zip_writer.hpp"

#include <zip.h>

#include <filesystem>
#include <fstream>

#include "base/diagnostic.hpp"
#include "base/owned.hpp"
#include "session/zip_entries.hpp"

namespace dogear {
namespace {

void add_zip_entry(zip_t* zip, const ZipEntry& entry) {
    zip_source_t* source = entry.file.empty() ? zip_source_buffer(zip, entry.bytes.data(), entry.bytes.size(), 0)
                                              : zip_source_file(zip, entry.file.c_str(), 0, -1);
    const zip_uint64_t index = add_to_zip(zip, entry.name, source);
    constexpr zip_uint16_t first_of_1980 = 0x21;
    const zip_uint32_t mode = entry.executable ? 0100755U : 0100644U;
    if (zip_file_set_dostime(zip, index, 0, first_of_1980, 0) != 0 ||
        zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16U) != 0 ||
        zip_set_file_compression(zip, index, entry.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0) != 0)
        throw Error(zip_strerror(zip));
}

}  // namespace

void require_zip_or_nothing(const std::string& path) {
    std::error_code absent;
    if (!std::filesystem::exists(path, absent)) return;
    std::string start(2, ' ');
    if (std::filesystem::is_regular_file(path, absent)) std::ifstream(path, std::ios::binary).read(start.data(), 2);
    if (start != "PK" && !(std::filesystem::is_regular_file(path, absent) && std::filesystem::is_empty(path, absent)))
        throw LocatedError(Diagnostic(path, "this is not a zip, so it was not overwritten"));
}

void write_zip(const std::string& path, const std::vector<ZipEntry>& entries) {
    require_zip_or_nothing(path);
    try {
        Owned<zip_t, zip_discard> zip(zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr));
        if (!zip) fail("it cannot be opened");
        for (const ZipEntry& entry : entries) add_zip_entry(zip.get(), entry);
        if (zip_close(zip.get()) != 0) throw Error(zip_strerror(zip.get()));
        [[maybe_unused]] const zip_t* freed_by_closing = zip.release();
    } catch (const Error& error) {
        throw LocatedError(Diagnostic(path, fmt::format("this file cannot be written: {}", error.what())));
    }
}

}  // namespace dogear
