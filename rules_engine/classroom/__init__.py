"""The teaching widgets as intents in and views out: lessons, galleries, explorers and editors. Private."""
