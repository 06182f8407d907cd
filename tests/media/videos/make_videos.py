"""Draws and encodes the test videos here, and the showcase's. Needs numpy and the package libtheora0."""
import ctypes
import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float64]
Packet = tuple[bytes, int]  # with its granule position
HERE = Path(__file__).parent
SHOWCASE = HERE / "../../games/showcase/assets"
FORMATS = {"420": (0, 2, 2), "422": (2, 2, 1), "444": (3, 1, 1)}  # Theora's number, and chroma steps across and down
SET_DUP_COUNT = 18
ctypes.CDLL("libtheoradec.so.1", ctypes.RTLD_GLOBAL)  # the encoder uses its functions, but does not link it
theora = ctypes.CDLL("libtheoraenc.so.1")
theora.th_encode_alloc.restype = ctypes.c_void_p


class Plane(ctypes.Structure):
    _fields_ = [("width", ctypes.c_int), ("height", ctypes.c_int), ("stride", ctypes.c_int), ("data", ctypes.c_void_p)]


class OggPacket(ctypes.Structure):
    _fields_ = [("data", ctypes.c_void_p), ("size", ctypes.c_long), ("first", ctypes.c_long), ("last", ctypes.c_long),
                ("granule", ctypes.c_int64), ("number", ctypes.c_int64)]


@dataclass
class Encoding:
    fps: int = 12
    chroma: str = "420"
    offset: tuple[int, int] = (0, 0)  # of the picture in the frame, whose sides are multiples of 16
    pixel_aspect: int = 1
    quality: int = 63


def planes_of(frame: Pixels, width: int, height: int, how: Encoding) -> list[NDArray[np.uint8]]:
    left, top = how.offset
    whole = np.pad(frame, ((top, height - top - frame.shape[0]), (left, width - left - frame.shape[1]), (0, 0)), "edge")
    bt601 = np.array([[65.481, 128.553, 24.966], [-37.797, -74.203, 112], [112, -93.786, -18.214]]) / 255
    ycbcr = np.round(whole @ bt601.T + [16, 128, 128]).astype(np.uint8)
    _, across, down = FORMATS[how.chroma]
    chroma = ycbcr[::down, ::across]
    return [np.ascontiguousarray(plane) for plane in (ycbcr[..., 0], chroma[..., 1], chroma[..., 2])]


def encode(frames: list[Pixels], how: Encoding, repeats: dict[int, int] | None = None) -> list[Packet]:
    """Gives three headers and then the frames. There is a keyframe at least every eight."""
    high, wide = frames[0].shape[:2]
    width, height = (wide + how.offset[0] + 15) // 16 * 16, (high + how.offset[1] + 15) // 16 * 16
    info = struct.pack("3B10I5i", 3, 2, 1, width, height, wide, high, *how.offset, how.fps, 1, how.pixel_aspect, 1,
                       0, FORMATS[how.chroma][0], 0, how.quality, 3)
    encoder = ctypes.c_void_p(theora.th_encode_alloc(info))
    packet = OggPacket()
    packets: list[Packet] = []
    while theora.th_encode_flushheader(encoder, ctypes.create_string_buffer(32), ctypes.byref(packet)) > 0:
        packets.append((ctypes.string_at(packet.data, packet.size), 0))
    for number, frame in enumerate(frames):
        theora.th_encode_ctl(encoder, SET_DUP_COUNT, ctypes.byref(ctypes.c_int((repeats or {}).get(number, 0))), 4)
        planes = planes_of(frame, width, height, how)
        described = (Plane * 3)(*[Plane(one.shape[1], one.shape[0], one.shape[1], one.ctypes.data) for one in planes])
        assert theora.th_encode_ycbcr_in(encoder, described) == 0
        while theora.th_encode_packetout(encoder, number == len(frames) - 1, ctypes.byref(packet)) > 0:
            packets.append((ctypes.string_at(packet.data, packet.size), packet.granule))
    return packets


def checksum(page: bytes) -> int:
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1 ^ (0x104C11DB7 if crc & 0x80000000 else 0))
    return crc


def pages_of(packets: list[Packet], most_segments: int) -> list[bytes]:
    """The first page holds the first header and the second the others. Packets may then share pages, or span them."""
    def segments(some: list[Packet]) -> list[Packet]:
        return [(data[at:at + 255], granule if len(data) - at < 255 else -1)
                for data, granule in some for at in range(0, len(data) + 1, 255)]

    frames = segments(packets[3:])
    groups = [segments(packets[:1]), segments(packets[1:3])]
    groups += [frames[at:at + most_segments] for at in range(0, len(frames), most_segments)]
    pages = []
    for number, group in enumerate(groups):
        flags = (2 if number == 0 else int(groups[number - 1][-1][1] < 0)) + (4 if number == len(groups) - 1 else 0)
        start = struct.pack("<4sBBqII", b"OggS", 0, flags, max(granule for _, granule in group), 7, number)
        rest = bytes([len(group), *[len(data) for data, _ in group]]) + b"".join(data for data, _ in group)
        pages.append(start + struct.pack("<I", checksum(start + bytes(4) + rest)) + rest)
    return pages


def save(path: Path, packets: list[Packet], sound: str = "", most_segments: int = 3) -> None:
    pages = pages_of(packets, most_segments)
    heard = [b"OggS" + page for page in (SHOWCASE / sound).read_bytes().split(b"OggS")[1:]] if sound else []
    path.write_bytes(b"".join(pages[:1] + heard[:1] + pages[1:2] + heard[1:] + pages[2:]))


def bars(number: int) -> Pixels:
    """Red, green and blue over a grey of ten times the frame's number. The top row is white."""
    frame = np.full((34, 51, 3), 10.0 * number)
    frame[:16] = np.repeat(np.eye(3) * 255, 17, axis=0)
    frame[0] = 255
    return frame


def sea(width: int, height: int, turns: float, sun: float) -> Pixels:
    """The waves repeat with each turn. The sun has risen fully at 1."""
    y, x = np.mgrid[0:height, 0:width] / height
    frame = np.array([40, 50, 110]) + np.array([200, 120, 20]) * (y * (0.4 + sun))[..., None]
    frame[np.hypot(x - width / height / 2, y - 0.75 + 0.45 * sun) < 0.14] = (255, 230, 140)
    for depth, colour in enumerate([(50, 90, 150), (35, 70, 125), (20, 50, 100)]):
        frame[y > 0.62 + 0.12 * depth + 0.025 * np.sin(x * 12 + (-1) ** depth * turns * 2 * np.pi)] = colour
    return np.asarray(np.clip(frame, 0, 255))


def main() -> None:
    counting = [bars(number) for number in range(24)]
    save(HERE / "bars_420.ogv", encode(counting, Encoding(offset=(4, 6))), "fanfare.ogg")
    save(HERE / "bars_422.ogv", encode(counting, Encoding(chroma="422", offset=(3, 5))))
    save(HERE / "bars_444.ogv", encode(counting, Encoding(chroma="444", pixel_aspect=2)))
    held = encode(counting[:3] + counting[7:], Encoding(), repeats={2: 4})
    save(HERE / "empty_repeats.ogv", held)
    save(HERE / "absent_repeats.ogv", [packet for packet in held if packet[0]], most_segments=1)
    small = Encoding(fps=15, quality=30)
    save(SHOWCASE / "sunrise.ogv", encode([sea(160, 90, n / 30, n / 60) for n in range(60)], small), "stroll.ogg", 255)
    save(SHOWCASE / "waves.ogv", encode([sea(48, 32, n / 15, 0.5) for n in range(15)], small), most_segments=255)


if __name__ == "__main__":
    main()
