from campaign.selectors.ledgers import LedgerLine
from campaign.viewer import Viewer
from fate import inputs
from fate.selectors import sheets
from fate.selectors.sheets import FateSheetCard, FateTableCard, sheet_card, table_card
from fate.services import building, milestones


def get_fate_table(viewer: Viewer) -> FateTableCard:
    return table_card(viewer)


def add_fate_skill(viewer: Viewer, body: inputs.Named) -> FateTableCard:
    building.add_skill(viewer, body)
    return table_card(viewer)


def drop_fate_skill(viewer: Viewer, body: inputs.Named) -> FateTableCard:
    """One that the GM added, and that nobody has."""
    building.drop_skill(viewer, body)
    return table_card(viewer)


def list_fate_crew(viewer: Viewer) -> list[FateSheetCard]:
    return sheets.crew_cards(viewer)


def list_fate_npcs(viewer: Viewer) -> list[FateSheetCard]:
    """For a GM: the NPCs who have numbers."""
    return sheets.npc_cards(viewer)


def start_fate_character(viewer: Viewer, body: inputs.NewFateCharacter) -> FateSheetCard:
    return sheet_card(viewer, building.start_character(viewer, body).uid)


def add_fate_npc(viewer: Viewer, body: inputs.QuickNpc) -> FateSheetCard:
    return sheet_card(viewer, building.add_quick_npc(viewer, body).uid)


def get_fate_sheet(viewer: Viewer, character_id: str) -> FateSheetCard:
    """An NPC's is for the GM alone."""
    return sheet_card(viewer, character_id)


def edit_fate_sheet(viewer: Viewer, body: inputs.FateSheetEdit, character_id: str) -> FateSheetCard:
    """What breaks a rule of building is saved too, and listed under `problems`."""
    building.edit_sheet(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def write_stunt(viewer: Viewer, body: inputs.NewStunt, character_id: str) -> FateSheetCard:
    """It replaces a Stunt of the same name."""
    building.write_stunt(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def drop_stunt(viewer: Viewer, body: inputs.Named, character_id: str) -> FateSheetCard:
    building.drop_stunt(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def waive_fate_problem(viewer: Viewer, body: inputs.Waiver, character_id: str) -> FateSheetCard:
    building.waive(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def finish_fate_character(viewer: Viewer, character_id: str) -> FateSheetCard:
    """Brings them into play, or refuses with every problem that is not waived."""
    building.finish(viewer, character_id)
    return sheet_card(viewer, character_id)


def list_fate_ledger(viewer: Viewer, character_id: str, fate_ledger: str) -> list[LedgerLine]:
    """Such as `fate_points`, `stress`, `rifle_boxes`, `small_changes` or `skill_points`."""
    return sheets.sheet_ledger(viewer, character_id, fate_ledger)


def list_gm_fate_ledger(viewer: Viewer) -> list[LedgerLine]:
    return sheets.gm_ledger(viewer)


def grant_milestone(viewer: Viewer, body: inputs.Grant) -> None:
    milestones.grant(viewer, body)


def advance_fate_skill(
    viewer: Viewer, body: inputs.SkillAdvance, character_id: str
) -> FateSheetCard:
    """A raise spends a Skill point, and a swap a small change."""
    milestones.advance_skill(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def rewrite_aspect(viewer: Viewer, body: inputs.Rewrite, character_id: str) -> FateSheetCard:
    """Spends a small change or, for the High Concept, a major milestone's leave."""
    milestones.rewrite_aspect(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def learn_stunt(viewer: Viewer, body: inputs.NewStunt, character_id: str) -> FateSheetCard:
    """Spends a small change. One that replaces nothing costs a point of Refresh too."""
    milestones.learn_stunt(viewer, character_id, body)
    return sheet_card(viewer, character_id)
