"""Every game in the family, by name."""

from .absurdle import ABSURDLE
from .kotoba import KOTOBA
from .nerdle import MINI_NERDLE, NERDLE
from .sutom import SUTOM
from .termo import DUETO, QUARTETO, TERMO
from .variant import Variant

__all__ = ["TERMO", "VARIANTS", "WORDLE", "Variant"]

WORDLE = Variant("wordle", "Wordle")
VARIANTS = {
    variant.name: variant for variant in (WORDLE, SUTOM, TERMO, DUETO, QUARTETO, KOTOBA, NERDLE, MINI_NERDLE, ABSURDLE)
}
