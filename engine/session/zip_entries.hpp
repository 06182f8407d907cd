// The step that every writer of a zip shares.
#pragma once

#include <zip.h>

#include "base/diagnostic.hpp"

namespace dogear {

// Adds a file, and returns its index. The zip takes over the source, which may be null. Throws an Error.
inline zip_uint64_t add_to_zip(zip_t* zip, const std::string& name, zip_source_t* source) {
    const zip_int64_t index = zip_file_add(zip, name.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index >= 0) return static_cast<zip_uint64_t>(index);
    zip_source_free(source);
    throw Error(zip_strerror(zip));
}

}  // namespace dogear
