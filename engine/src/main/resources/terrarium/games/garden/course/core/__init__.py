"""The classes that gardeners of the 2025 course import."""
