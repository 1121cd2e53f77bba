"""Write a rule, break a rule, write a bot."""
