"""What is charged must follow the time that is taken. This compares CPU times, so a busy machine does not upset it."""

from pathlib import Path

import pytest

from liyanna.conversion.options import Options
from liyanna.scoring.schema import ScoreOptions
from liyanna.web.admission.access import API_PREFIXES
from liyanna.web.app import create_app
from liyanna.web.settings import Settings
from tools.benchmarks.load.costs import OUT_OF_REACH, SPREAD, cases, time_per_unit

COMMENTS = Path(__file__).with_name("comments.txt").read_text("utf-8").splitlines()


@pytest.fixture
def app(converter):
    return create_app(Settings(rate_limit=OUT_OF_REACH), converter)


def test_every_route_and_option_is_timed(app):
    listed, routes = list(cases(app, COMMENTS)), app.url_map.bind("localhost")
    timed = {routes.match(path.partition("?")[0], "POST" if body else "GET")[0] for _, path, body in listed}
    rules = app.url_map.iter_rules()
    assert timed == {rule.endpoint for rule in rules if "POST" in rule.methods or rule.rule.startswith(API_PREFIXES)}
    assert {option for _, _, body in listed for option in body or ()} >= {
        *Options.model_fields,
        *ScoreOptions.model_fields,
    }


@pytest.mark.slow
def test_the_time_for_a_unit_stays_within_a_factor_of_five(app):
    times = time_per_unit(app, COMMENTS)
    cheapest, dearest = min(times, key=times.get), max(times, key=times.get)
    assert times[dearest] <= SPREAD * times[cheapest], (dearest, times[dearest], cheapest, times[cheapest])
