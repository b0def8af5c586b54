"""The free English list to which a failed fill points."""

NAME = "the Collaborative Word List"
LICENCE = "MIT"
ADDRESS = "https://raw.githubusercontent.com/Crossword-Nexus/collaborative-word-list/main/xwordlist.dict"
