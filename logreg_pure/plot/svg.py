"""A figure as SVG. It brings its own white background, and so reads on a dark page."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .figure import Figure

    Polygon = list[tuple[float, float]]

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


def clip(polygon: "Polygon", b: float, w1: float, w2: float) -> "Polygon":
    """The part of a convex polygon where b + w₁x + w₂y ≥ 0."""
    kept = []
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1]):
        z0, z1 = b + w1 * x0 + w2 * y0, b + w1 * x1 + w2 * y1
        if z0 >= 0:
            kept.append((x0, y0))
        if (z0 >= 0) != (z1 >= 0):
            t = z0 / (z0 - z1)
            kept.append((x0 + t * (x1 - x0), y0 + t * (y1 - y0)))
    return kept


def draw(figure: "Figure") -> str:
    across, up = figure.axes()
    left = 40 + round(CHARACTER * max([len(words) for _, words in up.ticks]))
    right, bottom = left + WIDTH, TOP + HEIGHT
    parts = []

    def px(x: float) -> float:
        return left + WIDTH * across.share(x)

    def py(y: float) -> float:
        return bottom - HEIGHT * up.share(y)

    def at(x: float, y: float) -> str:
        return f"{px(x):.1f} {py(y):.1f}"

    for x, words in across.ticks:
        parts.append(f'<path d="M{at(x, up.low)}V{TOP}" stroke="#e4e4e4"/>')
        parts.append(text(px(x), bottom + 18, words))
    for y, words in up.ticks:
        parts.append(f'<path d="M{at(across.low, y)}H{right}" stroke="#e4e4e4"/>')
        parts.append(text(left - 6, py(y) + 4, words, 'text-anchor="end"'))

    frame = [
        (across.low, up.low),
        (across.high, up.low),
        (across.high, up.high),
        (across.low, up.high),
    ]
    for k, plane in enumerate(figure.planes):
        region = frame
        for rival in figure.planes:
            region = clip(region, *[a - b for a, b in zip(plane, rival)])
        if region:
            outline = "L".join([at(x, y) for x, y in region])
            parts.append(
                f'<path d="M{outline}z" fill="{COLOURS[k % 6]}" fill-opacity=".14" stroke="#444"/>'
            )
    parts.append(f'<path d="M{left} {TOP}H{right}V{bottom}H{left}z" fill="none" stroke="#444"/>')

    # Each series' path ends with its own sample in the legend.
    series = figure.groups + figure.lines
    for k, (label, xs, ys) in enumerate(series):
        colour, level = COLOURS[k % 6], TOP + 10 + 20 * k
        places = list(map(at, xs, ys))
        if k < len(figure.groups):
            places = sorted(set(places)) + [f"{right + 26} {level}"]
            path = "".join(["M" + place + SHAPES[k % 5] for place in places])
            style = f'fill="{colour}" fill-opacity=".85"'
        else:
            path = "M" + "L".join(places) + f"M{right + 12} {level}h28"
            nth = k - len(figure.groups)
            dashes = DASHES[nth % 4]
            if len(figure.lines) == len(figure.groups) > 2:  # a curve for each class
                colour = COLOURS[nth % 6]
            style = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        parts.append(f'<path d="{path}" {style}/>')
        parts.append(text(right + 46, level + 4, label, 'text-anchor="start"'))

    parts.append(text(left, 26, figure.title, 'font-size="15" font-weight="bold"'))
    parts.append(text(left + WIDTH / 2, bottom + 40, figure.x_label))
    parts.append(
        text(-TOP - HEIGHT / 2, 20, figure.y_label, 'text-anchor="middle" transform="rotate(-90)"')
    )
    width = right + 56 + round(CHARACTER * max([len(label) for label, _, _ in series]))
    height = max(bottom + 54, TOP + 20 * len(series) + 10)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="#222">\n'
        '<rect width="100%" height="100%" fill="#fff"/>'
    )
    return "\n".join([opening] + parts + ["</svg>\n"])
