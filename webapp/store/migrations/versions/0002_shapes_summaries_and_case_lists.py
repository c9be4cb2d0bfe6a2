"""Boards get rows and columns, replays a summary for lists, and several cases a list."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.alter_column("replays", "size", new_column_name="rows")
    # Without a default, SQLite could add a required column only by copying the whole table.
    op.add_column("replays", sa.Column("columns", sa.Integer, nullable=False, server_default="0"))
    op.execute('UPDATE replays SET "columns" = "rows"')
    # Filling these in takes a simulation, so each old row waits until it is next opened.
    op.add_column("replays", sa.Column("answer", sa.BigInteger))
    op.add_column("replays", sa.Column("thumbnail", sa.Text))
    op.create_table(
        "case_lists",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("cases", sa.Text, nullable=False),
    )
