"""What a real browser sends when a website tries to reach the server on its visitor's machine."""

from tests.support.browsers import chromium
from tests.support.server import wait_until

FETCH = "return fetch(...arguments).then(reply => reply.status)"
POST = {"method": "POST", "headers": {"Content-Type": "application/json"}, "body": '{"text": "mama"}'}
REFUSED = "GET /tl/<language>/<typed:word> 403"


def test_neither_a_rebound_name_nor_an_image_gets_work_done(server):
    with chromium(hosts=["rebound.example"]) as browser:
        browser.get(f"{server.url}/healthz")
        assert browser.execute_script(FETCH, "/v1/convert", POST) == browser.execute_script(FETCH, "/tl/si/a") == 200

        browser.get(f"http://rebound.example:{server.port}/healthz")
        assert browser.execute_script(FETCH, "/v1/convert", POST) == 403
        before = server.log().count(REFUSED)
        image = "Object.assign(new Image(), { referrerPolicy: 'no-referrer', src: arguments[0] })"
        browser.execute_script(image, f"{server.url}/tl/si/mama")
        wait_until(lambda: server.log().count(REFUSED) > before, "the image to be refused")
