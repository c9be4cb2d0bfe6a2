from . import baby_shark, dust, fishing, shark, tornado

ORACLES = {
    "tornado": tornado,
    "shark": shark,
    "dust": dust,
    "fishing": fishing,
    "baby-shark": baby_shark,
}
