"""Playing with others: a room that guests join from a browser."""
