// Every built-in property, once. The file reader, scripts, saves, diffs, schemas and the reference derive from this.
//
//   X(name, kinds that have it from the start, kinds that gained it as an extra, access, type, default, help[, traits])
//
// An author's own name hides an extra, so adding one never breaks a game. New rows are always extras.
// Access and traits are explained in properties.hpp. Defaults are JSON.
#pragma once

// clang-format off
#define DOGEAR_PROPERTIES(X) \
    X(id, named & ~widget, game | widget, computed, text, R"("")", "The name that files and scripts use.") \
    X(name, named & ~widget, widget, writable, text, R"("")", "The name that players see. The default is the id.") \
    /* The game */ \
    X(title, 0, game, fixed, text, R"("")", "The window's title. The default is the id.") \
    X(version, 0, game, fixed, text, R"("")", "The game's version, noted in each save.") \
    X(resolution, 0, game, fixed, point, "[1280, 720]", "The screen's size in the game's pixels.") \
    X(player, 0, game, command_only, or_none(type::character), "null", "The hero. `switch_to` changes it.") \
    X(start_room, 0, game, fixed, or_none(type::room), "null", "Where a new game begins. The default is where the player is placed.") \
    X(save_slots, 0, game, fixed, whole(1, limit::save_slots), "4", "How many numbered slots there are.") \
    X(inventory_slots, 0, game, writable, or_none(count), "null", "How many different items one inventory holds; none for no limit.") \
    X(shared_inventory, 0, game, fixed, boolean, "false", "Whether all playable characters use one inventory.") \
    X(renamed, 0, game, fixed, table_of(text), "{}", "Old full paths and their new ones, so that old saves still load.") \
    X(undo, 0, game, fixed, boolean, "true", "Whether players may undo.") \
    X(rewind, 0, game, fixed, boolean, "true", "With `undo` off: whether players may still go back to an earlier room, or try again after a game over.") \
    X(smooth, 0, game, fixed, boolean, "true", "Smooth scaling, or crisp pixels if false.") \
    X(interface, 0, game, fixed, text, R"("two_click")", "Which interface players get: `two_click`, `verbs`, `icon_bar`, `verb_coin`, or a screen in game/interface.") \
    X(verbs, 0, game, fixed, table_of(verb), "{}", "The interface's verbs, in order: `name`, `icon`, `cursor`, and `joins` for one that takes an item.") \
    X(theme, 0, game, fixed, record(theme_fields), "{}", "The interface's colours (`panel`, `edge`, `text`, `dim`, `accent`, `shade`), `text_size`, `bar` (top or bottom), and `pixel_grid` to draw it in the game's own pixels.") \
    X(fonts, 0, game, fixed, list_of(font), "[]", "Fonts to try in order, before the engine's own.") \
    X(language, 0, game, fixed, text, R"("")", "The code of the language that the game is written in, such as \"zh_CN\". It picks letter forms, and which way screens run.") \
    X(language_fonts, 0, game, fixed, table_of(font), "{}", "For a language's code, a font to try before `fonts`.") \
    X(cursors, 0, game, fixed, table_of(cursor), "{}", "Cursors by name, each a `picture` and its `tip`.") \
    X(sounds, 0, game, fixed, record(sound_fields), "{}", "The interface's sounds: `click`, `item` and `save`.") \
    X(title_picture, 0, game, fixed, picture, R"("")", "The title screen's picture.") \
    X(title_music, 0, game, fixed, sound, R"("")", "The title screen's music.") \
    X(endings, 0, game, fixed, table_of(ending), "{}", "What each ending's screen shows: `title`, `text` and `picture`.") \
    X(credits, 0, game, fixed, text, R"("")", "The text of the credits screen.") \
    X(hints, 0, game, fixed, boolean, "true", "Whether players are offered hints.") \
    X(hint_lines, 0, game | kinds::room, fixed, table_of(hint_line), "{}", "Hints in the author's words, by the step of a play that they lead to: `where`, `what`, `how`, and the `speaker`.") \
    X(steering, 0, game, writable, boolean, "false", "Whether the arrow keys and the stick walk the hero, in place of moving the pointer.") \
    X(interrupt_walks, 0, game, fixed, boolean, "true", "Whether a timer, or a background `goto` or dialog, may break into the walk to a click.") \
    X(attachments, 0, game, inner, list_of(prop_id), "[]", "The props that scripts have attached to something.", incidental) \
    X(script_groups, 0, game, inner, count, "0", "How many `together` blocks have begun.", incidental) \
    X(hovered, 0, game, inner, text, R"("")", "The path of what `on hover` last ran for, and its entries' numbers.", incidental) \
    X(ending, 0, game, read_only, text, R"("")", "The ending reached, or \"\".") \
    X(won, 0, game, read_only, boolean, "false", "Whether that ending is a win.") \
    X(camera, 0, game, tracked, or_none(point), "null", "Where the camera is held; none while it follows someone.", incidental) \
    X(camera_follows, 0, game, tracked, or_none(object(drawn)), "null", "Whom the camera follows; none for the player.", incidental) \
    X(zoom, 0, game, writable, between(0.1, 16), "1", "How far the camera is zoomed in, or under 1 out.", engine_sets | incidental) \
    X(shake, 0, game, tracked, between(0, 1000), "0", "How many pixels the camera shakes by.", incidental) \
    X(curtain, 0, game, tracked, between(0, 1), "0", "How far a transition hides the room, from 0 to 1.", incidental) \
    X(curtain_style, 0, game, read_only, transition_style, R"("fade")", "How it hides it.", incidental) \
    X(playing_music, 0, game, read_only, sound, R"("")", "The music that is playing.", incidental) \
    X(music_began, 0, game, inner, count, "0", "The tick at which it began.", incidental) \
    X(music_fade, 0, game, inner, seconds, "0", "The seconds over which it came in, or the last one went out.", incidental) \
    X(music_loops, 0, game, inner, boolean, "true", "Whether it repeats.", incidental) \
    X(playing_ambience, 0, game, read_only, sound, R"("")", "The ambience that is playing.", incidental) \
    X(ambience_fade, 0, game, inner, seconds, "0.5", "The seconds over which it came in, or the last one went out.", incidental) \
    X(ducking, 0, game, writable, between(0, 1), "0.6", "How much of its volume the music loses while a voice is heard; 0 for none.") \
    X(voiced, 0, game, fixed, list_of(text), "[]", "The speakers whose lines `check` expects voice clips for: ids, or `narrator`. The default is everyone, once any line has a clip.") \
    X(lip_sync, 0, game | thing, writable, boolean, "true", "Whether a speaker's mouth follows the line. If the game's or the speaker's is false, `talk` just loops.") \
    X(items_taken, 0, game, inner, count, "0", "How many stacks have been begun, to keep them in order.", incidental) \
    /* Rooms */ \
    X(size, kinds::room, 0, writable, point, "[0, 0]", "The room's size. The default is the resolution, or a larger background's size.") \
    X(left_at, 0, kinds::room, inner, list_of(any), "[]", "[hero, position] for each hero who has left it.", incidental) \
    X(visited, kinds::room, 0, tracked, boolean, "false", "Whether the player has been here.") \
    X(visited_first_time, kinds::room, 0, tracked, boolean, "false", "Whether the latest visit is the first.") \
    X(visited_times, kinds::room, 0, tracked, count, "0", "The number of visits, this one included.") \
    X(background, 0, kinds::room, writable, picture, R"("")", "The picture behind everything.") \
    X(music, 0, kinds::room, writable, sound, R"("")", "Music that starts on entry, unless it is playing; \"\" changes nothing.") \
    X(ambience, 0, kinds::room, writable, sound, R"("")", "A loop that plays in this room.") \
    X(transition, 0, game | kinds::room, writable, or_none(transition_style), "null", "How the player comes in. A room with none takes the game's.") \
    X(hero, 0, kinds::room, writable, boolean, "true", "False for a map or close-up, where the player is not shown and does not walk.") \
    X(depth_scale, 0, kinds::room, writable, list_of(point), "[]", "Pairs of [y, scale], from far to near, that size characters by where they stand.") \
    /* Things in rooms */ \
    X(position, placed, 0, writable, point, "[0, 0]", "Where it is. Its other points and polygons are relative to this.", engine_sets | shapes_ground | shapes_clicks) \
    X(visible, thing | area, 0, writable, boolean, "true", "Whether it is shown. A hidden thing cannot be clicked.", engine_sets | switches_ground | switches_clicks) \
    X(clickable, thing, 0, writable, boolean, "true", "Whether the player can act on it.", switches_clicks) \
    X(modulate, thing | area, 0, writable, colour, R"("#ffffffff")", "A colour that its picture is multiplied by.") \
    X(self_modulate, thing | area, 0, writable, colour, R"("#ffffffff")", "A second such colour.") \
    X(baseline, thing, 0, writable, number, "0", "Added to its y to decide what is in front.", shapes_clicks) \
    X(walk_to_point, thing, 0, writable, or_none(point), "null", "Where the player walks before acting on it.", relative_point) \
    X(look_at_point, thing, 0, writable, or_none(point), "null", "What the player turns to before acting on it.", relative_point) \
    X(interaction_polygon, thing, 0, writable, polygon, "[]", "Where it can be clicked. With none, its picture's opaque pixels.", shapes_clicks) \
    X(interaction_polygon_position, thing, 0, writable, point, "[0, 0]", "Moves that polygon.", shapes_clicks) \
    X(times_clicked, thing, kinds::item, tracked, count, "0", "Actions on it, other than looks, this one included.") \
    X(times_right_clicked, thing, kinds::item, tracked, count, "0", "Looks at it.") \
    X(times_double_clicked, thing, kinds::item, tracked, count, "0", "Double clicks on it.", incidental) \
    X(times_middle_clicked, thing, kinds::item, tracked, count, "0", "Middle clicks on it.") \
    X(loop_sound, 0, thing, writable, sound, R"("")", "A sound that repeats at its place while it is visible, and is louder the nearer the hero is.") \
    X(loop_volume, 0, thing, writable, between(0, 1), "1", "How loud that is from close by.") \
    X(loop_range, 0, thing, writable, or_none(between(1, 1e9)), "null", "The distance at which that can no longer be heard. The default is the screen's width.") \
    X(cursor, 0, thing, writable, text, R"("")", "The cursor over it: a name from the game's `cursors`.") \
    X(picture, 0, drawn | kinds::item, writable, picture, R"("")", "An image or a sheet. Change a character's for a costume.", shapes_clicks) \
    X(anchor, 0, drawn, writable, point, "[0.5, 1]", "The point of the picture, in fractions, that sits at `position`.", shapes_clicks) \
    X(animation, 0, drawn, writable, text, R"("")", "An animation of its sheet to loop.") \
    X(gesture, 0, drawn, inner, text, R"("")", "The one-off animation that `animate` last played.", incidental) \
    X(gesture_ends, 0, drawn, inner, count, "0", "The tick at which that ends.", incidental) \
    X(animation_began, 0, drawn, inner, count, "0", "The tick at which either began.", incidental) \
    X(frame, 0, drawn, writable, or_none(count), "null", "A frame to stay on, from 0: of its `animation`, or else of its sheet.") \
    X(frame_sounds, 0, drawn, writable, table_of(sound_variants), "{}", "For each event in its sheet, a list of sounds to pick from.") \
    X(fidgets, 0, drawn, writable, list_of(text), "[]", "Animations that it plays now and then while idle.") \
    X(fidget_pause, 0, drawn, writable, between(0.1, 3600), "6", "About how many seconds lie between them.") \
    X(rotation, 0, drawn, writable, number, "0", "Degrees clockwise, about its `position`.", shapes_clicks) \
    X(stretch, 0, drawn, writable, point, "[1, 1]", "Multiplies its width and its height. A negative number turns it over.", shapes_clicks) \
    X(attached_to, 0, prop, writable, or_none(object(drawn)), "null", "What carries it, from room to room too. Meanwhile it takes no clicks.", engine_sets | switches_clicks) \
    X(attach_point, 0, prop, writable, text, R"("")", "The point of its holder's sheet that it sits on; \"\" for the holder's `position`.", engine_sets) \
    X(attach_offset, 0, prop, writable, point, "[0, 0]", "How far from that point it sits while its holder faces right.") \
    X(scale, 0, drawn | region, writable, between(0, 100), "1", "Its size. A region's applies to characters inside.", shapes_clicks) \
    X(flip, 0, drawn, writable, boolean, "false", "Whether its picture is mirrored.", shapes_clicks) \
    X(opacity, 0, drawn, writable, between(0, 1), "1", "From 0, unseen, to 1.", engine_sets) \
    X(obstacle, 0, drawn, writable, polygon, "[]", "A polygon that walkers go round while it is visible.", shapes_ground) \
    X(parallax, 0, prop | hotspot, writable, point, "[1, 1]", "How fast it moves with the camera: under 1 is far, over 1 is near.", shapes_clicks) \
    X(text, 0, prop, writable, text, R"("")", "Words drawn on it: in the middle of its picture, or with none at its `position`.") \
    X(text_style, 0, prop, writable, text, R"("")", "The styles of those words, from styles.json, after the built-in `prop_text`.") \
    X(item, 0, prop, fixed, or_none(type::item), "null", "An item that it stands for. The prop is hidden when that is first added to an inventory.") \
    /* Characters */ \
    X(text_color, kinds::character, prop | hotspot, writable, colour, R"("#ffffffff")", "The colour of its speech.") \
    X(facing, kinds::character, 0, writable, facing, R"("down")", "Which way it looks.", engine_sets | incidental) \
    X(light_mask, kinds::character, region, writable, number, "1", "Bits. A region tints the characters that share one with it.") \
    X(dialog_pos, kinds::character, prop | hotspot, writable, point, "[0, 0]", "Where its speech goes; [0, 0] is above its picture.") \
    X(follow, kinds::character, 0, writable, or_none(type::character), "null", "Whom it follows, from room to room too.") \
    X(face, kinds::character, 0, writable, or_none(type::character), "null", "Whom it keeps turning to.") \
    X(inventory, kinds::character, 0, computed, list_of(type::item), "[]", "Its items. In a data file, name one twice to start with two.") \
    X(room, kinds::character, game, tracked, or_none(type::room), "null", "The room that it is in.", shapes_ground) \
    X(previous_room, kinds::character, 0, tracked, or_none(type::room), "null", "The room that it was in before.") \
    X(speed, 0, kinds::character, writable, between(1, 1e6), "180", "Pixels a second.") \
    X(speed_follows_scale, 0, kinds::character, writable, boolean, "true", "Whether it walks more slowly where it is drawn smaller.") \
    X(walk_animation, 0, kinds::character, writable, text, R"("walk")", "The animation that it walks with.") \
    X(personal_space, 0, kinds::character, writable, or_none(between(0, 1e4)), "null", "How wide a place it needs to stand in; none for about its own width. With 0 it neither takes room nor makes way.") \
    X(auto_turn, 0, kinds::character, writable, boolean, "true", "Whether it turns by itself: into a room, to what it acts on, and to a hero whom it answers.") \
    X(turned_from, 0, kinds::character, inner, facing, R"("down")", "Which way it looked before its last turn.", incidental) \
    X(turned_at, 0, kinds::character, inner, or_none(count), "null", "The tick of that turn.", incidental) \
    X(still_since, 0, kinds::character, inner, count, "0", "The tick at which its last walk ends.", incidental) \
    X(facings, 0, kinds::character, writable, whole(4, 8), "4", "4, or 8 with the diagonals.") \
    X(emotion, 0, thing, writable, text, R"("")", "Picks animations such as talk_angry.") \
    X(portrait, 0, thing, writable, picture, R"("")", "The image or sheet beside its speech.") \
    X(speech_style, 0, game | thing, writable, or_none(choice("overhead caption portrait")), "null", "Where speech goes. A speaker with none takes the game's.") \
    X(playable, 0, kinds::character, writable, boolean, "false", "Whether the player may switch to it, and hand it items.") \
    X(follow_distance, 0, kinds::character, writable, between(0, 1e6), "70", "How far behind its leader it stops.") \
    X(footsteps, 0, kinds::character, writable, list_of(sound), "[]", "Sounds for its steps.") \
    X(icon, 0, game | kinds::character, writable, picture, R"("")", "A character's picture in the party bar. The game's is the icon that its window opens with.") \
    /* Light and weather */ \
    X(ambient_light, 0, kinds::room, writable, colour, R"("#ffffffff")", "The colour of the light where no lamp reaches. White is full daylight.") \
    X(blend, 0, drawn, writable, blend_mode, R"("normal")", "Whether its picture covers what is behind, adds light to it, or multiplies it.") \
    X(glow, 0, drawn, writable, between(0, 1), "0", "How far it ignores the dark. At 1 it keeps its own colours.") \
    X(shadow, 0, game | kinds::room | drawn, writable, or_none(between(0, 1)), "null", "How dark the soft shadow under it is. A character with none takes the room's, or else the game's.") \
    X(shadow_size, 0, drawn, writable, or_none(point), "null", "That shadow's width and height, before `scale`. With none, they follow from its picture.") \
    X(light_radius, 0, prop, writable, between(0, 1e5), "0", "How far its light reaches. With 0 it gives none.") \
    X(light_color, 0, prop, writable, colour, R"("#ffffffff")", "The colour of its light.") \
    X(light_strength, 0, prop, writable, between(0, 4), "1", "How bright its light is.") \
    X(light_spread, 0, prop, writable, between(1, 360), "360", "The width of its light in degrees. Less than 360 makes a cone.") \
    X(light_direction, 0, prop, writable, number, "0", "Where that cone points before `rotation`, in degrees clockwise from the right.") \
    X(light_offset, 0, prop, writable, point, "[0, 0]", "Where its light comes from, measured from `position`.") \
    X(light_flicker, 0, prop, writable, between(0, 1), "0", "How much of its light comes and goes, as a flame's does.") \
    X(light_haze, 0, prop, writable, between(0, 1), "0.25", "How much its light shows in the air, as a halo or a beam.") \
    X(light_picture, 0, prop, writable, picture, R"("")", "A picture that gives its light a shape. It is centred, and twice `light_radius` wide.") \
    X(particles, 0, prop, fixed, or_none(choice("rain snow smoke sparks dust")), "null", "The preset of the particles that it gives off. That sets the defaults of the `particle_` properties.") \
    X(emitting, 0, prop, writable, boolean, "true", "Whether new particles appear. Those in the air live out their lives.") \
    X(emitting_changed, 0, prop, inner, list_of(count), "[]", "The ticks at which that last changed.", incidental) \
    X(bursts, 0, prop, inner, list_of(count), "[]", "The ticks of its latest bursts.", incidental) \
    X(particle_count, 0, prop, writable, between(0, 10000), "0", "How many particles there are at once.") \
    X(particle_area, 0, prop, writable, or_none(point), "null", "The size of the box round `position` in which they appear. With none, they fill the view.") \
    X(particle_life, 0, prop, writable, between(0.05, 600), "1", "The most seconds that each lasts.") \
    X(particle_speed, 0, prop, writable, between(0, 1e5), "0", "Their speed at first, in pixels a second.") \
    X(particle_direction, 0, prop, writable, number, "90", "Which way they set out before `rotation`, in degrees clockwise from the right.") \
    X(particle_spread, 0, prop, writable, between(0, 360), "0", "The width in degrees of the fan that they set out in.") \
    X(particle_gravity, 0, prop, writable, point, "[0, 0]", "The speed that they gain each second, from their weight or the wind.") \
    X(particle_sway, 0, prop, writable, between(0, 1e4), "0", "How many pixels they wander from their course.") \
    X(particle_spin, 0, prop, writable, between(0, 1e4), "0", "The most degrees a second by which they turn, either way.") \
    X(particle_size, 0, prop, writable, between(0, 4096), "0", "Their height at first. With 0, that of `particle_picture`.") \
    X(particle_growth, 0, prop, writable, between(0, 100), "1", "How many times that size they end at.") \
    X(particle_variety, 0, prop, writable, between(0, 1), "0.5", "How much they differ in size, speed and brightness.") \
    X(particle_color, 0, prop, writable, colour, R"("#ffffffff")", "Their colour.") \
    X(particle_end_color, 0, prop, writable, or_none(colour), "null", "A colour that they turn to as they age.") \
    X(particle_blend, 0, prop, writable, blend_mode, R"("normal")", "As `blend`, for them.") \
    X(particle_picture, 0, prop, writable, picture, R"("")", "An image or a sheet to draw for each, in place of the preset's shape.") \
    X(particle_splash, 0, prop, writable, boolean, "false", "Whether those that end over a walkable area splash there.") \
    X(flash, 0, game, tracked, between(0, 1), "0", "How much is left of a flash, from 1 to 0.", incidental) \
    X(flash_color, 0, game, inner, colour, R"("#ffffffff")", "Its colour.", incidental) \
    X(dissolve, 0, game, tracked, between(0, 1), "0", "How much is left of the old picture in a cross-dissolve, from 1 to 0.", incidental) \
    /* Regions and walkable areas */ \
    X(polygon, area, 0, writable, polygon, "[]", "Its outline, in either winding.", shapes_ground) \
    X(holes, area, 0, writable, list_of(polygon), "[]", "Polygons cut out of it.", shapes_ground) \
    X(enabled, area | option, 0, writable, boolean, "true", "Whether it is in use.", switches_ground) \
    X(tint, 0, game | region, writable, colour, R"("#ffffffff")", "A region's colours the characters inside. The game's colours the whole of every room.") \
    /* Items */ \
    X(max_quantity, kinds::item, 0, writable, whole(1), "1", "The most that one inventory holds. A stack takes one slot.") \
    X(money, 0, kinds::item, fixed, boolean, "false", "Whether it is shown as a counter, and takes no slot.") \
    X(found, 0, kinds::item, tracked, boolean, "false", "Whether it has ever been added to an inventory.") \
    X(stacks, 0, kinds::item, inner, list_of(stack), "[]", "[owner, quantity, order] for each inventory that holds it.") \
    /* Screens */ \
    X(shown, 0, screen, command_only, boolean, "false", "Whether it is kept over play. `show_screen` and `hide_screen` change it.") \
    /* Dialog options */ \
    X(used, option, 0, tracked, boolean, "false", "Whether it has been chosen.") \
    X(used_times, option, 0, tracked, count, "0", "How often, this time included.") \
    X(retired, 0, option, writable, boolean, "false", "Whether it is off for good, whatever `enabled` says.")
// clang-format on
