// How a tool, such as the editor, draws over the game and takes its input.
#pragma once

#include <SDL.h>

#include "session/session.hpp"

namespace dogear::shell {

// What the window lets an overlay do.
class Host {
public:
    virtual ~Host() = default;
    // The window notices a Session::reload by itself. Every ObjectId changes with one.
    virtual Session& session() = 0;
    // False at the title screen, in a menu, and at an ending.
    virtual bool shows_room() const = 0;
    // Between the room's pixels and the window's coordinates, as mouse events give them, for the latest frame.
    // Pass a prop's parallax to get where that prop appears.
    virtual Point to_window(Point room, Point parallax = {1, 1}) const = 0;
    virtual Point to_room(Point window, Point parallax = {1, 1}) const = 0;
    // The box of a visible prop's or character's picture, or of a hotspot's polygon, in the window's coordinates.
    // Only during draw(), and before that changes the game.
    virtual std::optional<Box> box_of(ObjectId thing) = 0;
    // Stops the game's time. It is still drawn.
    virtual void pause(bool paused) = 0;
    // Keeps the game out of this much of the window's right and bottom, in the window's coordinates.
    virtual void reserve(Point margin) = 0;
    // Looks this many of the room's pixels away from where the camera is. The game's state does not change.
    virtual void pan(Point offset) = 0;
    // Drops cached pictures, sounds, fonts and catalogues, so that they are read again.
    virtual void refresh() = 0;
    // The game forgets where its pointer is, and so stops naming what is under it.
    virtual void drop_pointer() = 0;
};

class Overlay {
public:
    virtual ~Overlay() = default;
    // Once, before any other call. The renderer lasts until detach().
    virtual void attach(SDL_Window* window, SDL_Renderer* renderer) = 0;
    virtual void detach() = 0;
    // It sees each event first. True keeps the event from the game; quitting and window events get there anyway.
    virtual bool take(const SDL_Event& event) = 0;
    // Before each frame. Gives the most seconds that the window may sleep before the next, if no event comes.
    virtual double update(Host& host) = 0;
    // Over the game, just before the frame is presented.
    virtual void draw(Host& host) = 0;
};

}  // namespace dogear::shell
