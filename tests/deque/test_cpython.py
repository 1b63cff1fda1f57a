"""CPython's own tests for ``collections.deque``, with our class in its place."""

import collections
import importlib.util
import unittest
from unittest import mock

import pytest

from pylib.deque import ChunkedDeque

EXPECTED_TO_FAIL = {
    "TestBasic.test_sizeof": "measures the C structure, byte for byte",
    "TestBasic.test_maxlen": "wants repr() to begin with 'deque('",
    "TestBasic.test_repr": "evaluates repr() where the name ChunkedDeque is unknown",
}


def load_module():
    spec = importlib.util.find_spec("test.test_deque")
    assert spec, "this Python came without its test package"
    module = importlib.util.module_from_spec(spec)
    # Whatever the module imports must get the real deque, so import that first.
    importlib.import_module("test.test_deque")
    with mock.patch.object(collections, "deque", ChunkedDeque):
        spec.loader.exec_module(module)
    return module


@pytest.mark.extra
def test_cpythons_deque_tests():
    module = load_module()
    result = unittest.TestResult()
    del module.load_tests  # It adds a doctest, which imports the real deque for itself.
    with mock.patch.dict("sys.modules", {module.__name__: module}):  # for pickle
        unittest.defaultTestLoader.loadTestsFromModule(module).run(result)
    failed = {
        test.id().removeprefix("test.test_deque."): trace
        for test, trace in result.failures + result.errors
    }
    assert module.deque is ChunkedDeque
    assert failed.keys() <= EXPECTED_TO_FAIL.keys(), failed
    assert result.testsRun - len(failed) - len(result.skipped) >= 70
