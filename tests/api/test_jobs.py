import itertools

import pytest

from pylib.api import endpoints, jobs
from pylib.api.endpoints import Params


def count(params):
    for done in range(1, params.integer("to", 0, 0, 9) + 1):
        yield done / 10 if done % 2 else None
    return params.text("to")


@pytest.fixture
def send(monkeypatch):
    """Sends an order to a job whose every step takes a whole slice."""
    monkeypatch.setattr(jobs, "perf_counter", itertools.count().__next__)
    monkeypatch.setattr(endpoints, "ENDPOINTS", {})
    jobs.job(count)
    [slicer] = endpoints.ENDPOINTS.values()
    return lambda **order: slicer(Params(order))


def test_a_job_goes_on_slice_by_slice_and_keeps_its_last_progress(send):
    answers = [send(start={"to": 3}), send(), send(), send()]
    assert answers == [{"progress": 0.1}, {"progress": 0.1}, {"progress": 0.3}, {"result": "3"}]


def test_a_new_job_takes_the_place_of_the_last(send):
    send(start={"to": 9})
    assert [send(start={"to": 1}), send()] == [{"progress": 0.1}, {"result": "1"}]


def test_a_job_that_never_began_or_has_ended_is_unknown(send):
    assert send() == {"unknown": True}
    assert send(start={"to": 0}) == {"result": "0"}
    assert send() == {"unknown": True}
