"""The lessons and the galleries of edge cases that we ship."""

from rules_engine.lessons.course import clack_cases, clack_lesson, elios_cases, elios_lesson

TITLES = {"clack": "Clack!", "elios": "Elios"}
LESSONS = {"clack": clack_lesson.chapters, "elios": elios_lesson.chapters}
CASES = {"clack": clack_cases.chapters, "elios": elios_cases.chapters}
