"""Marking what a class hands in."""
