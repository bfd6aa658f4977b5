"""The load tool's requests must be on the side of the limits that it says, or it would time the wrong thing."""

from tools.benchmarks.load.hard_requests import conversions, files, past_the_limits, scores
from tools.benchmarks.load.report import Plan


def statuses(client, requests):
    return {
        name: client.post(path, data=body, mimetype="application/json").status_code for name, path, body in requests
    }


def test_the_dearest_requests_are_answered(client):
    offer, plan = client.get("/v1/models").json, Plan(["mama gedara yanawa"], clients=1, scale=0.01)
    answers = statuses(client, [*conversions(offer, plan), *scores(offer["limits"], plan), *files(plan)])
    assert answers == dict.fromkeys(answers, 200)


def test_the_others_are_refused(client):
    answers = statuses(client, past_the_limits())
    assert answers == dict.fromkeys(answers, 413)
