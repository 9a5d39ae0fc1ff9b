"""How hard to fuzz. `FUZZ_TIMES=30 pytest tests/fuzz` tries thirty times as many examples."""

import os

from hypothesis import HealthCheck, settings

TIMES = int(os.environ.get("FUZZ_TIMES", "1"))


def examples(count):
    """Fixtures outlive an example, so each test puts back what it changes."""
    return settings(max_examples=count * TIMES, suppress_health_check=list(HealthCheck))
