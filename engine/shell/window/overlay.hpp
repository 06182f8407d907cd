// The interface by which a tool, such as the editor, draws over the game and intercepts its input.
#pragma once

#include <SDL.h>

#include "session/session.hpp"

namespace dogear::shell {

// Where a control of one of the game's screens was last drawn, in the window's coordinates.
struct ControlBox {
    ObjectId id = ObjectId::none;
    Box box;
    Box parent;
    Point anchor;      // the point of the box that `at` places, in fractions
    double pixel = 1;  // the length of one of the game's pixels
};

// The services that the main loop offers to an overlay.
class OverlayHost {
public:
    virtual ~OverlayHost() = default;
    // The window notices a Session::reload by itself. Every ObjectId changes with one.
    virtual Session& session() = 0;
    // False at the title screen, in a menu, and at an ending.
    virtual bool shows_room() const = 0;
    // These convert between the room's pixels and the window's coordinates, as mouse events give them, for the latest
    // frame. Pass a prop's parallax to get where that prop appears.
    virtual Point to_window(Point room, Point parallax = {1, 1}) const = 0;
    virtual Point to_room(Point window, Point parallax = {1, 1}) const = 0;
    // The bounds of a visible prop's or character's picture, or of a hotspot's polygon, in the window's coordinates.
    // Call this only from Overlay::draw, and before changing the game there.
    virtual std::optional<Box> box_of(ObjectId thing) = 0;
    // The controls of one of the game's screens, parents first. A list counts as one control.
    virtual std::vector<ControlBox> control_boxes(ObjectId screen) = 0;
    // Stops the game's time. It is still drawn.
    virtual void pause(bool paused) = 0;
    // Keeps the game out of this much of the window's right and bottom, in the window's coordinates.
    virtual void reserve(Point margin) = 0;
    // Offsets the view from the game's camera, in the room's pixels. The game's state does not change.
    virtual void pan(Point offset) = 0;
    // Enlarges the room about the middle of the view. The game's state does not change.
    virtual void magnify(double factor) = 0;
    // Drops cached pictures, sounds, fonts and catalogues, so that they are read again.
    virtual void refresh() = 0;
    // The game forgets where its pointer is, and so stops naming what is under it.
    virtual void drop_pointer() = 0;
};

class Overlay {
public:
    virtual ~Overlay() = default;
    // This is called once, before any other function. The renderer is valid until detach().
    virtual void attach(SDL_Window* window, SDL_Renderer* renderer) = 0;
    virtual void detach() = 0;
    // Sees each event before the game. Returning true hides it from the game, except for quit and window events.
    virtual bool handle_event(const SDL_Event& event) = 0;
    // This is called before each frame. Returns the longest time, in seconds, that the window may then sleep.
    virtual double update(OverlayHost& host) = 0;
    // Draws over the game, just before the frame is presented.
    virtual void draw(OverlayHost& host) = 0;
};

}  // namespace dogear::shell
