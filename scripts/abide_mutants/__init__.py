"""What scripts/mutants and scripts/coverage share. docs/testing.md describes both."""
