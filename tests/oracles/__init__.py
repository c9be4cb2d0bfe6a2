from . import dust, fishing, shark, tornado

ORACLES = {"tornado": tornado, "shark": shark, "dust": dust, "fishing": fishing}
