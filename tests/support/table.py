"""Playing at the on-screen table, by tapping."""


def press(page, command):
    page.locator(f"[data-do={command}]:visible").first.click()


def play(page, action, *cards):
    for card in cards:
        page.locator(f"button.card[data-card='{card}'][aria-pressed=false]:visible").first.click()
    page.locator(f".dock [data-action={action}]:visible").click()


def said(page):
    return page.locator(".dock .say:visible")


def hand(page):
    return page.locator(".stage .hand .card:visible")


SMALL_PHONE = {"width": 390, "height": 664}
OUT_OF_SIGHT = """async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const stage = [...document.querySelectorAll(".stage")].find((each) => each.offsetParent);
    const dock = stage.querySelector(".dock").getBoundingClientRect();
    const wanted = ".ask, [data-zone], .label, .hand .card, .sum tr, .say, .dock .button";
    return [...stage.querySelectorAll(wanted)].flatMap((part) => {
        const { top, bottom, left, right, height } = part.getBoundingClientRect();
        const isOff = top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
        const isCovered = !part.closest(".dock") && bottom > dock.top + 1 && right > dock.left + 1;
        const isCut = part.matches(".say") && part.scrollHeight > part.clientHeight + 1;
        return height && (isOff || isCovered || isCut) ? `${part.className} at ${Math.round(top)}` : [];
    });
}"""


def out_of_sight(page):
    """Whatever of the stage is off the screen, under the dock or cut short."""
    return page.evaluate(OUT_OF_SIGHT)
