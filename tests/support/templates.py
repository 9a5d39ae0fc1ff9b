"""What the site's templates ask of the catalogues."""

import re

SAID = re.compile(r"""\b(?:label|say)\(["']([a-z-]+)["'](?: if [^()]* else ["']([a-z-]+)["'])?""")


def ids_in(template):
    return {id_ for found in SAID.findall(template.read_text("utf-8")) for id_ in found if id_}
