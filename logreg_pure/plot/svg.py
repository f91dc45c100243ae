"""A figure as SVG. It brings its own white background, and so reads on a dark page."""

from .drawing import Drawing
from .regions import borders, pieces

WIDTH, HEIGHT, TOP = 440, 280, 40  # of the plotting area
CHARACTER = 7.5  # a generous width, for making room
# From Okabe and Ito's palette for colour-blind readers. Six colours and five shapes make 30 pairs.
COLOURS = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"
SHAPES = (
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",  # circle
    "m0-5l5 9h-10z",  # triangle
    "m-3.5-3.5h7v7h-7z",  # square
    "m0-5l5 5l-5 5l-5-5z",  # diamond
    "m0 5l5-9h-10z",  # triangle, point down
)
DASHES = "none", "8 4", "2 3", "10 3 2 3"


def text(x: float, y: float, words: str, style: str = 'text-anchor="middle"') -> str:
    words = words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{words}</text>'


def margin(drawing: Drawing) -> int:
    """Where the plotting area begins, to the right of the numbers on its axis."""
    return 40 + round(CHARACTER * max([len(words) for _, words in drawing.up.ticks]))


def place(drawing: Drawing, x: float, y: float) -> "tuple[float, float]":
    across, down = drawing.across.share(x), 1 - drawing.up.share(y)
    return margin(drawing) + WIDTH * across, TOP + HEIGHT * down


def at(drawing: Drawing, x: float, y: float) -> str:
    return "{:.1f} {:.1f}".format(*place(drawing, x, y))


def draw(drawing: Drawing) -> str:
    left, labels = margin(drawing), [label for label, _, _ in drawing.groups + drawing.lines]
    width = left + WIDTH + 56 + round(CHARACTER * max(map(len, labels)))
    height = TOP + max(HEIGHT + 54, 20 * len(labels) + 10)
    opening = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        + f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    return "\n".join(opening + axes(drawing) + regions(drawing) + series(drawing) + ["</svg>\n"])


def axes(drawing: Drawing) -> "list[str]":
    """The grid, its numbers, its frame and the titles."""
    across, up, left, parts = drawing.across, drawing.up, margin(drawing), []
    for x, words in across.ticks:
        parts.append(f'<path d="M{at(drawing, x, up.low)}V{TOP}" stroke="#e4e4e4"/>')
        parts.append(text(place(drawing, x, up.low)[0], TOP + HEIGHT + 18, words))
    for y, words in up.ticks:
        parts.append(f'<path d="M{at(drawing, across.low, y)}h{WIDTH}" stroke="#e4e4e4"/>')
        parts.append(
            text(left - 6, place(drawing, across.low, y)[1] + 4, words, 'text-anchor="end"')
        )
    return parts + [
        f'<path d="M{left} {TOP}h{WIDTH}v{HEIGHT}H{left}z" fill="none" stroke="#444"/>',
        text(left, 26, drawing.title, 'font-size="15" font-weight="bold"'),
        text(left + WIDTH / 2, TOP + HEIGHT + 40, across.label),
        text(-TOP - HEIGHT / 2, 20, up.label, 'text-anchor="middle" transform="rotate(-90)"'),
    ]


def regions(drawing: Drawing) -> "list[str]":
    """A tint over each class's region, and a line along the boundaries."""
    if not drawing.regions:
        return []
    fills, boundary = [""] * len(drawing.groups), ""
    for k, polygon in pieces(drawing.regions, drawing.across, drawing.up):
        if polygon:
            fills[k] += "M" + "L".join([at(drawing, p[-2], p[-1]) for p in polygon]) + "z"
        for edge in borders(polygon, k):
            boundary += "M" + "L".join([at(drawing, p[-2], p[-1]) for p in edge])
    tints = [
        f'<path d="{d}" fill="{COLOURS[k % 6]}" fill-opacity=".14"/>' for k, d in enumerate(fills)
    ]
    return tints + [f'<path d="{boundary}" fill="none" stroke="#444" stroke-linecap="round"/>']


def series(drawing: Drawing) -> "list[str]":
    """The points and the lines. Each one's path ends with its own sample in the legend."""
    right, groups, parts = margin(drawing) + WIDTH, len(drawing.groups), []
    for k, (label, xs, ys) in enumerate(drawing.groups + drawing.lines):
        colour, level = COLOURS[k % 6], TOP + 10 + 20 * k
        places = [at(drawing, x, y) for x, y in zip(xs, ys)]
        places = [spot for spot, last in zip(places, [""] + places) if spot != last]
        if k < groups:
            places = sorted(set(places)) + [f"{right + 26} {level}"]
            path = "".join(["M" + spot + SHAPES[k % 5] for spot in places])
            style = f'fill="{colour}" fill-opacity=".85"'
        else:
            path = "M" + "L".join(places) + f"M{right + 12} {level}h28"
            if len(drawing.lines) == groups > 2:  # a curve for each class
                colour = COLOURS[(k - groups) % 6]
            dashes = DASHES[(k - groups) % 4]
            style = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        parts.append(f'<path d="{path}" {style}/>')
        parts.append(text(right + 46, level + 4, label, 'text-anchor="start"'))
    return parts
