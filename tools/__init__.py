"""What `start.py` does in a checkout. None of it goes into the wheel."""
