"""Programs as people write them, with habits and mistakes. They share no code with the app."""

from . import dust, fishing, shark, tornado

STUDENTS = {"tornado": tornado, "shark": shark, "dust": dust, "fishing": fishing}
