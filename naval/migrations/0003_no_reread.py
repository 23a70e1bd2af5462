from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("naval", "0002_draft_editor"),
    ]

    operations = [
        migrations.RemoveField(model_name="sailing", name="reread"),
    ]
