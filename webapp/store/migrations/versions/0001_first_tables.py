"""Replays, comparisons, sessions, and the bytes that each kind has used."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "replays",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("problem", sa.String(32), nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("input", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "comparisons",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("replay_id", sa.String(16), sa.ForeignKey("replays.id"), nullable=False),
        sa.Column("corrections", sa.Text, nullable=False),
        sa.Column("output", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("browser", sa.String(16), primary_key=True),
        sa.Column("replay_id", sa.String(16), sa.ForeignKey("replays.id"), primary_key=True),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("used_at_ms", sa.BigInteger, nullable=False),
    )
    op.create_index("sessions_by_use", "sessions", ["used_at_ms"])
    usage = op.create_table(
        "usage",
        sa.Column("kind", sa.String(32), primary_key=True),
        sa.Column("bytes", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(usage, [{"kind": kind, "bytes": 0} for kind in ("replays", "comparisons")])
