from collections.abc import Callable, Iterator

from builder.inputs import StepQuery
from builder.selectors import fortunes, origins, training
from builder.selectors.drafts import Bench
from builder.selectors.menu import Menu, Section
from rulebook.creation import Step

STEPS: dict[Step, tuple[str, Callable[[Menu], Iterator[Section]]]] = {
    "nation": ("Nation", origins.nation),
    "traits": ("Traits", origins.traits),
    "large": ("Large Purchases", origins.large),
    "skills": ("Skills", training.skills),
    "advantages": ("Advantages", fortunes.advantages),
    "backgrounds": ("Backgrounds", fortunes.backgrounds),
    "arcana": ("Arcana", fortunes.arcana),
    "finish": ("Finish", fortunes.finish),
}
STEP_NAMES = {step: name for step, (name, _) in STEPS.items()}


def sections(bench: Bench, query: StepQuery) -> list[Section]:
    found = STEPS[query.step][1](Menu(bench, query.search))
    return [section for section in found if section.rows or section.hint]
