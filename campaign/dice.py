from random import SystemRandom

from rulebook.dice import DiceSource, RandomDice


def server_dice() -> DiceSource:
    return RandomDice(SystemRandom())
