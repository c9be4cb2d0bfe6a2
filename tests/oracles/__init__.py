from . import shark, tornado

ORACLES = {"tornado": tornado, "shark": shark}
