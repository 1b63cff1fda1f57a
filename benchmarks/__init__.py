"""Benchmarks: `scripts/bench` runs them, and docs/performance.md has the figures."""
