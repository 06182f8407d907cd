// Writes zip files for tests.
#pragma once

#include <gtest/gtest.h>
#include <zip.h>

#include "content/files/game_files.hpp"

namespace dogear {

// Stores the names exactly as given, which the `zip` program will not.
inline void write_zip(const std::string& path, const FilesInMemory& files) {
    zip_t* zip = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files)
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    ASSERT_EQ(zip_close(zip), 0);
}

}  // namespace dogear
