"""What a reader does with the pages in the folder that is named, which page.test has written."""

import sys
from pathlib import Path
from typing import Any

from browser import Tab, chromium

INPUTS = Path(__file__).parent / "Inputs"


def same(actual: Any, expected: Any) -> None:
    assert actual == expected, f"{actual!r} is not {expected!r}"


def text(tab: Tab, selector: str) -> str:
    return str(tab.evaluate(f"[...document.querySelectorAll('{selector}')].map(each => each.textContent).join('')"))


def is_in_sight(tab: Tab, pane: str, mark: str) -> bool:
    return bool(
        tab.evaluate(
            f"""(() => {{
              const view = document.getElementById('{pane}').getBoundingClientRect();
              const box = document.querySelector('#{pane} .{mark}').getBoundingClientRect();
              return box.top >= view.top && box.bottom <= view.bottom;
            }})()"""
        )
    )


def rows(tab: Tab, section: str) -> Any:
    table = f"document.querySelector('#{section} tbody')"
    return tab.evaluate(f"[...{table}.rows].map(row => [...row.cells].map(cell => cell.textContent))")


def check_quiet(tab: Tab) -> None:
    tab.settle()
    same(tab.seen("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"), [])
    requests = [event["request"]["url"] for event in tab.seen("Network.requestWillBeSent")]
    same([url for url in requests if not url.startswith("data:")], [tab.evaluate("location.href")])


def check_pointing(tab: Tab) -> None:
    tab.hover("source", "[self limit:amount]", "limit")
    same(text(tab, "#source .lit"), "[self limit:amount]")
    call, use = "UB_CAST(int (*)(id, SEL, int), objc_msgSend)(self, sel_limit_, amount)", "limit"
    same(text(tab, "#code .lit"), call + use)
    assert "send limit:" in text(tab, "#explanation")

    tab.hover("source", "calls += ", "amount")
    same(text(tab, "#code .token"), "amount")
    assert is_in_sight(tab, "code", "token")

    tab.hover("code", "return size.width", "height")
    same(text(tab, "#source .token"), "height")
    assert is_in_sight(tab, "source", "token")

    tab.hover("code", '.name = "limit:"', "Shelf_limit_")
    assert text(tab, "#source .lit").startswith("- (int)limit:(int)amount {")

    tab.hover("source", "calls += ", "shelf")
    assert "weak read" in text(tab, "#explanation")

    tab.hover("code", '.name = "area:"', '"i24@0:8{Size=ii}16"')
    same(text(tab, "#explanation"), "type string returns int; takes object, selector, struct Size")


def check_keyboard(tab: Tab) -> None:
    while tab.evaluate("document.activeElement.id") != "source":
        tab.press("Tab")
    for _ in range(20):
        tab.press("ArrowDown")
        if text(tab, "#source .token") == "return":
            break
    tab.press("ArrowRight")
    same((text(tab, "#source .lit"), text(tab, "#code .lit")), ("_stock", "Shelf_ivars(self)->_stock"))
    tab.press("Enter")
    same(tab.evaluate("document.activeElement.id"), "code")


def check_diagram(tab: Tab) -> None:
    """Goes by where each arrow is drawn: the boxes that its two ends touch."""
    arrows = tab.evaluate(
        """(() => {
          const diagram = document.querySelectorAll('.diagram')[1];
          const boxAt = ({x, y}) => [...diagram.querySelectorAll('[data-box]')].find(box => {
            const [left, top, width, height] = ['x', 'y', 'width', 'height'].map(n => box.firstChild[n].baseVal.value);
            return x > left - 1 && x < left + width + 1 && y > top - 1 && y < top + height + 1;
          })?.dataset.box ?? 'nil';
          return [...diagram.querySelectorAll('.arrow')].map(arrow =>
            [boxAt(arrow.getPointAtLength(0)), arrow.classList[1],
             boxAt(arrow.getPointAtLength(arrow.getTotalLength()))].join(' / '));
        })()"""
    )
    expected = [
        "Bookshelf instance / isa / Bookshelf class",
        "Bookshelf class / isa / Bookshelf metaclass",
        "Bookshelf class / superclass / Shelf class",
        "Bookshelf metaclass / isa / NSObject metaclass",
        "Bookshelf metaclass / superclass / Shelf metaclass",
        "Shelf class / isa / Shelf metaclass",
        "Shelf class / superclass / NSObject class",
        "Shelf metaclass / isa / NSObject metaclass",
        "Shelf metaclass / superclass / NSObject metaclass",
        "NSObject class / isa / NSObject metaclass",
        "NSObject class / superclass / nil",
        "NSObject metaclass / isa / NSObject metaclass",
        "NSObject metaclass / superclass / NSObject class",
    ]
    same(sorted(arrows), sorted(expected))


def check_layouts(tab: Tab) -> None:
    same(
        rows(tab, "classes"),
        [
            ["0", "8", "isa", "Class", "from NSObject"],
            ["8", "1", "_row", "char", ""],
            ["9", "3", "", "", "padding"],
            ["12", "4", "_stock", "int", ""],
            ["16", "8", "_name", "NSString *", "strong"],
            ["24", "8", "_owner", "id", "weak"],
        ],
    )
    captures = [row[:3] for row in rows(tab, "blocks")[5:]]
    same(captures, [["32", "8", "calls"], ["40", "8", "shelf"], ["48", "4", "amount"], ["52", "4", ""]])


def check_markup_stays_text(tab: Tab) -> None:
    written = (INPUTS / "markup.m").read_text(encoding="utf-8")
    same(text(tab, "#source"), written)
    assert written.splitlines()[1] in text(tab, "#code")
    same(tab.evaluate("[document.title, document.scripts.length, document.images.length]"), ["<i>.m – unbracket", 2, 0])
    tab.hover("source", "@selector", "selector")
    same((text(tab, "#source .lit"), text(tab, "#code .lit")), ("@selector(after)", "sel_after"))


def check_long_file(tab: Tab) -> None:
    tab.settle()
    assert tab.evaluate("document.querySelectorAll('.line').length") < 400, "lines far from the screen are built"
    tab.hover("source", "[self step998:", "step998")
    assert "sel_step998_" in text(tab, "#code .lit")
    assert is_in_sight(tab, "code", "lit")


def check_guesses_are_owned_up_to(tab: Tab) -> None:
    assert "That is a guess" in tab.evaluate("document.getElementById('classes').innerText")


def main(folder: Path) -> None:
    background = "getComputedStyle(document.body).backgroundColor"
    with chromium() as tab:
        tab.open(folder / "Shelf.html")
        same(text(tab, "#source"), (INPUTS / "Shelf.m").read_text())
        same(text(tab, "#code"), (folder / "Shelf.c").read_text())
        for check in (check_keyboard, check_pointing, check_diagram, check_layouts, check_quiet):
            check(tab)
        assert "guess" not in tab.evaluate("document.body.innerText")
        light = tab.evaluate(background)

        tab.open(folder / "Shelf.html", width=375, height=667, scheme="dark")
        assert tab.evaluate(background) != light
        assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")
        check_pointing(tab)

        checks = {"markup": check_markup_stays_text, "long": check_long_file, "guessed": check_guesses_are_owned_up_to}
        for name, check in checks.items():
            tab.open(folder / f"{name}.html")
            check(tab)
            check_quiet(tab)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
