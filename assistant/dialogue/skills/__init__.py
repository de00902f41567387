"""One module a skill, each with its sentences and wording beside it."""
