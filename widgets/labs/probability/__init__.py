"""Predict, roll by hand, roll thousands, then count."""
