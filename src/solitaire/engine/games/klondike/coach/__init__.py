"""What the coach needs to know about Klondike."""

from ....coach.coaching import Coaching
from . import steps

COACHING = Coaching(number=0, position=steps.position, spell_out=steps.spell_out)
