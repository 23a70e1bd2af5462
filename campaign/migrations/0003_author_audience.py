from typing import Any

from django.db import migrations, models


def hide_givers(apps: Any, schema_editor: Any) -> None:
    """The author of a dose that was given is as secret as the line that names the giver."""
    entries = apps.get_model("campaign", "LogEntry").objects
    for entry in entries.filter(changes__model="brewing.carrieddose").distinct():
        for line in entry.lines:
            if line["text"].startswith("Given by "):
                entries.filter(pk=entry.pk).update(author_audience=line["audience"])


class Migration(migrations.Migration):
    dependencies = [("campaign", "0002_checklist")]

    operations = [
        migrations.AddField(
            model_name="logentry",
            name="author_audience",
            field=models.TextField(blank=True, default="*"),
        ),
        migrations.RunPython(hide_givers, migrations.RunPython.noop),
    ]
