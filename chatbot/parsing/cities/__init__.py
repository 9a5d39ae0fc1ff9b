"""The time zones of cities, from GeoNames. `SOURCES.md` has the credit, and says how the list is made."""

from importlib.resources import files

from engine.spelling import bare, fold

LIST = "cities.txt"  # Each line has a zone, and then names of cities in it, in their plain spelling.


def zone_of_city(name: str) -> str | None:
    """Return the zone of the largest city of this name.

    The list is read each time: people seldom set a zone, and an index would hold megabytes for good.
    """
    listed = files(__name__).joinpath(LIST).read_text("utf-8").splitlines()
    for spelling in filter(None, (fold(name), bare(name))):
        for line in listed:
            if spelling in line and spelling in line.split()[1:]:
                return line.split()[0]
    return None
