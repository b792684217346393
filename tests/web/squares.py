"""The map's squares, which are parts of one drawing and so have no locators of their own."""

MARKED = """(mark, [width, height]) => Array.from({ length: width * height })
    .map((_, n) => [n % width, Math.floor(n / width)])
    .filter(([x, y]) => mark.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))"""


def size_of(page):
    floor = page.locator(".map-floor")
    return [int(floor.get_attribute(each)) for each in ("width", "height")]


def click_square(page, x, y):
    """Toward its upper right, since the fallen lie at the lower left."""
    floor = page.locator(".map-floor")
    side = floor.bounding_box()["width"] / size_of(page)[0]
    floor.click(position={"x": (x + 0.7) * side, "y": (y + 0.3) * side})


def squares_marked(page, kind):
    """`reach` (less `far`), `far`, `flanks` or `blast`. It waits until there are some."""
    mark = page.locator(f".map-mark[data-mark={kind}]")
    return {(x, y) for x, y in mark.evaluate(MARKED, size_of(page))}


def drag(page, token, x, y, meanwhile=lambda: None):
    """With a mouse, to that square."""
    token.hover()
    floor = page.locator(".map-floor").bounding_box()
    side = floor["width"] / size_of(page)[0]
    page.mouse.down()
    page.mouse.move(floor["x"] + (x + 0.5) * side, floor["y"] + (y + 0.5) * side, steps=3)
    meanwhile()
    page.mouse.up()
