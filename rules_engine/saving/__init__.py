"""Games and progress as text, and the sittings that save, open and resume them. Private."""
