"""Scripted games on real processes that keep being killed: `python -m tests.chaos [SEED]`."""
