"""TeX's rules for scripts, fractions, roots and accents, on parts that are already set.

The numbers are the parameters of Computer Modern's symbol fonts.
"""

from dataclasses import replace

from lessonreel.tex import glyphs, stretching
from lessonreel.tex.boxes import RULE, Box, beside, inked, placed, raised, rectangle, rule, stacked
from lessonreel.tex.style import DISPLAY, Style

_AFTER_SCRIPT = 0.05
_WIDE_ACCENTS = (0.556, 1.0, 1.444, 1.889, 2.333)


def with_scripts(base: Box, below: Box | None, above: Box | None, style: Style) -> Box:
    up = down = 0.0
    if base.accent_at is None:
        up = base.height - 0.247 * style.size
        down = base.depth + 0.05 * style.size
    if above:
        least = (0.289, 0.289, 0.2, 0.148) if style.cramped else (0.413, 0.363, 0.302, 0.202)
        up = max(up, style.by_level(*least), above.depth + style.x_height / 4)
    if below and above:
        down = max(down, style.by_level(0.247, 0.247, 0.2, 0.2))
        if (lack := 4 * style.rule - (up - above.depth) - (below.height - down)) > 0:
            lift = max(0, 0.8 * style.x_height - (up - above.depth))
            up, down = up + lift, down + lack - lift
    elif below:
        down = max(down, style.by_level(0.15, 0.15, 0.1, 0.1), below.height - 0.8 * style.x_height)
    scripts = [(complex(base.width, up), above), (complex(base.width - base.italic, -down), below)]
    present = [(at, box) for at, box in scripts if box]
    return placed(
        max(at.real + box.width for at, box in present) + _AFTER_SCRIPT, [(0, base), *present]
    )


def prescripts(below: Box, above: Box, style: Style) -> Box:
    """Set an isotope's numbers, which line up on their right."""
    width = max(below.width, above.width)
    low, high = (beside(Box(width - box.width), box) for box in (below, above))
    return with_scripts(Box(), low, high, style)


def with_limits(base: Box, below: Box | None, above: Box | None, style: Style) -> Box:
    width = max(box.width for box in (base, below, above) if box)
    em, boxes = style.em, [(0j, base)]
    if above:
        rise = base.height + max(0.111 * em, 0.2 * em - above.depth) + above.depth
        boxes.insert(
            0, (complex(base.italic / 2, rise), replace(above, height=above.height + em / 10))
        )
    if below:
        drop = base.depth + max(0.167 * em, 0.6 * em - below.height) + below.height
        boxes.append(
            (complex(-base.italic / 2, -drop), replace(below, depth=below.depth + em / 10))
        )
    return placed(width, [(at + (width - box.width) / 2, box) for at, box in boxes])


def fraction(top: Box, bottom: Box, style: Style, *, ruled: bool, brackets: str = "") -> Box:
    is_display, thickness = style.level == DISPLAY, style.rule
    down = style.by_level(0.686, 0.345, 0.241, 0.266)
    if ruled:
        gap = thickness * (3.5 if is_display else 1.5)
        up = max(style.by_level(0.677, 0.394, 0.269, 0.193), style.axis + gap + top.depth)
        down = max(down, bottom.height + gap - style.axis)
    else:
        up = style.by_level(0.677, 0.444, 0.33, 0.252)
        lack = thickness * (7 if is_display else 3) - (up - top.depth) - (bottom.height - down)
        up, down = up + max(0, lack / 2), down + max(0, lack / 2)
    width = max(top.width, bottom.width) if ruled else 0
    bar = rule(width, thickness / 2, thickness / 2, style.colour)
    least = style.by_level(2.39, 1.01, 0.81, 0.71)
    left, right = (stretching.delimiter(each, least, style) for each in brackets or ("", ""))
    return beside(left, stacked((up, top), (style.axis, bar), (-down, bottom)), right)


def root(body: Box, index: Box | None, style: Style) -> Box:
    thickness = style.rule
    gap = thickness + (style.x_height if style.level == DISPLAY else thickness) / 4
    sign = stretching.delimiter("√", body.total + gap + thickness, style)
    gap += max(0, (sign.total - thickness - body.total - gap) / 2)
    top = body.height + gap + thickness
    box = beside(raised(sign, top - sign.height), overlined(body, style, gap))
    if not index:
        return box
    index = raised(index, 0.6 * (box.height - box.depth))
    return beside(Box(5 * style.mu), index, Box(-10 * style.mu), box)


def overlined(body: Box, style: Style, gap: float) -> Box:
    line = rule(body.width, style.rule, 0, style.colour)
    return stacked((body.height + gap, replace(line, height=2 * style.rule)), (0, body))


def underlined(body: Box, style: Style) -> Box:
    line = replace(rule(body.width, 0, style.rule, style.colour), depth=2 * style.rule)
    return stacked((0, body), (-body.depth - 3 * style.rule, line))


def accented(body: Box, mark: str, style: Style, *, wide: bool = False) -> Box:
    """Put an accent over a box. Scripts then attach as they would without it."""
    width = max((each for each in _WIDE_ACCENTS if each * style.em <= body.width), default=0.556)
    curves = glyphs.accent_mark(mark, width + 0.5 if wide else 0.5) * style.em
    if wide:
        curves = curves.real * width * style.em / (2 * curves.real.max()) + 1j * curves.imag
    middle = body.width / 2 if body.accent_at is None else body.accent_at
    at = complex(middle, max(0, body.height - style.x_height))
    box = placed(body.width, [(at, inked([curves], 0, style.colour)), (0, body)])
    return replace(box, italic=body.italic, accent_at=body.accent_at)


def braced(body: Box, style: Style, *, above: bool) -> Box:
    brace, gap = stretching.brace("⏞" if above else "⏟", body.width, style), 0.3
    if above:
        return stacked((body.height + gap, replace(brace, height=brace.height + gap)), (0, body))
    return stacked((0, body), (-body.depth - gap - brace.height, replace(brace, depth=gap)))


def framed(body: Box, style: Style) -> Box:
    margin = 0.3 + RULE
    width, height, depth = body.width + 2 * margin, body.height + margin, body.depth + margin
    across, side = rule(width, RULE, 0, style.colour), rule(RULE, height, depth, style.colour)
    top, bottom = 1j * (height - RULE), -1j * depth
    return placed(
        width, [(top, across), (0, side), (margin, body), (width - RULE, side), (bottom, across)]
    )


def struck(body: Box, slopes: str, style: Style) -> Box:
    """Strike a box through, with "/", "\\" or both."""
    lines = []
    for slope in slopes:
        diagonal = complex(body.width + 0.2, (body.total + 0.2) * (1 if slope == "/" else -1))
        length = abs(diagonal)
        centre = complex(body.width, body.height - body.depth) / 2
        lines.append(
            (rectangle(length, RULE / 2, RULE / 2) - length / 2) * diagonal / length + centre
        )
    return replace(body, contents=((0, body), (0, inked(lines, 0, style.colour))))
