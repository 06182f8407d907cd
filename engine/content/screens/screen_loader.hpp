// Turns the merged JSON of screens and styles into objects, Controls and Styles, and later compiles the expressions in
// them. Those have to wait until every object and function exists.
#pragma once

#include "content/loader/data_reader.hpp"
#include "content/screens/screen_files.hpp"

namespace dogear {

class ScreenLoader {
public:
    ScreenLoader(Content& content, DataReader& data, Diagnostics& diagnostics)
        : content_(content), data_(data), diagnostics_(diagnostics) {}

    // Adds the screen's controls as its children, so call it straight after adding the screen.
    void read_screen(ObjectId screen, const MergedScreen& merged);
    void read_styles(const MergedScreen& merged);
    // Call this once all routines have been declared.
    void finish(Diagnostics& diagnostics);
    // Parses each expression that may hold a record, since every field's name must be known before any is compiled.
    void for_each_record_holder(const std::function<void(const syntax::Node&)>& visit) const;

private:
    // An expression that is waiting to be compiled.
    struct PendingCode {
        enum class Role : std::uint8_t { attribute, let, setter };
        Role role = Role::attribute;
        ObjectId control = ObjectId::none;
        Mood mood = Mood::normal;
        std::size_t attribute = 0;  // its position in the control's list for that mood
        Json json;
        std::vector<std::string> locals;
    };

    // screen_loader.cpp
    void read_control(ObjectId id, const Json& json, std::vector<std::string> locals);
    void add_controls(ObjectId parent, const Json& group, const std::vector<std::string>& locals);
    void read_mood(Style& style, const Json& field, ObjectId control, const std::vector<std::string>& locals);
    // `control` is none for a style.
    void read_attribute(Style& style, Mood mood, const AttributeRow& row, const Json& field, ObjectId control,
                        const std::vector<std::string>& locals);
    void resolve_include(ObjectId id);

    // compile_attributes.cpp
    AttributeRow::Form form_of(const PendingCode& code) const;
    void compile(const PendingCode& code, Diagnostics& diagnostics);

    Content& content_;
    DataReader& data_;
    Diagnostics& diagnostics_;
    ObjectId screen_ = ObjectId::none;
    std::vector<const Source*> in_interface_units_;
    std::vector<PendingCode> pending_;
    std::vector<ObjectId> includes_;
};

// A local's name in a screen's scripts and expressions. It is one that they cannot write if the screen or the globals
// have a property of that name, since an author's own name always wins.
std::string unless_hidden(const Content& content, ObjectId screen, std::string_view local);

// Reports what can be judged only with the interface loaded: styles that do not exist, keys that are on the wrong kind
// of screen, and handlers of the interface that would speak or ask, which nobody would see.
void check_interface(const Content& content, Diagnostics& diagnostics);

// Reads `interface`, and what its screen says about clicks.
void read_interface_rules(Content& content, Diagnostics& diagnostics);

}  // namespace dogear
