"""SVG for the live boards and for still pictures. It takes plain values, and holds no rule and no words."""
