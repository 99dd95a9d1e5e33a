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
