"""Anything that JSON can hold."""

from hypothesis import strategies as st

_TEXT = st.text(max_size=12) | st.just("\ud800")
_NUMBERS = st.integers() | st.floats(allow_nan=False, allow_infinity=False)

JSON = st.recursive(
    st.none() | st.booleans() | _NUMBERS | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3),
    max_leaves=5,
)
