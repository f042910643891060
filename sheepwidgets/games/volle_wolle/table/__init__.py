"""How Volle Wolle is drawn and told."""
