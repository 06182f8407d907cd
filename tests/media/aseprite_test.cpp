// Each option of Aseprite's Export Sprite Sheet either plays as the sprite does, or is refused with a remedy.
#include <nlohmann/json.hpp>
#include <random>

#include "base/text.hpp"
#include "check/checking.hpp"
#include "content/media/cut_frame.hpp"
#include "sim/poses.hpp"

namespace dogear {
namespace {

using SheetJson = nlohmann::ordered_json;

SheetJson sheet_entry(const std::string& name, int x, int duration = 100) {
    return {{"filename", name}, {"frame", {{"x", x}, {"y", 0}, {"w", 1}, {"h", 1}}}, {"duration", duration}};
}

SheetJson sheet_tag(const std::string& name, int from, int to) { return {{"name", name}, {"from", from}, {"to", to}}; }

// The nth entry lies at x = n.
SheetJson export_of(const std::vector<std::string>& names, const std::vector<SheetJson>& tags) {
    SheetJson sheet{{"frames", SheetJson::array()},
                    {"meta", {{"app", "https://www.aseprite.org/"}, {"frameTags", tags}}}};
    for (const std::string& name : names)
        sheet["frames"].push_back(sheet_entry(name, static_cast<int>(sheet["frames"].size())));
    return sheet;
}

Sheet sheet_from_text(const std::string& text) {
    return read_sheet(Source("assets/s.json", text), "s.json", GameFiles({layer_in_memory({})}));
}

Sheet sheet_from(const SheetJson& json) { return sheet_from_text(json.dump(1)); }

std::string sheet_refusal(const std::string& text) {
    Diagnostics errors;
    collect_errors(errors, [&] { sheet_from_text(text); });
    return text_of(errors);
}

// Each step, as the x of each of its layers. A blank frame is "-".
std::string steps_shown(const Sheet& sheet, const std::string& name) {
    const Animation* animation = sheet.animation(name);
    if (animation == nullptr) return "none";
    std::vector<std::string> steps;
    for (const Animation::Step& step : animation->cycle) {
        std::vector<std::string> layers;
        for (const Cel& cel : sheet.frames.at(step.frame).cels) layers.push_back(fmt::format("{}", cel.corner.x));
        steps.push_back(layers.empty() ? "-" : join(layers, "+"));
    }
    return join(steps, " ");
}

TEST(Aseprite, IgnoreEmptyLeavesBlankFrames) {
    SheetJson json = export_of({"s 0.aseprite", "s 2.aseprite", "s 3.aseprite"},
                               {sheet_tag("blink", 0, 2), sheet_tag("idle", 2, 2), sheet_tag("burst", 2, 4)});
    json["frames"][0]["duration"] = 30;
    const Sheet sheet = sheet_from(json);
    EXPECT_EQ(steps_shown(sheet, "blink"), "0 - 1");
    EXPECT_EQ(steps_shown(sheet, "idle"), "1");
    EXPECT_EQ(steps_shown(sheet, "burst"), "1 2 -");
    EXPECT_EQ(sheet.animation("blink")->once_ms, 160);
    EXPECT_EQ(steps_shown(sheet_from(export_of({"s 1.ase", "s 2.ase"}, {sheet_tag("grow", 0, 2)})), "grow"), "- 0 1");
}

TEST(Aseprite, TagsCountEntriesWhereNamesDoNotCountFrames) {
    const std::vector<SheetJson> tags{sheet_tag("walk", 0, 0), sheet_tag("idle", 1, 2)};
    for (const std::vector<std::string>& names :
         std::vector<std::vector<std::string>>{{"", "", ""},
                                               {"a", "b", "c"},
                                               {"s 1.aseprite", "s 2.aseprite", "s 3.aseprite"},
                                               {"f001", "f002", "f003"},
                                               {"img10", "img20", "img30"},
                                               {"x 0.ase", "y 0.ase", "y 1.ase"},
                                               {"0_100", "1_50", "2_70"}})
        EXPECT_EQ(steps_shown(sheet_from(export_of(names, tags)), "idle"), "1 2") << names[0];
    SheetJson old = export_of({"s 0.aseprite", "s 2.aseprite", "s 3.aseprite"}, tags);
    old["meta"]["version"] = "1.2.25-x64";
    EXPECT_EQ(steps_shown(sheet_from(old), "idle"), "1 2");
    EXPECT_EQ(steps_shown(sheet_from(export_of({"hero 2.aseprite"}, {})), "idle"), "0");
}

TEST(Aseprite, OneTagExportedOrTagsNotListed) {
    const Sheet one =
        sheet_from(export_of({"s #walk 0.ase", "s #walk 1.ase"},
                             {sheet_tag("idle", 0, 2), sheet_tag("walk", 3, 4), sheet_tag("step", 4, 4)}));
    EXPECT_EQ(steps_shown(one, "walk"), "0 1");
    EXPECT_EQ(steps_shown(one, "step"), "1");
    EXPECT_EQ(steps_shown(one, "idle"), "none");
    const Sheet unlisted = sheet_from(export_of({"s #walk 0.ase", "s #walk 1.ase", "s #idle.ase"}, {}));
    EXPECT_EQ(steps_shown(unlisted, "walk"), "0 1");
    EXPECT_EQ(steps_shown(unlisted, "idle"), "2");
    EXPECT_EQ(steps_shown(sheet_from(export_of({"boss #2 0.ase", "boss #2 1.ase"}, {})), "idle"), "0 1");
}

TEST(Aseprite, NamesOfTags) {
    const Sheet sheet =
        sheet_from(export_of({"s 0.ase", "s 1.ase", "s 2.ase"}, {sheet_tag("Idle", 0, 0), sheet_tag("Walk Left", 1, 1),
                                                                 sheet_tag("Wave", 1, 1), sheet_tag("wave", 2, 2)}));
    EXPECT_EQ(steps_shown(sheet, "idle"), "0");
    EXPECT_EQ(steps_shown(sheet, "IDLE"), "0");
    EXPECT_EQ(steps_shown(sheet, "Wave"), "1");
    EXPECT_EQ(steps_shown(sheet, "wave"), "2");
    const Pose right = find_pose(sheet, "walk", "", "right");
    EXPECT_TRUE(right.animation == sheet.animation("walk_left") && right.mirrored);
    const Sheet alike = sheet_from(
        export_of({"s #a 0.ase", "s #a 1.ase", "s #a 1.ase"}, {sheet_tag("a", 0, 1), sheet_tag("a 1", 5, 5)}));
    EXPECT_EQ(steps_shown(alike, "a"), "0 1");
    EXPECT_EQ(steps_shown(alike, "a 1"), "2");
    const Sheet titled = sheet_from(
        export_of({"hero #idle.ase", "hero #walk.ase"}, {sheet_tag("hero-idle", 0, 0), sheet_tag("hero-walk", 4, 4)}));
    EXPECT_EQ(steps_shown(titled, "walk"), "1");
    EXPECT_EQ(steps_shown(titled, "hero-walk"), "1");

    const FilesInMemory cat{{"game/characters/cat.json", R"({"picture": "s.json"})"},
                            {"assets/s.png", encode_png(Image(1, 1))},
                            {"assets/s.json", export_of({"s.ase"}, {sheet_tag("Purr Left", 0, 0)}).dump()}};
    EXPECT_EQ(findings_with("animate(cat, \"purr\")", cat), "");
}

TEST(Aseprite, DirectionsAndRepeat) {
    const std::tuple<const char*, const char*, double> cases[] = {{"forward", "0 1 2", 900},
                                                                  {"reverse", "2 1 0", 900},
                                                                  {"pingpong", "0 1 2 1", 700},
                                                                  {"pingpong_reverse", "2 1 0 1", 700}};
    for (const auto& [direction, steps, once_ms] : cases) {
        SheetJson tag = sheet_tag("a", 0, 2);
        tag.update({{"direction", direction}, {"repeat", "3"}});
        const Sheet sheet = sheet_from(export_of({"s 0.ase", "s 1.ase", "s 2.ase"}, {tag}));
        EXPECT_EQ(steps_shown(sheet, "a"), steps);
        EXPECT_EQ(sheet.animation("a")->once_ms, once_ms);
    }
}

TEST(Aseprite, RefusalsSayWhereAndWhatToChange) {
    const auto refusal = [](const SheetJson& json) { return sheet_refusal(json.dump(1)); };
    const std::vector<SheetJson> idle{sheet_tag("idle", 0, 1)};
    EXPECT_THAT(refusal(export_of({"body 0", "body 1", "hat 0", "hat 1"}, idle)),
                Says("s.json:23:3: error: the frames' numbers start again at 'hat 0'"));
    EXPECT_THAT(refusal(export_of({"a 0.ase", "a 1.ase", "b 0.ase"}, idle)), Says("each sprite a sheet of its own"));
    EXPECT_THAT(refusal(export_of({"s 0.ase", "s 1.ase"}, {sheet_tag("walk", 4, 5)})), Says("choose All frames"));
    EXPECT_THAT(sheet_refusal(R"({"frames": {"0": {}, "0": {}}, "meta": {"app": "https://www.aseprite.org/"}})"),
                Says("clear Item Filename"));
    SheetJson layered = export_of({"s (body).ase", "s (shade).ase"}, {});
    layered["meta"]["layers"] = {{{"name", "shade"}, {"blendMode", "multiply"}}};
    EXPECT_THAT(refusal(layered), Says("blend mode 'multiply'; in Aseprite's export, turn off Split Layers"));
    layered["meta"]["layers"] = SheetJson::parse(R"([{"name": "shade", "cels": [{"frame": 0, "zIndex": -1}]}])");
    EXPECT_THAT(refusal(layered), Says("has a z-index"));
    SheetJson grid = export_of({"s.ase", "s.ase"}, {});
    grid["frames"][1].update({{"spriteSourceSize", {{"x", 1}, {"y", 0}}}, {"sourceSize", {{"w", 1}, {"h", 1}}}});
    EXPECT_THAT(refusal(grid), Says("set Source to Sprite"));
}

TEST(Aseprite, PaddingTrimmingRotationAndLayersGiveTheRightPixels) {
    Image image(6, 3);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i] = 0xFF000000 + i;
    image.row(1)[4] = 0x80800000;
    const DecodedImage decoded(encode_png_with_alpha(image));
    const Sheet sheet = sheet_from_text(R"json({"frames": {
        "s (body).ase": {"frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true,
                         "spriteSourceSize": {"x": 5, "y": 4, "w": 3, "h": 2}, "sourceSize": {"w": 9, "h": 8}},
        "s (hat).ase": {"frame": {"x": 3, "y": 0, "w": 3, "h": 3},
                        "spriteSourceSize": {"x": 7, "y": 5, "w": 1, "h": 1}, "sourceSize": {"w": 9, "h": 8}}}})json");
    const SheetFrame frame = sheet.frame(0, 6);
    EXPECT_EQ(frame.inset(), (Point{5, 4}));
    EXPECT_EQ(frame.whole_size, (Point{9, 8}));
    EXPECT_TRUE(frame.lies_within({5, 3}));
    EXPECT_FALSE(frame.lies_within({6, 2}));
    EXPECT_THAT(cut_frame(decoded, frame).pixels,
                testing::ElementsAre(0xFF000001, 0xFF000007, 0xFF00000D, 0xFF000000, 0xFF000006, 0xFF800006));
    EXPECT_THAT(cut_frame(decoded, {}).pixels, testing::ElementsAre(0));
}

// A model of the exporter, for a random sprite and random options.
struct ModelExport {
    struct Tag {
        std::string name;
        int from;
        int to;
    };

    explicit ModelExport(unsigned seed) : random(seed) {
        title = pick({"s", "hero 2", "walk", "16x16", "a (copy)"});
        split_tags = one_in(2);
        if (one_in(2)) layers = {"body", "hat (red)", "Layer 1"};
        for (const char* name : {"walk", "walk 7", "Idle", "jump_up"}) {
            const int from = frames + (one_in(3) ? 1 : 0);
            frames = from + 1 + static_cast<int>(random() % 3);
            tags.push_back({name, from, frames - 1});
        }
        if (split_tags && one_in(2)) tags.push_back({"all", 0, frames - 1});
        pattern = pick(
            {"", "", "{title}--{layer}--{tag}--{frame}", "{layer}/{tag}/{tagframe}", "{tagframe}:{layer}:{tag}.png"});
        const bool ignore_empty = one_in(2);
        for (int cel = 0; cel < frames * 3; ++cel) empty.push_back(ignore_empty && one_in(4));
        for (const Tag& tag : tags) empty[tag.from * 3] = empty[tag.from * 3 + 1] = false;
    }

    bool one_in(unsigned count) { return random() % count == 0; }
    std::string pick(const std::vector<std::string>& texts) { return texts[random() % texts.size()]; }

    std::string name(const Tag& range, int frame, const std::string& layer) const {
        const int number = frame - range.from;
        if (pattern.empty())
            return title + (layer.empty() ? "" : " (" + layer + ")") + (split_tags ? " #" + range.name : "") +
                   (range.to > range.from ? fmt::format(" {}", number) : "") + ".aseprite";
        const auto holder =
            std::ranges::find_if(tags, [&](const Tag& tag) { return tag.from <= frame && frame <= tag.to; });
        const Tag& tag = split_tags || holder == tags.end() ? range : *holder;
        return fmt::format(fmt::runtime(pattern), fmt::arg("title", title), fmt::arg("layer", layer),
                           fmt::arg("tag", tag.name), fmt::arg("frame", number),
                           fmt::arg("tagframe", frame - tag.from));
    }

    // Each cel lies at x = 3 * frame + layer.
    SheetJson json(bool as_hash) const {
        SheetJson sheet = export_of({}, {});
        if (as_hash) sheet["frames"] = SheetJson::object();
        for (const Tag& tag : tags) sheet["meta"]["frameTags"].push_back(sheet_tag(tag.name, tag.from, tag.to));
        for (const std::string& layer : layers) sheet["meta"]["layers"].push_back({{"name", layer}});
        for (const Tag& range : split_tags ? tags : std::vector<Tag>{{"", 0, frames - 1}}) {
            for (int layer = 0; layer < static_cast<int>(layers.size()); ++layer) {
                for (int frame = range.from; frame <= range.to; ++frame) {
                    if (empty[frame * 3 + layer]) continue;
                    const std::string key = name(range, frame, layers[layer]);
                    (as_hash ? sheet["frames"][key] : sheet["frames"].emplace_back()) =
                        sheet_entry(key, frame * 3 + layer);
                }
            }
        }
        return sheet;
    }

    std::string right_steps(const Tag& tag) const {
        std::vector<std::string> steps;
        for (int frame = tag.from; frame <= tag.to; ++frame) {
            std::vector<std::string> cels;
            for (std::size_t cel = frame * std::size_t{3}; cel < frame * std::size_t{3} + layers.size(); ++cel) {
                if (!empty[cel]) cels.push_back(std::to_string(cel));
            }
            steps.push_back(cels.empty() ? "-" : join(cels, "+"));
        }
        return join(steps, " ");
    }

    std::mt19937 random;
    std::string title;
    std::string pattern;  // empty for the default
    bool split_tags = false;
    std::vector<std::string> layers{""};
    std::vector<Tag> tags;
    int frames = 0;
    std::vector<bool> empty;
};

TEST(Aseprite, RandomExportsPlayAsTheSpriteDoes) {
    for (unsigned seed = 0; seed < 400; ++seed) {
        const ModelExport model(seed);
        const SheetJson json = model.json(seed % 2 == 0);
        std::string names;
        for (const SheetJson& entry : json["frames"]) names += entry["filename"].dump() + " ";
        SCOPED_TRACE(fmt::format("seed {}: {}{}", seed, names, json["meta"]["frameTags"].dump()));
        ASSERT_EQ(sheet_refusal(json.dump()), "");
        const Sheet sheet = sheet_from(json);
        for (const ModelExport::Tag& tag : model.tags)
            ASSERT_EQ(steps_shown(sheet, tag.name), model.right_steps(tag)) << tag.name;
    }
}

}  // namespace
}  // namespace dogear
