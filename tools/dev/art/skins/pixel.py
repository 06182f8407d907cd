"""The pixel skin. Scenery is dithered to six levels a channel, and sprites are typed out, a letter to a pixel."""
from shapes import box, flat, put
from skins.files import Assets
from skins.garden import Light, distance, garden

DUSK = Light(("#000033", "#330099", "#ff6666"), "#ffffcc", ("#333399", "#003366"), "#666699", "#9999cc", "#993333",
             ("#003333", "#006633", "#33cc66"), "#663300", "#006633", "#000033", 50)
INKS = {"k": "#000000", "w": "#ffffff", "r": "#dd3333", "R": "#881133", "s": "#ffbb88", "h": "#552200", "b": "#aa6622",
        "y": "#ffdd44", "Y": "#cc8811", "g": "#44bb44", "p": "#aa77bb", "P": "#664488", "c": "#ffeecc", "n": "#000055",
        "u": "#2233aa", "U": "#6688ff", "d": "#111144"}

ISA = """
..kk.kkkkk......  .krrkrrrrrkk....  .krrrrrrrrrrk...  ..krrrhhhhhrrk..  .krrrhhhhhhhhk..  .krrhhhsshsshk..
.krRhhsssssssk..  .krRhsswksswkk..  .krRhsswksswkk..  .krRhssssssssk..  ..krRhsssRRsk...  ..kRRRhsssskk...
...kRRRRyRRk....  ...krrrrcrrrk...  ..krbrrrccrrk...  ..krrbrrccrrk...  ..krrrbrccrrrk..  .kRrrrrbccrrrk..
.kRrrrrcbccrrk..  .kRrrrrccbbbbk..  .kRrRrrccbYYbk..  kRRrRrrccbbbbsk.  kRrrRrccccbbbrk.  kRrrRrcccccrrrk.
kRrrRrcccccrrrk.  kRrrRrcccccrrrk.  kRRRRRcccccRRRk.  .kkkkkkkkkkkkk.."""
STANDING = "....kPk.kPk.....  " * 4 + "....kbk.kbk.....  ....kbbkkbbk....  ....kkkkkkkk...."
STRIDING = """
....kPk.kPk.....  ...kPk...kPk....  ...kPk...kPk....  ..kPk.....kPk...  .kbk......kbkk..  .kbbk.....kbbbk.
..kkk.....kkkk.."""
OWL = """
.kk..........kk.  .kpkk.kkkk.kkpk.  .kpppkppppkpppk.  .kpccccppccccpk.  .kccyyccccyycck.  .kcykkyccykkyck.
.kcykkyccykkyck.  .kccyycYYcyycck.  .kpccccYYccccpk.  kPppppgkkgppppPk  kPPppcggggcppPPk  kPPpccccccccpPPk
kPPpcbccbccbpPPk  kPPpccccccccpPPk  kPPpccbccbccpPPk  .kPpccccccccpPk.  ..kppccccccppk..  ...kkyykkyykk..."""
THINGS = {
    "pot": """..w....w...  .wyw..wyw..  ..w..w.w...  ..g.wywg...  ...g.wg....  ....ggg....  kkkkkkkkkkk  kYYbbbbbbhk
              .khhhhhhhk.  .kYbbbbbhk.  .kYbbbbbhk.  ..kYbbbhk..  ..kkkkkkk..""",
    "items/pear": """.....hgg..  ....khgg..  ...kyyk...  ...kyyk...  ..kywyYk..  .kywyyyYk.  kywyyyyYYk  kyyyyyyYYk
                     kyyyyyYYYk  .kYyyYYYk.  ..kkkkkk..""",
    "items/key": """.yyyy...........  yY..yy..........  y....yyyyyyyyyyy  y....YYYYYYYyYyY  yy..YY......y.y.
                    .YYYY.......Y.Y.""",
    "items/letter": """wwwwwwwwwwwwww  wbccccccccccbc  wcbbccccccbbcc  wcccbbccbbcccc  wcccccrrcccccc  wcccccrRcccccc
                       wccccccccccccc  wccccccccccccc  bbbbbbbbbbbbbb""",
    "signs/sun": """.....y.....  .y...y...y.  ...YyyyY...  ..YyyyyyY..  ..yywyyyy..  yyyyyyyyyyy  ..yyyyyyy..
                    ..YyyyyyY..  ...YyyyY...  .y...y...y.  .....y.....""",
    "signs/moon": """...cccc....  ..ccc......  .ccc.......  cccc.......  cccc.......  cccc.......  ccccc......
                     cccccc....c  .ccccccccc.  ..ccccccc..  ...ccccc...""",
    "signs/star": """.....w.....  .....w.....  .....w.....  ....ywy....  ...ywwwy...  wwwwwwwwwww  ...ywwwy...
                     ....ywy....  .....w.....  .....w.....  .....w.....""",
    "ui/window": """.kkkkkkk.  kyYYYYYyk  kYkkkkkYk  kYknnnkYk  kYknnnkYk  kYknnnkYk  kYkkkkkYk  kyYYYYYyk
                    .kkkkkkk.""",
    "ui/button": ".UUU.  Uuuuk  Uuuuk  Uuuuk  .kkk.",
    "ui/button_lit": ".ccc.  crrrk  crrrk  crrrk  .kkk.",
    "ui/slot": "kkkkk  kdddP  kdddP  kdddP  kPPPP",
    "ui/knob": "wwwwk  wyyYk  wyyYk  wyyYk  wyyYk  wYYYk  kkkkk",
    "ui/unticked": "UUUUUUU  " + "UkkkkkU  " * 5 + "UUUUUUU",
    "ui/ticked": "UUUUUUU  UkkkkkU  " + "UkyyykU  " * 3 + "UkkkkkU  UUUUUUU",
    "ui/cross": "....w....  " * 3 + ".........  www...www  .........  " + "....w....  " * 3,
}


def pixels(art: str) -> str:
    """Rows are separated by spaces or line breaks, and a dot is transparent."""
    return "".join(flat(box(x, y, 1, 1), INKS[ink])
                   for y, row in enumerate(art.split()) for x, ink in enumerate(row) if ink != ".")


def write() -> None:
    assets = Assets("pixel")
    for name, drawing, top, height in (("garden", garden(DUSK), 30, 144), ("hills", distance(DUSK), -20, 200)):
        crisp = f'<g shape-rendering="crispEdges">{put(0, -top, drawing, size=0.25)}</g>'
        assets.converted(f"{name}.png", flat(box(0, 0, 320, 200), DUSK.sky[0]) + crisp, 320, height,
                         "-alpha", "off", "-ordered-dither", "o4x4,6")
    speaking = ISA.replace("..kRRRhsssskk...", "..kRRRhssRRkk...")
    frames = [f"{ISA} {STANDING}", f"{speaking} {STANDING}", f"{ISA} {STRIDING}"]
    assets.sheet("isa", [put(-8, -35, pixels(art)) for art in frames], 16, 35, idle=[0], talk=[0, 1], walk=[0, 2])
    frames = [OWL, OWL.replace(".kpccccYYccccpk.", ".kpcccckkccccpk.")]
    assets.sheet("owl", [put(-8, -18, pixels(art)) for art in frames], 16, 18, idle=[0], talk=[0, 1])
    for name, art in THINGS.items():
        assets.picture(name, pixels(art), len(art.split()[0]), len(art.split()))
