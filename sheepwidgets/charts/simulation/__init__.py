"""Trials of any question, beside its exact distribution."""
