import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylib.deque.scripts.interpreter import Interpreter, MemorySetup
from pylib.deque.scripts.parsing import parse
from pylib.errors import InputError

PLAIN = ["push_back(3)", "push_front(-1)", "insert(1, 7)", "erase(0)", "pop_back()", "clear()"]


@pytest.mark.parametrize(
    "text",
    [
        "push_back 3\npush_front -1\ninsert 1 7\nerase 0\npop_back\nclear",
        "\ufeff4\r\n\r\npush_back\t+3 \r\npush_front −１\r\ninsert 1, 7\rerase 0\npop_back\nclear",
        "std::deque<int> d;\nd.push_back(3); // one; two\nd.emplace_front( -1 );\n/* a\nb */"
        "d.insert(d.begin() + 1, 7);\nd.erase(d.begin());\nd->pop_back ( ) ;\nd.clear();",
        "# Python\nd.append(3)\nd.appendleft(-1)\nd.insert(1, 7)\nERASE 0\nd.pop()\nd.clear()",
    ],
)
def test_the_ways_to_write_a_script(text):
    script = parse(text, 100)
    assert (script.fault, [str(each) for each in script.operations]) == (None, PLAIN)


def test_ranges_repeats_and_end():
    text = "push_back 1..3; push_front 2..1 x2; pop_back x0; d.erase(d.end() - 2); insert end() 9"
    interpreter = Interpreter(MemorySetup())
    for operation in parse(text, 100).operations:
        interpreter.run(operation, operation.value)
    assert interpreter.store.values() == [1, 2, 1, 2, 1, 3, 9]


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("24\nclear", 24),
        ("// x\ndeque<long long> d;", 8),
        ("clear", None),
        ("std::deque<short> d{};", 2),
    ],
)
def test_the_element_size(text, size):
    assert parse(text, 100).variables[0].element_size == size


@pytest.mark.parametrize(
    ("text", "key", "line", "kept"),
    [
        ("clear\n\npush 3", "unknown", 3, 1),
        ("clear\n4", "unknown", 2, 1),
        ("/*\n\n*/ push_back", "arguments.V", 3, 0),
        ("push_back 1,000", "arguments.V", 1, 0),
        ("pop_back 3", "arguments.none", 1, 0),
        ("insert 3", "arguments.IV", 1, 0),
        ("erase", "arguments.I", 1, 0),
        ("push_back 1.5", "number", 1, 0),
        ("push_back 0x10", "number", 1, 0),
        ("push_back 2147483648", "number", 1, 0),
        ("d.push_back(2;", "unclosed", 1, 0),
        ("d.insert(d.begin(, 2);", "unclosed", 1, 0),
        ("d.pop_back());", "unopened", 1, 0),
        ("d.push_back(1) d.push_back(2)", "semicolon", 1, 0),
        ("push_back 1\nd[0] = 5;", "cpp", 2, 1),
        ("push_back 1\nd.front() = 5;", "cpp", 2, 1),
        ("push_back 1\nint n", "cpp", 2, 1),
        ("d.resize(3)", "cpp", 1, 0),
        ("deque<int> a, b;", "cpp", 1, 0),
        ("d.clear(); deque<int> d;", "declared_late", 1, 1),
        ("; ".join(f"d{n}.clear()" for n in range(51)), "too_many_names", 1, 50),
        ("0", "element_size", 1, 0),
        ("4\n8", "two_sizes", 2, 0),
        ("std::deque<int> d = {1,2,3};", "initial", 1, 0),
        ("deque<int> d(5);", "initial", 1, 0),
        ("deque<Widget> d;", "type", 1, 0),
        ("clear\n/* oh\nclear", "comment", 2, 1),
        ("clear\npush_back 1..2000000000 x999999999", "too_long", 2, 100),
    ],
)
def test_a_fault_names_its_line_and_keeps_what_came_before(text, key, line, kept):
    script = parse(text, 100)
    message = script.fault.message
    assert (message.key, message.values["line"]) == (f"deque.error.{key}", line)
    assert len(script.operations) == kept
    assert str(line) in message.text("ko")


PIECES = [
    *("push_back", "pop_front", "insert", "erase", "clear", "d.", "end()", "begin()", "deque<"),
    *"()-+,;\n x#>019",
    *("..", "/*", "*/", "9" * 5000, "²"),
]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_runs_or_gets_a_message(text):
    script, interpreter = parse(text, 200), Interpreter(MemorySetup())
    fault = script.fault
    try:
        for operation in script.operations:
            interpreter.run(operation, 0)
    except InputError as error:
        fault = error
    interpreter.store.check()
    assert fault is None or fault.message.text().startswith("Line ")
