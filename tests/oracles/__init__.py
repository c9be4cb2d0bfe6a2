from . import dust, shark, tornado

ORACLES = {"tornado": tornado, "shark": shark, "dust": dust}
