"""The course: lesson files, fitted to a house and judged by the engine."""
