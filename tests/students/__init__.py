"""Programs as people write them, with habits and mistakes. They share no code with the app."""

from . import baby_shark, dust, fishing, shark, tornado

STUDENTS = {
    "tornado": tornado,
    "shark": shark,
    "dust": dust,
    "fishing": fishing,
    "baby-shark": baby_shark,
}
