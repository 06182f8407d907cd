// Every key that a screen, a control or a style can have, once. The file reader, the schemas and the reference derive
// from this.
//
//   X(name in C++, key, form, type, the controls that have it, flags, help)
//
// Forms and flags are explained in attributes.hpp.
#pragma once

// clang-format off
#define DOGEAR_ATTRIBUTES(X) \
    /* What is there, and what it does */ \
    X(when, "if", expression, boolean, all, 0, "While this is false, it is absent.") \
    X(enabled, "enabled", expression, boolean, all, per_entry, "While this is false, it and all inside it look disabled and take no input.") \
    X(chosen, "chosen_if", expression, boolean, all, per_entry, "While this is true, it has its `chosen` look.") \
    X(each, "each", expression, list_of(any), list, 0, "The entries. `value` names the entry, and `index` its number from 0.") \
    X(binds, "binds", expression, any, bound, 0, "The property that it shows and sets.") \
    X(target, "target", expression, or_none(object(kinds::target)), pressed, per_entry, "An item or character that it stands for: a click on it is a click on that.") \
    X(draggable, "draggable", value, boolean, inner, per_entry, "Whether it, or each of its entries, can be dragged.") \
    X(focus, "focus", value, boolean, inner, per_entry, "Whether the keyboard's focus starts here, so that Enter presses it.") \
    X(always, "always", value, boolean, pressed, per_entry, "In game/interface: whether a mouse or a finger can press it while a script is running.") \
    X(min, "min", value, number, slider, 0, "The lowest value. The default is 0.") \
    X(max, "max", value, number, slider, 0, "The highest value. The default is 100.") \
    X(step, "step", value, between(1e-9, 1e15), slider, 0, "What the value moves by. The default is 1.") \
    X(max_length, "max_length", value, whole(1, 10000), field, 0, "The most characters that can be typed. The default is 200.") \
    X(scroll_to, "scroll_to", value, integer, list, 0, "An entry to bring into view whenever this number changes.") \
    X(screen, "screen", fixed, text, include, 0, "The screen to show here.") \
    /* What it shows */ \
    X(text, "text", wording, text, worded, per_entry, "Its words. They are translated and take markup, and their `{expressions}` are always current.") \
    X(says, "says", expression, table_of(any), worded, per_entry, "In place of `text`: a line from `spoken_lines()`, `offered_choices()` or `said_lines()`.") \
    X(hint, "hint", wording, text, field | slider, 0, "What an empty field shows, or the small text after a slider.") \
    X(tooltip, "tooltip", wording, text, inner, per_entry, "What appears beside the pointer.") \
    X(translate, "translate", value, boolean, inner, per_entry, "False leaves the values in its texts untranslated, as for what a player typed.") \
    X(picture, "picture", value, type::picture, pictured, per_entry, "An image or a sheet.") \
    X(animation, "animation", value, text, pictured, per_entry, "The sheet's animation to loop. The default is `idle`.") \
    X(emotion, "emotion", value, text, pictured, per_entry, "Picks animations such as talk_angry.") \
    X(icon, "icon", value, or_none(choice(icon_names)), pictured, per_entry, "One of the engine's line drawings, shown if there is no picture.") \
    X(style, "style", value, text, all, 0, "Names from styles.json, with spaces between. Later ones win.") \
    X(entry_style, "entry_style", value, text, list, per_entry, "The same, for each entry.") \
    /* Where it goes */ \
    X(layout, "layout", value, choice("column row grid stack"), open, styled, "How its controls or entries are arranged. In a `stack` each lies over the last.") \
    X(columns, "columns", value, whole(0, 1000), open | grid, styled, "The columns of a grid. With 0, as many as fit.") \
    X(rows, "rows", value, whole(1, 1000), list, styled, "The most rows that show at once. The rest scroll.") \
    X(align, "align", value, choice(alignments), all, styled, "Where it sits in the space that it is given.") \
    X(avoid, "avoid", value, list_of(alignment), all, styled, "Other values for `align`, used when those hide less of the characters.") \
    X(justify, "justify", value, choice("start center end"), holder, styled, "Where a row or column puts its controls when there is space left over.") \
    X(at, "at", value, point, all, styled, "Free placement: where its `anchor` goes, from its parent's top left corner.") \
    X(pin, "pin", value, or_none(point), all, 0, "As `at`, for a point of the whole picture in the game's pixels. It is kept in view.") \
    X(anchor, "anchor", value, choice(alignments), all, styled, "The point of it that `at` and `pin` place. The default is `top_left`.") \
    X(offset, "offset", value, point, all, styled, "Moves it without moving anything else.") \
    X(width, "width", length, any, all, styled, "A number, a share of its parent such as \"50%\", \"fill\" or \"auto\".") \
    X(height, "height", length, any, all, styled, "The same.") \
    X(min_width, "min_width", length, any, all, styled, "A number or a share.") \
    X(max_width, "max_width", length, any, all, styled, "The same.") \
    X(min_height, "min_height", length, any, all, styled, "The same.") \
    X(max_height, "max_height", length, any, all, styled, "The same.") \
    X(padding, "padding", sides, any, all, styled, "Space inside its edge: one number, [across, down] or [left, top, right, bottom].") \
    X(margin, "margin", sides, any, all, styled, "Space outside its edge, written the same way.") \
    X(gap, "gap", value, between(0, 1e5), all, styled, "Space between the things in it.") \
    X(mirror, "mirror", value, boolean, all, styled, "False keeps it and all inside it the same way round in right-to-left languages.") \
    /* How it looks */ \
    X(background, "background", paint, any, all, styled, "The colour behind it.") \
    X(background_picture, "background_picture", value, type::picture, all, styled, "A picture behind it, stretched to its size.") \
    X(slices, "slices", sides, any, all, styled, "Makes that a nine-slice: the borders, in the picture's pixels, that are not stretched.") \
    X(tiled, "tiled", value, boolean, all, styled, "Whether the rest of a nine-slice repeats instead of stretching.") \
    X(border, "border", paint, any, all, styled, "The colour of its outline.") \
    X(border_width, "border_width", value, between(0, 1000), all, styled, "The width of that.") \
    X(radius, "radius", value, between(0, 1e5), all, styled, "How round its corners are.") \
    X(shadow, "shadow", value, boolean, all, styled, "Whether it casts a shadow.") \
    X(tail, "tail", value, boolean, all, styled, "Whether it has a speech bubble's tail, toward its `pin`.") \
    X(opacity, "opacity", value, between(0, 1), all, styled, "From 0, unseen, to 1.") \
    X(tint, "tint", paint, any, all, styled, "A colour that its pictures are multiplied by.") \
    X(fit, "fit", value, choice("contain cover stretch"), all, styled, "How its picture fills it.") \
    X(picture_size, "picture_size", value, between(0, 1e5), all, styled, "The side of the square that its picture or icon fits in.") \
    X(color, "color", paint, any, all, styled, "The colour of text and icons, here and in all inside it. The next seven keys are inherited too.") \
    X(outline, "outline", paint, any, all, styled, "The colour of an outline round text.") \
    X(font, "font", value, type::font, all, styled, "A font to try before the game's `fonts`.") \
    X(text_size, "text_size", length, any, all, styled, "A number, or a share of the size of speech. The player's setting multiplies it.") \
    X(bold, "bold", value, boolean, all, styled, "Whether text is bold.") \
    X(italic, "italic", value, boolean, all, styled, "Whether text is slanted.") \
    X(accent, "accent", paint, any, all, styled, "The colour of a slider's filled part, a ticked box, a caret and a scroll bar's thumb.") \
    X(track, "track", paint, any, all, styled, "The colour behind those.") \
    X(knob_picture, "knob_picture", value, type::picture, all, styled, "A slider's knob, or a checkbox's box. Give a ticked one under `chosen`.") \
    X(text_align, "text_align", value, choice("start center end"), all, styled, "Where its rows of text sit. `start` is the right in right-to-left text.") \
    X(max_lines, "max_lines", value, whole(0, 10000), all, styled, "Longer text is cut short. With 0 there is no limit. A line that is being spoken has pages of this many rows instead, or with 0 of 4.") \
    X(sound, "sound", value, type::sound, all, styled, "What pressing it plays. The default is the game's `click`.") \
    X(hover_sound, "hover_sound", value, type::sound, all, styled, "What pointing at it plays.") \
    X(cursor, "cursor", value, text, all, styled, "The cursor over it: a name from the game's `cursors`.") \
    X(solid, "solid", value, boolean, all, styled, "Whether it keeps clicks from what is behind. The default is whether it has a background.") \
    X(focusable, "focusable", value, boolean, all, styled, "False keeps the arrow keys and Tab from stopping on it.") \
    /* Whole screens */ \
    X(shade, "shade", paint, any, root, styled, "What covers everything behind it while it is called.") \
    X(transition, "transition", value, choice("none fade slide_up slide_down slide_left slide_right"), root, styled, "How it comes and goes.") \
    X(transition_time, "transition_time", value, between(0, 10), root, styled, "The seconds that this takes.") \
    X(layer, "layer", fixed, whole(-1000, 1000), root, 0, "Higher layers lie over lower ones. The interface is at 10, and speech at 30.") \
    X(hide_in_scenes, "hide_in_scenes", fixed, boolean, root, 0, "Whether it is put away during cutscenes, conversations and called screens.") \
    /* Screens in game/interface */ \
    X(during, "during", fixed, choice("title play ending"), root, 0, "In game/interface: when it is shown without being asked for.") \
    X(over_menu, "over_menu", fixed, boolean, root, 0, "In game/interface: whether the menu that called it stays in view.") \
    X(verbs, "verbs", fixed, list_of(text), root, 0, "Of the game's `interface`: its verbs, if game.json lists none.") \
    X(plain_click, "plain_click", fixed, choice("act walk"), root, 0, "Of the game's `interface`: what a click with no verb does to a thing that has no `on click`.") \
    X(right_click, "right_click", fixed, choice("look next_verb"), root, 0, "Of the game's `interface`: what a right click in the room does.") \
    X(names_things, "names_things", fixed, boolean, root, 0, "Of the game's `interface`: whether the thing under the pointer is named beside it. The default is true.") \
    X(room_margin, "room_margin", sides, any, root, styled, "Of the game's `interface`: the edges of the picture that the room keeps out of.") \
    X(speech_margin, "speech_margin", sides, any, root, styled, "Of the game's `interface`: the edges of the room that speech keeps out of.")
// clang-format on
