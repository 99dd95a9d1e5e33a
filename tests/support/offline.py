"""Waiting for the service worker, and making sure that only it can answer."""


def wait_until_kept(page, *groups):
    ask = "groups => import(new URL(`${document.documentElement.dataset.root}/assets/js/offline.js`, location)).then("
    ask += "async ({ askWorker }) => { while ((await askWorker({ op: 'missing', groups })).length) "
    ask += "await new Promise((resolve) => setTimeout(resolve, 100)) })"
    page.evaluate(ask, list(groups))
    page.wait_for_function("navigator.serviceWorker.controller")


def forget_the_browsers_own_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
