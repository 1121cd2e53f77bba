"""One sitting at a game: a table takes intents, keeps the history and gives a view. All of it is private."""
