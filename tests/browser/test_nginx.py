"""The built site on nginx with its stock types, under a sub-path."""

import getpass
import re
import socket
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.nginx import installed_nginx
from tests.support.server import wait_for

CONFIG = """daemon off; user {user}; pid {folder}/pid; events {{}}
http {{
  include {types}; default_type application/octet-stream; access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{ listen 127.0.0.1:{port}; location /club/cards/ {{ alias {site}/; }} }}
}}"""


def stock_types(nginx):
    built_with = subprocess.run([nginx, "-V"], capture_output=True, text=True).stderr
    config = Path(nginx).parents[1] / re.search(r"--conf-path=(\S+)", built_with)[1]
    return config.with_name("mime.types")


@pytest.fixture
def nginx_url(built_site, tmp_path):
    nginx, config, log = installed_nginx(), tmp_path / "nginx.conf", tmp_path / "log"
    assert nginx, "Install nginx, or run `make test`."
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    values = {"user": getpass.getuser(), "types": stock_types(nginx), "port": port, "site": built_site}
    config.write_text(CONFIG.format(folder=tmp_path, **values))
    with subprocess.Popen([nginx, "-c", config, "-e", log]) as server:
        try:
            yield wait_for(f"http://127.0.0.1:{port}/club/cards/", server, log)
        finally:
            server.terminate()


def test_the_engine_starts_and_the_site_is_saved_for_offline(new_page, nginx_url):
    page = new_page(service_workers="allow")
    page.goto(nginx_url + "score")
    page.get_by_role("button", name="By cards").click()
    page.locator("[data-key$='.team1.melds']").fill("seven kings")
    expect(page.locator("#entry thead b").first).to_have_text("570", timeout=60_000)
    page.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
