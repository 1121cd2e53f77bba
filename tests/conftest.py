import os

from hypothesis import HealthCheck, settings

_UNHURRIED = {
    "deadline": None,
    "suppress_health_check": [HealthCheck.too_slow, HealthCheck.differing_executors],
}
settings.register_profile("seeded", derandomize=True, max_examples=100, **_UNHURRIED)
settings.register_profile("thorough", max_examples=3000, **_UNHURRIED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))
