"""The model's expressions, by how they are said."""

from __future__ import annotations

from rulewright.model import expressions as ex

# Said as a clause.
Test = (
    ex.Compare
    | ex.Relation
    | ex.IsSort
    | ex.Exists
    | ex.Not
    | ex.Logic
    | ex.Can
    | ex.Succeeds
    | ex.InUse
)

# Said as a common noun, with whatever narrows it.
Collection = (
    ex.Players
    | ex.Every
    | ex.Owned
    | ex.Contents
    | ex.InSupply
    | ex.Copies
    | ex.Filter
    | ex.Best
    | ex.Ranked
)

# Said by a name, or by how it is worked out.
Value = (
    ex.Constant
    | ex.ByPlayers
    | ex.Local
    | ex.Named
    | ex.Attribute
    | ex.Position
    | ex.TermUse
    | ex.Select
    | ex.Each
    | ex.Aggregate
    | ex.Union
    | ex.Operation
    | ex.Per
    | ex.Dice
    | ex.Pick
)
