"""The rules over simple values, for pupils' programs. It imports no Jupyter, so they start quickly."""
