from pydantic import Field

from dashboard.search.entries import Kind
from plumbing.inputs import Input, Sentence

MOST_RESULTS = 200


class SearchQuery(Input):
    search: Sentence = ""
    kind: Kind | None = Field(default=None, description="Only this group.")
    limit: int = Field(default=5, ge=1, le=MOST_RESULTS, description="For each group.")
