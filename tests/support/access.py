"""Checks on a page for readers who use a keyboard, a screen reader or a small screen."""

from axe_playwright_python.sync_playwright import Axe

_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_COLOR_RULES = ["color-contrast", "link-in-text-block"]
# An observer reports after every script of the next frame, so this judges what is painted.
_FOCUS_FAULT = """async () => {
    await new Promise((resolve) => {
        new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement);
    });
    const focused = document.activeElement;
    if (focused === document.body || !focused.checkVisibility()) return "focus is lost";
    const box = focused.getClientRects()[0];
    const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
    const onTop = document.elementFromPoint(box.left + box.width / 2, y);
    if (focused.contains(onTop)) return "";
    return `${focused.outerHTML.slice(0, 120)} is hidden by ${onTop?.outerHTML.slice(0, 120) ?? "the screen's edge"}`;
}"""
_KEY_TOWARDS = """target => {
    if (target === document.activeElement) return null;
    const isBefore = document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return isBefore ? "Shift+Tab" : "Tab";
}"""

_BROKEN_WORDS = r"""(within) => {
    const [texts, range, broken] = [document.createTreeWalker(within, NodeFilter.SHOW_TEXT), new Range(), new Set()];
    for (let text; (text = texts.nextNode()); ) {
        if (!text.parentElement.checkVisibility() || text.parentElement.closest(".unseen")) continue;
        for (const { 0: word, index } of text.data.matchAll(/\w{2,}/g)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) broken.add(word);
        }
    }
    return [...broken];
}"""


def broken_words(within):
    """Return the words and numbers that a narrow box has split over two lines."""
    return within.evaluate(_BROKEN_WORDS)


def _violations(page, scheme, only):
    page.emulate_media(color_scheme=scheme)
    page.evaluate("document.getAnimations().forEach((fade) => fade.finish())")
    found = Axe().run(page, options={"resultTypes": ["violations"], "runOnly": only}).response["violations"]
    return [(scheme, each["id"], [node["html"][:120] for node in each["nodes"][:3]]) for each in found]


def check_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def check_light_and_dark(page, *, may_unstick=True):
    """Only colors differ in the dark, so only they are checked twice."""
    check_fits(page)
    found = _violations(page, "dark", _COLOR_RULES) + _violations(page, "light", _STANDARDS)
    if may_unstick and {rule for _, rule, _ in found} == {"target-size"}:
        # A button that happens to be scrolled half under a sticky bar counts as too small to tap.
        unstuck = page.add_style_tag(content=".site-header, #strip, .dock, .save-bar { position: static !important }")
        found = _violations(page, "light", ["target-size"])
        unstuck.evaluate("style => style.remove()")
    assert not found, f"{page.url}: {found}"


def check_focus(page):
    fault = page.evaluate(_FOCUS_FAULT)
    assert not fault, fault


def tab_to(target):
    """Reach it with Tab or Shift+Tab. Every stop on the way must be in sight."""
    element = target.first.element_handle()
    for _ in range(80):
        if not (key := element.evaluate(_KEY_TOWARDS)):
            return
        target.page.keyboard.press(key)
        check_focus(target.page)
    raise AssertionError(f"Tab does not reach {target}")
