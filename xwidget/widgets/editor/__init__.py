"""`Editor`, in layers: its draft, the commands on it, the page's requests, test-solving and capture."""
