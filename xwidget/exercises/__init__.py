"""What is done with an exercise: making it from a list, handing it out, marking it, and practice."""
