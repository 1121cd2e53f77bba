"""Serving the pupils' site to a classroom, and taking in their results."""
