"""Programs as people write them, with habits and mistakes. They share no code with the app."""

from . import dust, shark, tornado

STUDENTS = {"tornado": tornado, "shark": shark, "dust": dust}
