"""The few SVG elements that the art uses, all of which QtSvg draws correctly."""

Value = str | float


def number(value: float) -> str:
    """Rounded, so that every platform writes the same text."""
    return f"{round(value, 3) + 0.0:g}"


def element(name: str, *children: str, **attributes: Value) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    if not children:
        return f"<{name}{written}/>\n"
    return f"<{name}{written}>\n{''.join(children)}</{name}>\n"


def document(width: int, height: int, *children: str) -> str:
    return element("svg", *children, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def shape(outline: str, fill: str, **attributes: Value) -> str:
    return element("path", d=outline, fill=fill, **attributes)


def line(course: str, colour: str, width: float, **attributes: Value) -> str:
    return shape(course, "none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, fill: str, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def ring(radius: float, colour: str, width: float, **attributes: Value) -> str:
    return disc(0, 0, radius, "none", stroke=colour, stroke_width=width, **attributes)


def box(x: float, y: float, width: float, height: float, radius: float, **attributes: Value) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **attributes)


def place(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    steps = [f"translate({number(x)} {number(y)})"]
    if turn:
        steps.append(f"rotate({number(turn)})")
    if scale != 1:
        steps.append(f"scale({number(scale)})")
    return group(*children, transform=" ".join(steps))


def flipped(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")


def mirrored(*children: str) -> str:
    """The children and their reflection in x = 0."""
    return "".join(children) + flipped(*children)


def around(count: int, *children: str, start: float = 0) -> str:
    """Copies at equal angles about the origin."""
    angles = (start + 360 * step / count for step in range(count))
    return "".join(group(*children, transform=f"rotate({number(angle)})") for angle in angles)
