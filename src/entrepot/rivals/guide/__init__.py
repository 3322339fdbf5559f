"""The guided first game: a course of steps, each with its order, and lessons on the side."""
