"""Judging positions of Elios."""

from rules_engine.analysis.solver import Verdict, solve

__all__ = ["Verdict", "solve"]
