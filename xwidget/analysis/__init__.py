"""History, stats and a solve's moves, as DataFrames and matplotlib figures."""
