"""Each measure gives ratios taken in one run. docs/performance.md has the method and the figures."""
