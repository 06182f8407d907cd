// How values, and the names of properties, are written in saves and the profile. SaveMatcher reads them back.
#pragma once

#include "content/content.hpp"

namespace dogear {

// A reference is {"$ref": PATH}. A record's own key that starts with $ gains another.
// Throws an Error if what it writes would be past a limit on reading.
void append_saved(std::string& out, const Content& content, const Value& value);

// Whether a written value is a record, and not a reference.
bool is_plain_record(const Value& written);
// Whether it is, or contains, a record or a reference.
bool has_records(const Value& written);
// Removes the extra $ from a written key.
std::string_view field_name(std::string_view written);
// Throws an Error if the key is missing.
const Value& required_key(const Value& record, std::string_view key);

// A record holds only the fields that play assigned, so that the others follow the data files.
void append_assigned(std::string& out, const Content& content, ObjectId id, Key key, const Value& value);

// The engine's extras start with @, so that they can never be mistaken for an author's property of the same name.
bool saved_as_extra(Kind kind, Key key);
std::string saved_path(const Content& content, ObjectId id, Key key);

// For a file's header: a hash of the data files and scripts, and the old paths in `renamed`.
std::string files_hash(const Content& content);
std::vector<std::string> renamed_paths(const Content& content);

// Writes a record with a line for each key.
class RecordWriter {
public:
    RecordWriter(std::string& out, int indent) : out_(out), indent_(static_cast<std::size_t>(indent)) { out_ += '{'; }
    RecordWriter(const RecordWriter&) = delete;
    RecordWriter& operator=(const RecordWriter&) = delete;
    ~RecordWriter();
    // The value is the caller's to append.
    std::string& key(std::string_view name);

private:
    std::string& out_;
    std::size_t indent_;
    bool empty_ = true;
};

}  // namespace dogear
