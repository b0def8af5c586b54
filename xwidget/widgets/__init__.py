"""The widgets. They are thin: they pass messages and set traits."""
