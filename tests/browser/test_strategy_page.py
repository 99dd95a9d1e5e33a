"""The strategy page follows the chosen rules."""

from playwright.sync_api import expect

from handfoot.site.tips import EVERY_TIP
from tests.support import storage
from tests.support.access import check_light_and_dark


def test_the_chosen_rules_lead_and_the_other_five_are_in_sight(page, site_url):
    page.goto(f"{site_url}strategy/?rules=ten-thousand")
    findings = page.locator(".finding:visible")
    expect(findings).to_have_count(len(EVERY_TIP))
    # Nobody can pick up the pile under these rules.
    expect(findings.first).to_contain_text("It never changed a play under Ten Thousand rules.")
    expect(page.locator(".trials").first.locator("tbody tr:visible")).to_have_count(6)
    expect(page.locator(".notice:visible")).to_have_count(0)
    check_light_and_dark(page)
    page.locator("#house-picker").select_option("game-night")
    expect(findings.first).to_contain_text("under Game Night rules")


def test_own_rules_are_told_that_they_were_not_tested(page, site_url):
    own = {"version": 1, "name": "Ours", "rules": 'name = "Ours"', "saved": "2026-01-01"}
    storage.put(page, site_url, {"own-house:own-a": own})
    page.goto(f"{site_url}strategy/?rules=own-a")
    expect(page.locator(".notice:visible")).to_contain_text("weren’t tested")
    expect(page.locator(".finding:visible")).to_have_count(0)
    expect(page.locator(".trials:visible")).to_have_count(len(EVERY_TIP))
