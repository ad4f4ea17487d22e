"""Lessons. `course` declares them, and each other module makes and marks one kind of exercise."""
