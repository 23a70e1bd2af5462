"""Hero files, as docs/hero-files.md describes them."""

from rulebook.herofile.form import Extras, Wounds
from rulebook.herofile.reading import HeroFile, read_hero
from rulebook.herofile.writing import write_hero

__all__ = ["Extras", "HeroFile", "Wounds", "read_hero", "write_hero"]
