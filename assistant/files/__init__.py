"""The files that people bring and take away: the household, imports and exports."""
