"""Draws the eyes, brows and mouths that all characters share. The origin is the middle of the head."""
from dataclasses import dataclass

from colours import CREAM, INK, RED, ROSE, WINE, edge, mix, shade
from rig import Pose
from shapes import dot, flat, inside, line, oval, patch, put, solid

# How far each emotion tips the inner end of a brow down, and bends the mouth up.
FROWN = {"": 0, "happy": -6, "cross": 24, "sad": -24, "surprised": -10}
SMILE = {"happy": 7, "cross": -4, "sad": -4, "surprised": -1}


@dataclass(frozen=True)
class Face:
    skin: str
    brows: str
    eye: float = 6
    gap: float = 11.5
    lids: float = 0.1  # how far the eyes are shut at rest
    frown: float = 0
    smile: float = 3
    lashes: bool = False
    brow: str = "M-7 1Q0-4 7-.5Q7.5 1.5 6 1.5Q0-1-7 1Z"
    lips: str = ""


def eye(face: Face, pose: Pose, side: int, gaze: float) -> str:
    """`side` is -1 for the eye on the picture's left."""
    r = face.eye
    if pose.blink or (pose.emotion == "happy" and pose.mouth in (0, 2)):
        return line(f"M{-r} 1Q0 {r if pose.blink else -r * 1.2} {r} 1", INK, 2.2)
    wide, downcast = pose.emotion == "surprised", pose.action in ("read", "write", "fish", "tie", "watch")
    r *= 1.15 if wide else 1
    pupil = r * (0.7 if wide else 1)
    ball = oval(0, 0, r, r * 1.2)
    shut = max(face.lids, 0.42 if downcast else 0.3 if pose.emotion in ("cross", "sad") else 0)
    lid = r * 1.2 * (-1.1 if wide else 2 * shut - 1)
    slope = FROWN[pose.emotion] * side * 0.012 * r
    rim = f"M{-r - 1} {lid + slope}Q0 {lid - 1.5} {r + 1} {lid - slope}"
    look = (-gaze if pose.action == "glance" else gaze) * r * 0.27 - side * 0.3
    return (line(ball, edge(face.skin), 1.6)
            + inside(ball, flat(ball, CREAM), flat(oval(look, 0.6 + 1.6 * downcast, pupil * 0.7, pupil * 0.88), INK),
                     dot(look - r * 0.2, max(-r * 0.22, lid + r * 0.45), r * 0.23, CREAM),
                     flat(f"{rim}V-20H{-r - 1}Z", shade(face.skin)), line(rim, INK, 2))
            + (line(f"M{side * r * 0.8} {-r * 0.6}l{side * 3} -2", INK, 1.8) if face.lashes else ""))


def eyes(face: Face, pose: Pose, gaze: float = 1) -> str:
    drawing = ""
    for side in (-1, 1):
        raised = 2 if pose.mouth == 2 or pose.emotion == "happy" else -2 if pose.emotion == "cross" else 0
        raised = 4 if pose.emotion == "surprised" else raised
        brow = put(0, -face.eye * 1.2 - 4.5 - raised, patch(face.brow, face.brows),
                   turn=-side * (FROWN[pose.emotion] if pose.emotion else face.frown), flip=side > 0)
        drawing += put(side * face.gap, 0, eye(face, pose, side, gaze), brow, size=0.9 if side * gaze > 0 else 1)
    return drawing


def mouth(face: Face, pose: Pose, half: float = 8) -> str:
    bend = SMILE.get(pose.emotion, face.smile)
    lips = face.lips or edge(face.skin)
    if not pose.mouth and pose.emotion not in ("happy", "surprised"):
        return line(f"M{-half} {-bend / 4}Q0 {bend} {half} {-bend / 4 - 1}", lips, 2.6 if face.lips else 1.9)
    drop = (0 if pose.emotion == "surprised" else 8, 6, 12, 0)[pose.mouth]
    corner = -bend / 3 - 1
    opening = (f"M{-half} {corner}Q0 {bend / 3 - 2} {half} {corner - 0.5}C{half - 1} {drop} {1 - half} {drop} {-half} "
               f"{corner}Z") if drop else oval(0, 2, half * 0.48, 4.6)
    teeth = flat("M-12-9H12V-.6Q0 1.6-12-.6Z", CREAM) if drop > 6 else ""
    return line(opening, lips, 2.4) + inside(opening, flat(opening, mix(WINE, INK, 0.5)),
                                             flat(oval(0, drop * 0.4 + 4 if drop else 8, 5.5, 4), mix(ROSE, RED, 0.4)),
                                             teeth)


def nose(outline: str, skin: str, flush: float = 0.15) -> str:
    """An open outline, so that the nose grows out of the face."""
    return put(1, 1.5, flat(outline, shade(skin))) + flat(outline, mix(skin, RED, flush)) + line(outline, edge(skin))


def cheek(x: float, y: float, radius: float, opacity: float = 0.3) -> str:
    return flat(oval(x, y, radius, radius * 0.7), RED, opacity)


def ear(x: float, y: float, skin: str, radius: float = 5.5) -> str:
    return solid(oval(x, y, radius, radius * 1.25), skin, line(f"M{x + 1} {y - 3}q-4 1-1 6", shade(skin)), depth=0)
