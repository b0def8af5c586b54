"""A full grid round a setter's theme: its entries, their places, and the search for the rest."""
